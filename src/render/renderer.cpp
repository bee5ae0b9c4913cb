#include "render/renderer.hpp"

namespace render {

using Kind = Order::Kind;

std::string Renderer::device() {
    return std::get<std::string>(perform({Kind::Describe}, {}));
}

glsl::Diagnostics Renderer::compile(const Request& request, glsl::Output output) {
    return std::get<glsl::Diagnostics>(perform({Kind::Compile, request, output}, {}));
}

glsl::Diagnostics Renderer::loadImages(const Request& request) {
    return std::get<glsl::Diagnostics>(perform({Kind::LoadImages, request}, {}));
}

void Renderer::advance(const Request& request, const TileBudget& budget) {
    perform({Kind::Advance, request}, budget);
}

BufferState Renderer::bufferState(const Request& request, const TileBudget& budget) {
    return std::get<BufferState>(perform({Kind::KeepBuffers, request}, budget));
}

image::Picture Renderer::preview(const Request& request, double stride, const TileBudget& budget) {
    return std::get<image::Picture>(perform({.kind = Kind::Preview, .request = request, .stride = stride}, budget));
}

image::Picture Renderer::color(const Request& request, Region region, const TileBudget& budget) {
    return std::get<image::Picture>(perform({.kind = Kind::Color, .request = request, .region = region}, budget));
}

image::Field Renderer::field(const Request& request, Region region, const TileBudget& budget) {
    return std::get<image::Field>(perform({.kind = Kind::Field, .request = request, .region = region}, budget));
}

image::Field Renderer::fieldPreview(const Request& request, double stride, const TileBudget& budget) {
    return std::get<image::Field>(perform({.kind = Kind::FieldPreview, .request = request, .stride = stride}, budget));
}

ValuePicture Renderer::values(const Request& request, double stride, const TileBudget& budget) {
    return std::get<ValuePicture>(perform({.kind = Kind::Values, .request = request, .stride = stride}, budget));
}

std::vector<Series> Renderer::trace(const Request& request, glm::ivec2 pixel, int turns, const TileBudget& budget) {
    return std::get<std::vector<Series>>(
        perform({.kind = Kind::Trace, .request = request, .region = {pixel}, .turns = turns}, budget));
}

std::optional<base::Message> loopLimitWarning(std::string_view device, int loopLimit) {
    if ((loopLimit != 0 && loopLimit <= 65535) || !device.contains("llvmpipe"))
        return std::nullopt;
    return base::message("llvmpipe itself stops loops after 65,535 turns a pixel, whatever the limit");
}

} // namespace render
