#include "render/inputs.hpp"

#include <chrono>
#include <cmath>
#include <glm/common.hpp>

namespace render {
namespace {

// 2000-01-01 plus the time, so that nothing varies from run to run. Months count from 0.
std::array<double, 4> dateAt(double time) {
    using namespace std::chrono;
    const double wholeDays = std::floor(time / 86400);
    const year_month_day date{sys_days{2000y / 1 / 1} + days{static_cast<int>(std::clamp(wholeDays, -1e6, 1e6))}};
    return {static_cast<double>(static_cast<int>(date.year())), static_cast<unsigned>(date.month()) - 1.0,
            static_cast<double>(static_cast<unsigned>(date.day())), time - wholeDays * 86400};
}

} // namespace

std::array<double, 4> inputValue(glsl::Quantity quantity, const base::View& view) {
    using glsl::Quantity;
    const glm::dvec2 size = view.framing.resolution();
    const base::Moment& moment = view.moment;
    const double time = moment.timeInLoop();
    const base::Mouse& mouse = moment.mouse;
    const auto pair = [](glm::dvec2 point) { return std::array{point.x, point.y, 0.0, 0.0}; };
    switch (quantity) {
    case Quantity::Resolution: return {size.x, size.y, 1, 1};
    case Quantity::Time:
    case Quantity::ChannelTime: return {time};
    case Quantity::Delta: return {1 / moment.fps};
    case Quantity::Frame: return {std::floor(moment.time * moment.fps + 1e-6)};
    case Quantity::FrameRate: return {moment.fps};
    case Quantity::Date: return dateAt(time);
    case Quantity::MousePixels: return pair(mouse.hover.value_or(glm::dvec2(0)) * size);
    case Quantity::MouseFraction: return pair(mouse.hover.value_or(glm::dvec2(0.5)));
    case Quantity::MouseShadertoy: {
        const glm::dvec2 click = glm::abs(mouse.click * size);
        return {mouse.drag.x * size.x, mouse.drag.y * size.y, mouse.held ? click.x : -click.x,
                mouse.justClicked ? click.y : -click.y};
    }
    case Quantity::SurfaceSize: return pair(size / size.y);
    case Quantity::SampleRate: return {44100};
    case Quantity::Zoom: return {view.framing.zoom};
    case Quantity::LoopLength: return {moment.loop};
    case Quantity::CubeFace:
    case Quantity::ChannelResolution:
    case Quantity::TextureSize: break;
    }
    return {};
}

} // namespace render
