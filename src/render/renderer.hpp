#pragma once

#include "render/request.hpp"

#include <variant>

namespace render {

// One call to a renderer, as a value, so that it can be sent to another process.
struct Order {
    enum class Kind : std::uint8_t {
        Describe,
        Compile,
        LoadImages,
        Preview,
        FieldPreview,
        Color,
        Field,
        Values,
        Trace,
        Advance,
        KeepBuffers
    };

    Kind kind = Kind::Describe;
    Request request;
    glsl::Output output = glsl::Output::Color;
    Region region;
    double stride = 1;
    int turns = 0;
};
using Answer = std::variant<std::string, glsl::Diagnostics, image::Picture, image::Field, ValuePicture,
                            std::vector<Series>, BufferState>;

// A request in, pixels out. Drawing throws SketchFailure for a sketch that does not compile or runs away.
class Renderer {
public:
    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer() = default;

    virtual Answer perform(const Order& order, const TileBudget& budget) = 0;

    // The device's name, with the driver's version.
    std::string device();
    glsl::Diagnostics compile(const Request& request, glsl::Output output = glsl::Output::Color);
    // An error for each image that cannot be read. Drawing goes on without it, with noise in its place.
    glsl::Diagnostics loadImages(const Request& request);

    // Runs the buffers up to the request's time. Any drawing does that first, so this only tells the two apart.
    void advance(const Request& request, const TileBudget& budget = {});
    // From which any renderer can go on, or draw that frame again.
    BufferState bufferState(const Request& request, const TileBudget& budget = {});

    // The whole picture with one pixel for every `stride` of the request's.
    image::Picture preview(const Request& request, double stride, const TileBudget& budget = {});
    // A region of zero size means the whole picture.
    image::Picture color(const Request& request, Region region = {}, const TileBudget& budget = {});
    image::Field field(const Request& request, Region region = {}, const TileBudget& budget = {});

    // The whole field, sampled as preview() samples the colour.
    image::Field fieldPreview(const Request& request, double stride, const TileBudget& budget = {});

    // For a request that inspects, all of the above show its variable. This is a preview with its legend.
    ValuePicture values(const Request& request, double stride, const TileBudget& budget = {});
    // What each watch holds at one pixel: the last time, and each of the first `turns` times.
    std::vector<Series> trace(const Request& request, glm::ivec2 pixel, int turns, const TileBudget& budget = {});
};

// For a limit that the device would not honour.
std::optional<base::Message> loopLimitWarning(std::string_view device, int loopLimit);

} // namespace render
