#pragma once

#include "render/inspection.hpp"

namespace render {

// What a watching program wrote: for each fragment, a value's bits and how often its line ran.
struct Records {
    glsl::Type type;
    image::Raster<std::array<std::uint32_t, 4>> bits;
    image::Raster<std::uint32_t> times;
};

double numberFrom(std::uint32_t bits, glsl::Scalar scalar);

// All but the scale.
Legend survey(const Records& records, const Inspection& inspection);
// Round numbers that hold the values. Those of `settled` win if the values fill enough of them.
Scale scaleFor(const Legend& legend, const std::optional<Scale>& settled = {});

// `corner` is where the records lie in the whole picture, so that stripes run on from one part to the next.
image::Picture pictureOf(const Records& records, const Inspection& inspection, Scale scale, glm::ivec2 corner = {});
// NaN where the turn is never reached.
image::Field fieldOf(const Records& records, const Inspection& inspection);

} // namespace render
