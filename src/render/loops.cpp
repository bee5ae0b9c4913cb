#include "render/loops.hpp"

namespace render {

double meanChange(const image::Picture& one, const image::Picture& other) {
    double sum = 0;
    auto theirs = other.pixels().begin();
    for (const image::Rgba ours : one.pixels()) {
        sum += std::abs(ours.r - theirs->r) + std::abs(ours.g - theirs->g) + std::abs(ours.b - theirs->b);
        ++theirs;
    }
    return sum / 3 / static_cast<double>(one.pixels().size());
}

std::optional<base::Message> jumpWarning(double jump, double step) {
    if (jump < 0.1 || jump < 2 * step)
        return std::nullopt;
    return base::message(
        "the loop jumps: its end and its start differ by {} levels on average, and two frames by {}. Move with loopDrift and loopAngle, from <fbmlab/loop.glsl>",
        base::format("{:.1f}", jump), base::format("{:.2f}", step));
}

std::optional<base::Message> measureJump(Renderer& renderer, Request request, const TileBudget& budget) {
    request = beforeErosion(std::move(request));
    request.view = {request.view.framing, request.view.moment};
    base::Moment& moment = request.view.moment;
    const double frame = std::min(1 / moment.fps, moment.loop / 16);
    moment.fps = 1 / frame;
    const auto drawnAt = [&](double time) {
        moment.time = time;
        return renderer.preview(request, strideWithin(request, 160 * 160), budget);
    };
    const image::Picture first = drawnAt(0);
    const image::Picture last = drawnAt(moment.loop - frame);
    return jumpWarning(meanChange(last, first),
                       std::max(meanChange(first, drawnAt(frame)), meanChange(drawnAt(moment.loop - 2 * frame), last)));
}

} // namespace render
