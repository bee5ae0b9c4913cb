#pragma once

#include "studio/debounced_job.hpp"

#include <deque>

namespace studio {

// Looks inside the shader for the panels: the variable that is the picture, its turns, the pinned pixel, and the one
// under the pointer.
class Inspector {
public:
    Inspector(jobs::Pool& pool, ui::Model& model, ui::InsideResults& results);

    // Once a frame, after the panels: keeps the watch on its line as the text changes.
    void followText();
    // The request, showing the chosen variable if its shader has that.
    [[nodiscard]] render::Request applyTo(render::Request request);
    // `plain` is of the last good shader, without the variable, and has no shader while there is no picture.
    void update(const render::Request& plain);

private:
    // The chosen watch in one shader's own lines, or why it has none.
    struct Placed {
        std::weak_ptr<const glsl::Shader> shader;
        std::optional<glsl::Watch> watch;
        base::Message problem;
    };

    const Placed& placedIn(const std::shared_ptr<const glsl::Shader>& shader);
    void followTurns(const render::Request& shown);
    void followPin(const render::Request& plain);
    void followPointer(const render::Request& shown);
    // From a job. The change is dropped if another sketch or variable has been chosen by then.
    [[nodiscard]] std::function<void(std::function<void(ui::InsideResults&)>)> publisher();

    jobs::Pool& pool_;
    ui::Model& model_;
    ui::InsideResults& results_;
    std::weak_ptr<sketch::Document> document_;
    std::optional<glsl::Watch> watch_; // as last seen
    text::TextBuffer text_;            // that its line is of
    std::deque<Placed> placed_;
    int choices_ = 0;
    // The pinned pixel's program stays in this worker, so that another pixel needs no compile.
    jobs::Ticket reserved_;
    DebouncedJob turns_;
    DebouncedJob pin_;
    DebouncedJob pointer_;
    struct Assignments;
    std::shared_ptr<Assignments> assignments_;
};

} // namespace studio
