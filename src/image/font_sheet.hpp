#pragma once

#include "image/raster.hpp"

namespace image {

// The first 256 characters, 16 to a row from the top left. Red is the letter. Alpha is a half plus the distance to its
// edge, in cells, and green and blue are the direction in which that grows.
Picture fontSheet(int side);

} // namespace image
