#pragma once

#include "terrain/grid.hpp"

// Maps of the ground's shape, each in 0..1.
namespace terrain {

enum class Shape : std::uint8_t {
    Slope,     // the angle over 90 degrees
    Curvature, // a half on an even slope, more on a crest and less in a gully
    Occlusion, // the share of the sky that is open: 1 on a plain
};

// How many pixels the map looks to each side, in a picture of so many rows.
int reachOf(Shape shape, double rows);
// The result is smaller than the field by that reach on each side. `relief` is the height of a field of 1, as a
// fraction of the picture's height.
Field mapOf(Shape shape, const Field& height, double rows, double relief);

} // namespace terrain
