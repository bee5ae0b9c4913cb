#include "terrain/shape_maps.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace terrain {
namespace {

// Heights are in pixels once they are multiplied by `scale`.
struct Ground {
    const Field& height;
    float scale;
    int reach;

    [[nodiscard]] float riseTo(glm::ivec2 from, glm::ivec2 step) const {
        return scale * (height.at(from.x + step.x, from.y + step.y) - height.at(from.x, from.y));
    }

    [[nodiscard]] float slope(glm::ivec2 at) const {
        const float across = riseTo(at, {1, 0}) - riseTo(at, {-1, 0});
        const float up = riseTo(at, {0, 1}) - riseTo(at, {0, -1});
        return std::atan(0.5F * std::sqrt(across * across + up * up)) * 2 / std::numbers::pi_v<float>;
    }

    // The angle by which the ground falls away all round.
    [[nodiscard]] float curvature(glm::ivec2 at) const {
        float fall = 0;
        for (int way = 0; way < 8; ++way)
            fall -= riseTo(at, around[way] * reach) / (4 * distances[way & 1] * static_cast<float>(reach));
        return 0.5F + std::atan(fall) / std::numbers::pi_v<float>;
    }

    // Under a skyline at the angle a, level ground gets cos(a) squared of an even sky's light.
    [[nodiscard]] float occlusion(glm::ivec2 at) const {
        float open = 0;
        for (int way = 0; way < 8; ++way) {
            float skyline = 0;
            for (int steps = way % 2 == 0 ? reach : (reach * 7 + 9) / 10; steps > 0; steps = steps * 3 / 5)
                skyline = std::max(skyline,
                                   riseTo(at, around[way] * steps) / (distances[way & 1] * static_cast<float>(steps)));
            open += 1 / (8 + 8 * skyline * skyline);
        }
        return open;
    }
};

} // namespace

int reachOf(Shape shape, double rows) {
    return shape == Shape::Slope ? 1 : std::max(static_cast<int>(rows / (shape == Shape::Curvature ? 256 : 32)), 1);
}

Field mapOf(Shape shape, const Field& height, double rows, double relief) {
    const Ground ground{height, static_cast<float>(relief * rows), reachOf(shape, rows)};
    Field map(height.size() - 2 * ground.reach);
    forEachRow(map.size(), [&](int y) {
        for (int x = 0; x < map.width(); ++x) {
            const glm::ivec2 at = glm::ivec2(x, y) + ground.reach;
            map.at(x, y) = shape == Shape::Slope       ? ground.slope(at)
                           : shape == Shape::Curvature ? ground.curvature(at)
                                                       : ground.occlusion(at);
        }
    });
    return map;
}

} // namespace terrain
