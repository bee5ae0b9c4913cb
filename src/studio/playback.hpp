#pragma once

#include "studio/preview.hpp"
#include "ui/model.hpp"

namespace studio {

// Moves the time on. For a sketch whose buffers remember, that is one frame after another, with none left out.
//
// Those buffers live in the worker that draws the picture, and go on from frame to frame whatever the user changes.
// Now and then their state is copied into the document, from where any other worker can draw the same frame.
class Playback {
public:
    Playback(jobs::Pool& pool, ui::Model& model, const Preview& preview, ui::Results& results)
        : pool_(pool), model_(model), preview_(preview), results_(results) {}

    void advanceTime(bool isAnimating);
    // Before the preview is updated, with the request for the last good code.
    void update(const render::Request& good);

    // For the preview: the next frame to draw.
    [[nodiscard]] render::Request live(render::Request request) const;
    // For any other job: the last frame whose state has been kept. With no shader, while there is none to go by.
    [[nodiscard]] render::Request kept(render::Request request) const;
    // Holds the frame on screen until its state has been kept, and then gives the request that draws it.
    void whenKept(std::function<void(const render::Request&)> use) { waiting_.push_back(std::move(use)); }
    [[nodiscard]] bool hasArrived() const { return !isActive_ || reached_ == target(); }

private:
    [[nodiscard]] int target() const { return model_.document().view.moment.nearestFrame(); }
    [[nodiscard]] int firstFrame() const { return start_.start ? start_.start->frame : 0; }
    [[nodiscard]] bool isKept() const;
    void beginRun(render::History from);
    void noteShown();
    void followChanges(const render::Request& good);
    void keepState();

    jobs::Pool& pool_;
    ui::Model& model_;
    const Preview& preview_;
    ui::Results& results_;

    std::weak_ptr<sketch::Document> document_;
    bool isActive_ = false; // the sketch on screen remembers
    int generation_ = 0;
    int serial_ = 0;
    std::uint64_t run_ = 1;
    render::History start_;                 // of this run
    std::optional<int> reached_;            // in this run, and on screen
    std::optional<render::Request> inputs_; // of the buffers, if they have had no others since frame 0
    glm::ivec2 size_{0, 0};

    jobs::Ticket keeping_;
    double keepAt_ = 0;
    std::vector<std::function<void(const render::Request&)>> waiting_;

    double lastTick_ = 0;
    double owedSeconds_ = 0;
    bool isNew_ = false; // switched to, and not yet compiled
    bool wasAnimating_ = false;
    bool wasEroding_ = false;
};

} // namespace studio
