#pragma once

#include "base/files.hpp"
#include "image/image.hpp"

#include <glm/vec3.hpp>

// Cube maps and volumes.
namespace image {

// Through the centre of that pixel of that face.
glm::dvec3 cubeDirection(int face, glm::ivec2 pixel, int side);

// A panorama twice as wide as it is high, or the first of six squares: sky.png, then sky_1.png to sky_5.png.
Image loadCube(const base::Path& path);
// A sheet of N slices of N×N pixels, from the top left; or one of Shadertoy's .bin files.
Image loadVolume(const base::Path& path);

} // namespace image
