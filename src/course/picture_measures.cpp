#include "course/picture_measures.hpp"

#include "analysis/shares.hpp"
#include "analysis/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace course {
namespace {

constexpr std::array<glm::ivec2, 4> neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

// `valueAt(x, y)` for every pixel that has all four neighbours.
template <class Function>
image::Field interior(glm::ivec2 size, const Function& valueAt) {
    image::Field result(size - 2);
    for (int y = 0; y < result.height(); ++y)
        for (int x = 0; x < result.width(); ++x)
            result.at(x, y) = static_cast<float>(valueAt(x + 1, y + 1));
    return result;
}

struct Patch {
    int area = 0;
    int shore = 0; // pixel edges
};

// Measures the land joined to `start`, and removes it from `remaining`.
Patch takePatch(const image::Field& field, float level, glm::ivec2 start, image::Field& remaining) {
    Patch patch;
    std::vector<glm::ivec2> pending{start};
    remaining.at(start.x, start.y) = level;
    while (!pending.empty()) {
        const glm::ivec2 pixel = pending.back();
        pending.pop_back();
        ++patch.area;
        for (const glm::ivec2 step : neighbours) {
            const glm::ivec2 next = pixel + step;
            if (next.x < 0 || next.y < 0 || next.x == field.width() || next.y == field.height())
                continue;
            patch.shore += field.at(next.x, next.y) <= level ? 1 : 0;
            if (remaining.at(next.x, next.y) > level) {
                remaining.at(next.x, next.y) = level;
                pending.push_back(next);
            }
        }
    }
    return patch;
}

// The colour's proportions of red and green, which shading leaves alone.
glm::dvec2 hueOf(image::Rgba color) {
    return (glm::dvec2(color.r, color.g) + 1.0) / (color.r + color.g + color.b + 3.0);
}

} // namespace

double clippedShare(const image::Field& field) {
    const auto clipped = std::ranges::count_if(field.pixels(), [](float value) { return value <= 0 || value >= 1; });
    return ratio(static_cast<double>(clipped), static_cast<double>(field.pixels().size()));
}

double stretch(const image::Field& field) {
    return std::sqrt(
        ratio(analysis::meanSquareStep(field, field, {0, 1}), analysis::meanSquareStep(field, field, {1, 0})));
}

double crestShare(const image::Field& field, float level) {
    const image::Field bends = interior(field.size(), [&](int x, int y) {
        double bend = 0;
        bool inland = field.at(x, y) > level;
        for (const glm::ivec2 step : neighbours) {
            bend += field.at(x, y) - field.at(x + step.x, y + step.y);
            inland = inland && field.at(x + step.x, y + step.y) > level;
        }
        return inland ? bend : 0;
    });
    // Cubing lets the few sharp bends outweigh the many gentle ones.
    double up = 0;
    double all = 0;
    for (const double bend : bends.pixels()) {
        up += std::max(bend * bend * bend, 0.0);
        all += std::abs(bend * bend * bend);
    }
    return ratio(up, all);
}

double ridgeShare(const image::Field& field, float level, bool ofLand) {
    // A fourth difference all but cancels what is smooth, and leaves creases.
    std::vector<float> sizes;
    std::vector<float> crests;
    for (int y = 2; y + 2 < field.height(); ++y) {
        for (int x = 2; x + 2 < field.width(); ++x) {
            const auto around = [&](int reach) {
                return field.at(x - reach, y) + field.at(x + reach, y) + field.at(x, y - reach) +
                       field.at(x, y + reach) - 4 * field.at(x, y);
            };
            const float crease = around(2) - 4 * around(1);
            const bool isLand = field.at(x, y) > level;
            if (isLand)
                sizes.push_back(std::abs(crease));
            // Beside a crease it has the other sign, but there the ground does not bend that way.
            if (isLand == ofLand)
                crests.push_back(-around(1) / crease > 0.2F ? crease : 0);
        }
    }
    if (sizes.empty())
        return 0;
    // What is sharp is judged against the land, since a sea bed may be flat.
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    const float sharp = std::max(5.5F * *middle, 0.5F / static_cast<float>(field.height()));
    const auto up = std::ranges::count_if(crests, [&](float crease) { return crease > sharp; });
    const auto down = std::ranges::count_if(crests, [&](float crease) { return crease < -sharp; });
    return ratio(std::max(static_cast<double>(up - down), 0.0), static_cast<double>(crests.size()));
}

double borderShare(const image::Field& field, float level) {
    const auto isLand = [&](int x, int y) { return field.at(x, y) > level ? 1 : 0; };
    int land = 0;
    for (int x = 0; x < field.width(); ++x)
        land += isLand(x, 0) + isLand(x, field.height() - 1);
    for (int y = 1; y < field.height() - 1; ++y)
        land += isLand(0, y) + isLand(field.width() - 1, y);
    return ratio(land, 2 * (field.width() + field.height()) - 4);
}

Landmass largestLand(const image::Field& field, float level) {
    image::Field remaining = field;
    Patch largest;
    int land = 0;
    for (int y = 0; y < field.height(); ++y) {
        for (int x = 0; x < field.width(); ++x) {
            if (remaining.at(x, y) <= level)
                continue;
            const Patch patch = takePatch(field, level, {x, y}, remaining);
            land += patch.area;
            largest = std::ranges::max(largest, patch, {}, &Patch::area);
        }
    }
    // Counted in pixel edges, a disc's shore is as long as the square around it: 8 radii.
    return {ratio(largest.area, land), ratio(largest.shore, 8 * std::sqrt(largest.area / std::numbers::pi))};
}

double drift(const image::Field& field, const image::Field& moved) {
    const int stride = std::max(1, std::min(field.width(), field.height()) / 64);
    const glm::ivec2 reach = field.size() / 4 / stride * stride;
    glm::ivec2 best{0, 0};
    double leastMismatch = analysis::meanSquareStep(field, moved, best, stride);
    for (int y = -reach.y; y <= reach.y; y += stride) {
        for (int x = -reach.x; x <= reach.x; x += stride) {
            const double mismatch = analysis::meanSquareStep(field, moved, {x, y}, stride);
            if (mismatch < leastMismatch) {
                leastMismatch = mismatch;
                best = {x, y};
            }
        }
    }
    return glm::length(glm::dvec2(best)) / field.height();
}

double lighting(const image::Field& field, const image::Picture& color, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    const glm::dvec2 sun{std::cos(angle), std::sin(angle)};
    const image::Field facing = interior(field.size(), [&](int x, int y) {
        const glm::dvec2 downhill{field.at(x - 1, y) - field.at(x + 1, y), field.at(x, y - 1) - field.at(x, y + 1)};
        return glm::dot(downhill, sun);
    });
    const image::Field brightness =
        interior(field.size(), [&](int x, int y) { return color.at(x, y).r + color.at(x, y).g + color.at(x, y).b; });
    return analysis::correlation(facing, brightness);
}

double blueSeaShare(const image::Field& field, const image::Picture& color, float level) {
    constexpr int margin = 16; // so that bluish snow and grey rock are not water
    std::array<int, 2> pixels{};
    std::array<int, 2> right{};
    for (std::size_t i = 0; i < field.pixels().size(); ++i) {
        const image::Rgba pixel = color.pixels()[i];
        const bool isBlue = pixel.b > pixel.r + margin && pixel.b + margin > pixel.g;
        const bool isLand = field.pixels()[i] > level;
        ++pixels[isLand];
        right[isLand] += isBlue != isLand ? 1 : 0;
    }
    return std::min(ratio(right[0], pixels[0]), ratio(right[1], pixels[1]));
}

int hueCount(const image::Field& field, const image::Picture& color, float level) {
    constexpr int slices = 32;
    constexpr double clearDifference = 0.02; // pale sand is this far from grey
    const double top = std::ranges::max(field.pixels());
    std::array<glm::dvec2, slices> sums{};
    std::array<double, slices> counts{};
    for (std::size_t i = 0; i < field.pixels().size(); ++i) {
        const double height = field.pixels()[i];
        if (height <= level)
            continue;
        const int slice = std::min(slices - 1, static_cast<int>((height - level) / (top - level) * slices));
        sums[slice] += hueOf(color.pixels()[i]);
        ++counts[slice];
    }
    std::vector<glm::dvec2> hues;
    for (int slice = 0; slice < slices; ++slice) {
        const auto differs = [&](glm::dvec2 seen) {
            return glm::distance(seen, sums[slice] / counts[slice]) > clearDifference;
        };
        if (counts[slice] > 0 && std::ranges::all_of(hues, differs))
            hues.push_back(sums[slice] / counts[slice]);
    }
    return static_cast<int>(hues.size());
}

double paintedShare(const image::Field& field, const image::Picture& color, float level, glm::dvec2 hues) {
    int land = 0;
    int painted = 0;
    for (std::size_t i = 0; i < field.pixels().size(); ++i) {
        if (field.pixels()[i] <= level)
            continue;
        ++land;
        const image::Rgba pixel = color.pixels()[i];
        const auto [least, most] = std::minmax({pixel.r, pixel.g, pixel.b});
        const double angle = std::atan2(std::numbers::sqrt3 * (pixel.g - pixel.b), 2 * pixel.r - pixel.g - pixel.b);
        const double hue = std::fmod(angle * 180 / std::numbers::pi + 360, 360);
        const bool isInRange = hues.x <= hues.y ? hue >= hues.x && hue <= hues.y : hue >= hues.x || hue <= hues.y;
        painted += isInRange && most - least > std::max(most / 5, 10) ? 1 : 0;
    }
    return ratio(painted, land);
}

double burntShare(const image::Picture& color) {
    const auto burnt = std::ranges::count_if(
        color.pixels(), [](image::Rgba pixel) { return std::max({pixel.r, pixel.g, pixel.b}) == 255; });
    return ratio(static_cast<double>(burnt), static_cast<double>(color.pixels().size()));
}

double matchingShare(const image::Picture& one, const image::Picture& other) {
    constexpr int tolerance = 12;
    int matching = 0;
    for (std::size_t i = 0; i < one.pixels().size(); ++i) {
        const image::Rgba a = one.pixels()[i];
        const image::Rgba b = other.pixels()[i];
        matching += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= tolerance ? 1 : 0;
    }
    return ratio(matching, static_cast<double>(one.pixels().size()));
}

} // namespace course
