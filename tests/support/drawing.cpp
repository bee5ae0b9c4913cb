#include "support/drawing.hpp"

#include "image/load.hpp"
#include "image/writers.hpp"
#include "platform/headless.hpp"
#include "render/device.hpp"
#include "render/gl_renderer.hpp"
#include "sketch/loading.hpp"

namespace support {

render::Renderer& renderer() {
    struct Drawing {
        platform::HeadlessContext context;
        render::Device device{context.functionLoader()};
        render::GlRenderer renderer;
    };
    // Never destroyed: the driver may be unloaded before static destructors run.
    static auto* const drawing = new Drawing;
    return drawing->renderer;
}

render::Request textRequest(const std::string& text, glm::ivec2 size, const sketch::Assignments& values) {
    render::Request request{glsl::analyze({"test.frag", sketch::textFor(text, values)})};
    sketch::assignValues(*request.shader, values, request.values);
    request.view.framing.size = size;
    return request;
}

render::Request sceneRequest(const std::string& scene, glm::ivec2 size, const sketch::Assignments& values) {
    return textRequest(sketch::loadSketch(scene).source.text, size, values);
}

image::Picture loadPicture(const base::Path& file) {
    const image::Image loaded = image::loadImage(file);
    if (loaded.depth != image::Image::Depth::Byte)
        base::fail("{} is deeper than 8 bits", file.string());
    image::Picture picture(loaded.size);
    std::ranges::copy(loaded.bytes, std::as_writable_bytes(picture.pixels()).begin());
    return picture;
}

void savePicture(const base::Path& file, const image::Picture& picture) {
    platform::AtomicFile written(file);
    const auto writer = image::colorPngWriter(written, picture.size(), image::PngContent::Color, {});
    for (int y = picture.height() - 1; y >= 0; --y)
        writer->write(picture.row(y));
    writer->finish();
    written.commit();
}

} // namespace support
