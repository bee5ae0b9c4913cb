// settle(): from carved rock to land with valley floors and rivers.
#include "terrain/drainage.hpp"
#include "terrain/erosion.hpp"

#include <algorithm>
#include <cmath>

namespace terrain {
namespace {

// A river buries its bed more deeply the more it drains, and the fill spreads nearly level up the valley's sides.
void layDownSediment(Land& land, const Drainage& drainage, const Levels& levels, const Erosion& erosion) {
    const std::span<float> heights = land.height.pixels();
    const float spacing = land.grid.spacing();
    const float deepest = 0.035F * erosion.sediment * std::sqrt(erosion.age) * levels.range;
    Field top = land.height;
    for (const int cell : drainage.order) {
        const float size = std::sqrt(drainage.area[cell]) * spacing;
        const float depth = std::clamp(0.5F * (heights[cell] - levels.sea), 0.0F,
                                       deepest * std::max(size - 0.008F, 0.0F) / (size + 0.06F));
        const float fall = 1.2F * levels.range * spacing * drainage.distance(cell) / (1 + 60 * size);
        const float below = top.pixels()[drainage.receivers[cell]];
        const bool isBuried = !drainage.isOutlet(cell) && below > heights[drainage.receivers[cell]];
        top.pixels()[cell] = std::max(heights[cell] + depth, isBuried ? below + fall : heights[cell]);
    }
    // Young land has not had the time to fill its lakes.
    for (std::size_t cell = 0; cell < heights.size(); ++cell)
        top.pixels()[cell] = std::lerp(heights[cell], top.pixels()[cell], std::min(1.5F * erosion.age, 1.0F));
    const Field smooth = smoothed(smoothed(top, land.grid, 0.8F), land.grid, 0.8F);
    for (std::size_t cell = 0; cell < heights.size(); ++cell) {
        const float cover = std::min((top.pixels()[cell] - heights[cell]) / (0.004F * levels.range), 1.0F);
        land.sediment.pixels()[cell] = cover;
        if (cover > 0)
            heights[cell] = std::max(std::lerp(top.pixels()[cell], smooth.pixels()[cell], cover), levels.sea + 1e-6F);
    }
    land.sediment = smoothed(land.sediment, land.grid, 0.6F);
}

// A stream wears down the steps in its bed, and fills the pools between them.
void gradeStreams(Land& land, const Drainage& drainage, float sea, float maturity) {
    constexpr float smallest = 12; // cells drained
    const std::span<float> heights = land.height.pixels();
    std::vector<int> mainSource(heights.size(), -1);
    std::vector<int> streams;
    for (const int cell : drainage.order) {
        if (drainage.isOutlet(cell) || drainage.area[cell] < smallest || heights[cell] <= sea)
            continue;
        streams.push_back(cell);
        if (int& source = mainSource[drainage.receivers[cell]];
            source < 0 || drainage.area[cell] > drainage.area[source])
            source = cell;
    }
    for (int round = 0; round < 4; ++round) {
        for (const int cell : streams) {
            const int source = mainSource[cell];
            if (source < 0)
                continue;
            const float share = drainage.distance(cell) / (drainage.distance(cell) + drainage.distance(source));
            const float even = std::lerp(std::max(heights[drainage.receivers[cell]], sea), heights[source], share);
            heights[cell] += 0.5F * maturity * (even - heights[cell]);
        }
    }
}

// Uplift can take a summit past the sketch's highest ground, where a height map would cut it off.
void lowerSummits(Land& land, const Carving& carving) {
    const float room = 0.2F * carving.levels.range;
    const float shoulder = carving.levels.base + carving.levels.range - room;
    std::ranges::transform(
        land.height.pixels(), carving.bedrock.pixels(), land.height.pixels().begin(), [&](float height, float rock) {
            return height <= shoulder
                       ? height
                       : std::max(std::min(height, rock),
                                  shoulder + room * (height - shoulder) / std::hypot(room, height - shoulder));
        });
}

// A river is as wide in the picture whatever the grid, once the grid is fine enough.
void traceRivers(Land& land, const Drainage& drainage, float sea) {
    const Neighbours neighbours(land.grid);
    const float spacing = land.grid.spacing();
    const int width = land.flow.width();
    for (int cell = 0; cell < std::ssize(drainage.area); ++cell) {
        if (land.height.pixels()[cell] <= sea)
            continue;
        const float size = std::sqrt(drainage.area[cell]) * spacing;
        const float flow = std::clamp(1 + std::log10(size - spacing + 1e-3F) / 3, 0.0F, 1.0F);
        const float radius = 0.0035F * std::sqrt(size) / spacing * std::clamp(30 * size, 0.0F, 1.0F);
        const auto reach = static_cast<int>(std::lround(radius));
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const float cover =
                    reach == 0 ? 1
                               : std::clamp(radius + 0.5F - std::sqrt(static_cast<float>(x * x + y * y)), 0.0F, 1.0F);
                float& wetted =
                    land.flow.at(neighbours.inside(cell % width + x, 0), neighbours.inside(cell / width + y, 1));
                wetted = std::max(wetted, flow * cover);
            }
        }
    }
}

} // namespace

Land settle(const Carving& carving, const Erosion& erosion) {
    const Grid& grid = carving.grid;
    const float maturity = std::min(erosion.age, 1.0F);
    Land land{grid, carving.height, Field(grid.size()), Field(grid.size()), carving.levels.sea};
    lowerSummits(land, carving);
    Drainage drainage(grid, land.height, carving.levels.sea);
    drainage.follow(land.height, 1);
    if (erosion.age > 0) {
        layDownSediment(land, drainage, carving.levels, erosion);
        drainage.follow(land.height, 2);
        gradeStreams(land, drainage, carving.levels.sea, maturity);
    }
    traceRivers(land, drainage, carving.levels.sea);
    return land;
}

} // namespace terrain
