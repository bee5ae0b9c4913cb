#pragma once

#include "render/sketch_painter.hpp"

namespace render {

// For a request that inspects a map: the plain request whose field that map is, or is worked out from.
Request sourceOfMap(Request request);
image::Field drawMap(SketchPainter& sketches, const Request& request, const Sampling& sampling, glm::ivec2 size,
                     const TileBudget& budget);

} // namespace render
