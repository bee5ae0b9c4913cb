#pragma once

#include "image/raster.hpp"

#include <array>

// The colours in which numbers are shown.
namespace image {

constexpr Rgba notFiniteColor{255, 0, 255, 255};
// In stripes, so that no value can be taken for them.
constexpr std::array<Rgba, 2> unreachedColors{{{16, 52, 44, 255}, {28, 84, 70, 255}}};

// Blue at −1, grey at 0 and orange at 1. Lightness rises all the way, so that it reads as a height, and without
// colour vision.
Rgba divergingColor(double level);

} // namespace image
