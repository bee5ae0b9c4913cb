#pragma once

#include "image/raster.hpp"

// Fields and differences, made visible.
namespace analysis {

// Blue at −reach, grey at 0 and orange at +reach. NaN and infinite pixels are magenta.
image::Picture divergingPicture(const image::Field& field, double reach);

// Black at −reach and white at +reach.
image::Picture greyPicture(const image::Field& field, double reach);

// Each channel's absolute difference times `boost`, opaque, over the bottom left part that both pictures have.
image::Picture difference(const image::Picture& one, const image::Picture& other, float boost = 1);

} // namespace analysis
