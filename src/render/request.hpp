#pragma once

#include "base/failure.hpp"
#include "glsl/maps.hpp"
#include "glsl/prepare.hpp"
#include "image/raster.hpp"
#include "render/inspection.hpp"
#include "render/setup.hpp"
#include "render/tile_budget.hpp"

#include <cmath>

namespace render {

// A sampler's image, as it is on disk now. Whoever draws decodes it.
struct ImageFile {
    base::Path path;
    std::int64_t written = 0; // differs once the file has been replaced
    auto operator<=>(const ImageFile&) const = default;
};
using Images = std::map<std::string, ImageFile, std::less<>>;

// Everything a picture depends on. Equal requests give equal pixels.
struct Request : Setup {
    Request() = default;
    explicit Request(std::shared_ptr<const glsl::Shader> code, Setup chosen = {})
        : Setup(std::move(chosen)), shader(std::move(code)) {}

    std::shared_ptr<const glsl::Shader> shader;
    Images images; // by sampler name
    glsl::Baking baking = glsl::Baking::Integers;
    Inspection inspection;
    double detail = 1; // a sketch that filters its octaves is told that the pixels are this many times finer
    std::string map;   // an `out float` to draw in the field's place
    // The exception. Requests with the same number, other than 0, go on from one another's buffers whatever has
    // changed.
    std::uint64_t run = 0;

    [[nodiscard]] bool inspects() const { return !inspection.watches.empty(); }

    [[nodiscard]] glsl::Variant variant(glsl::Output output) const;
    bool operator==(const Request&) const = default;
};

// For a picture at rest, or an export.
glsl::Baking fullestBaking(const Request& request);

// The request without its time, and without all else that its buffers cannot see.
Request bufferInputsOf(const Request& request);
// Fails, naming the limit, on buffers that would take too much memory or too many frames.
void requireWorkableBuffers(const Request& request);
void requireFewEnoughFrames(int frames);
// With no history, and no later than that: for comparing what other values would have made of the buffers.
Request freshRunOf(Request request, double mostSeconds);

bool erodes(const Request& request);
Request beforeErosion(Request request);
std::optional<glsl::DerivedMap> derivedMapOf(const Request& request);
// Whether it erodes, or shows a map of the water. Either is worked out for the whole picture at once.
bool needsLand(const Request& request);
// Whether its u_tile is on.
bool isTiling(const Request& request);
// Whether its u_equirectangular is on.
bool mapsASphere(const Request& request);
std::optional<float> seaLevelOf(const Request& request);
bool showsLandscape(const Request& request);
// Fails, naming the limit, on land that would take too much memory.
void requireWorkableLand(const Request& request);

// The stride at which a preview has no more than about so many pixels.
inline double strideWithin(const Request& request, double pixels = 1 << 20) {
    return std::max(std::sqrt(static_cast<double>(request.view.framing.size.x) * request.view.framing.size.y / pixels),
                    1.0);
}

// Pixels of the picture, from its bottom left. A region may reach past the picture's edges.
struct Region {
    glm::ivec2 first{0, 0};
    glm::ivec2 size{0, 0};
};

// The sketch did not compile, or a loop ran away.
struct SketchFailure : base::Failure {
    explicit SketchFailure(glsl::Diagnostics found)
        : base::Failure(std::ranges::find_if(found, &glsl::Diagnostic::isError)->withPlace()),
          diagnostics(std::move(found)) {}
    glsl::Diagnostics diagnostics;
};

} // namespace render
