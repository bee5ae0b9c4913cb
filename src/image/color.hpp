#pragma once

#include "image/raster.hpp"

#include <glm/vec3.hpp>

#include <array>

namespace image {

// 0..1 to 0..255, rounded. NaN gives 0.
std::uint8_t toByte(float level);
// An sRGB colour as linear light.
glm::vec3 toLinear(Rgba color);

// Averages sRGB pictures of one size in linear light.
class LinearAverage {
public:
    explicit LinearAverage(glm::ivec2 size) : sums_(size) {}
    void add(const Picture& picture);
    [[nodiscard]] Picture result() const;

private:
    Raster<std::array<float, 4>> sums_;
    int count_ = 0;
};

// One row of a tangent-space normal map from the three field rows around it, which have `margin` extra pixels at
// each end. `slopeScale` is the height of a field of 1, in pixels along each axis.
void normalRow(std::span<const float> below, std::span<const float> middle, std::span<const float> above, int margin,
               glm::vec2 slopeScale, bool yDown, std::span<Rgba> normals);

} // namespace image
