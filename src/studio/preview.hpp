#pragma once

#include "studio/programs.hpp"

namespace studio {

// Keeps the picture on screen up to date without ever waiting for a shader: it decides what to draw, and how coarsely.
class Preview {
public:
    struct Frame {
        render::Request request;
        ui::SharedPicture picture;
        double stride = 1;
        int serial = 0;
        std::optional<render::Legend> legend; // of a variable
    };

    Preview(jobs::Pool& pool, Programs::CompileListener onCompiled);

    // `fallback` is drawn while `wanted` is being compiled, or if it fails. Either may have no shader.
    // Returns when to call again, if a finished job will not be the reason.
    std::optional<double> update(const render::Request& wanted, const render::Request& fallback, bool playing);
    // See Programs::expect().
    void expect(const render::Request& upcoming) { programs_.expect(upcoming); }
    void stopCompiling() { programs_.stop(); }

    [[nodiscard]] const Frame& shown() const { return shown_; }
    // What is drawn for that request now; see Programs::standInFor().
    [[nodiscard]] render::Request standInFor(const render::Request& request) const {
        return programs_.standInFor(request);
    }
    [[nodiscard]] ui::PictureStatus status() const;
    [[nodiscard]] glsl::Diagnostics imageProblems(const render::Request& request) const {
        return programs_.imageProblems(request);
    }
    [[nodiscard]] const Programs& programs() const { return programs_; }
    // The time of a whole frame at full size, and the buffers' part of that.
    [[nodiscard]] double frameSeconds() const { return frameSeconds_ + bufferSeconds_; }
    [[nodiscard]] double bufferSeconds() const { return bufferSeconds_; }
    // Whether a frame is on its way that should take only moments.
    [[nodiscard]] bool expectsFrame() const { return drawing_.isBusy() && !refining_; }
    [[nodiscard]] bool isDrawing() const { return drawing_.isBusy(); }

private:
    struct Drawn;

    void draw(const render::Request& request, const std::shared_ptr<Programs::Ready>& program);
    void finish(Frame frame, Programs::Ready& program, Drawn& drawn, const jobs::Outcome& outcome);
    [[nodiscard]] std::optional<double> nextStride(const render::Request& request, double fullSeconds);
    [[nodiscard]] bool isNewFrame(const render::Request& request) const;
    void wakeAt(double time) { wake_ = std::min(wake_.value_or(time), time); }

    jobs::Pool& pool_;

    Programs programs_;
    Frame shown_;
    double frameSeconds_ = 0;
    double bufferSeconds_ = 0;
    bool playing_ = false;
    jobs::Ticket drawing_;
    render::Request inFlight_;
    int inFlightGeneration_ = 0;
    bool refining_ = false;
    render::Request last_;
    double changedAt_ = 0;
    int losses_ = 0; // of workers that were drawing, since the last sharp frame or new text
    std::optional<double> wake_;
};

} // namespace studio
