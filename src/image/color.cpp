#include "image/color.hpp"

#include <algorithm>
#include <cmath>

namespace image {
namespace {

float decodeSrgb(float level) {
    return level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
}

// Entry i is the linear light of the level i + offset.
std::array<float, 256> linearLevels(float offset) {
    std::array<float, 256> levels{};
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i] = decodeSrgb((static_cast<float>(i) + offset) / 255);
    return levels;
}

} // namespace

std::uint8_t toByte(float level) {
    return level > 0 ? static_cast<std::uint8_t>(std::lrint(std::min(level, 1.0F) * 255)) : 0;
}

glm::vec3 toLinear(Rgba color) {
    static const auto linear = linearLevels(0);
    return {linear[color.r], linear[color.g], linear[color.b]};
}

// Colour is weighted by alpha, so that transparent samples do not tint an edge.
void LinearAverage::add(const Picture& picture) {
    static const auto linear = linearLevels(0);
    auto sum = sums_.pixels().begin();
    for (const Rgba pixel : picture.pixels()) {
        const float weight = static_cast<float>(pixel.a) / 255 + 1e-6F;
        *sum = {(*sum)[0] + weight * linear[pixel.r], (*sum)[1] + weight * linear[pixel.g],
                (*sum)[2] + weight * linear[pixel.b], (*sum)[3] + weight};
        ++sum;
    }
    ++count_;
}

Picture LinearAverage::result() const {
    static const auto thresholds = linearLevels(0.5F);
    const auto encode = [](float light) {
        unsigned level = 0;
        for (unsigned stride = 128; stride > 0; stride /= 2)
            level += light >= thresholds[level + stride - 1] ? stride : 0;
        return static_cast<std::uint8_t>(level);
    };
    Picture picture(sums_.size());
    std::ranges::transform(sums_.pixels(), picture.pixels().begin(), [&](const std::array<float, 4>& sum) {
        return Rgba{encode(sum[0] / sum[3]), encode(sum[1] / sum[3]), encode(sum[2] / sum[3]),
                    toByte(sum[3] / static_cast<float>(count_))};
    });
    return picture;
}

void normalRow(std::span<const float> below, std::span<const float> middle, std::span<const float> above, int margin,
               glm::vec2 slopeScale, bool yDown, std::span<Rgba> normals) {
    for (std::size_t i = 0; i < normals.size(); ++i) {
        const std::size_t x = i + margin;
        float east = (middle[x + 1] - middle[x - 1]) / 2 * slopeScale.x;
        float north = (above[x] - below[x]) / 2 * slopeScale.y;
        if (!std::isfinite(east) || !std::isfinite(north))
            east = north = 0;
        const float half = 0.5F / std::sqrt(east * east + north * north + 1);
        normals[i] = {toByte(0.5F - east * half), toByte(0.5F + (yDown ? north : -north) * half), toByte(0.5F + half)};
    }
}

} // namespace image
