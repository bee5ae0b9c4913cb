#pragma once

#include "studio/debounced_job.hpp"

namespace studio {

// Measures the picture on screen for whatever part of the lab is showing, and for nothing else.
class Measurements {
public:
    Measurements(jobs::Pool& pool, ui::Model& model, ui::LabResults& results);

    // `shown` has no shader while there is no picture.
    void update(const render::Request& shown);
    // Why the picture on screen is blank or worn, if it is, and what about it could not be checked.
    [[nodiscard]] glsl::Diagnostics warnings() const;

private:
    void followOctaves(const std::optional<render::Request>& shown);
    void followField(const std::optional<render::Request>& flat);
    void followLayers(const std::optional<render::Request>& flat);
    void followComparison(const std::optional<render::Request>& flat);
    void followSeam(const std::optional<render::Request>& flat);
    void followCautions(const std::optional<render::Request>& flat);
    // From a job. The change is dropped if another sketch is being shown by then.
    [[nodiscard]] std::function<void(std::function<void(ui::LabResults&)>)> publisher();

    ui::Model& model_;
    ui::LabResults& results_;
    jobs::Mailbox& mailbox_;
    DebouncedJob octaves_;
    DebouncedJob field_;
    DebouncedJob layers_;
    DebouncedJob comparison_;
    DebouncedJob seam_;
    DebouncedJob cautioner_;
    glsl::Diagnostics cautions_;
    std::shared_ptr<sketch::Document> document_;
    std::weak_ptr<const glsl::Shader> shader_;
    std::optional<DebouncedJob::Wish> advised_; // what the lab's advice was measured on
    std::optional<DebouncedJob::Wish> seamed_;
    render::Request pinned_;
    int pinCount_ = 0;
};

} // namespace studio
