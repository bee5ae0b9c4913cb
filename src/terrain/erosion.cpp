#include "terrain/erosion.hpp"

#include "terrain/drainage.hpp"

#include <algorithm>
#include <cmath>

namespace terrain {
namespace {

float quantile(std::span<const float> values, double share) {
    std::vector<float> sorted(values.begin(), values.end());
    const auto place = sorted.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sorted.size() - 1));
    std::ranges::nth_element(sorted, place);
    return *place;
}

Levels levelsOf(const Grid& grid, const Field& bedrock, const Erosion& erosion) {
    const auto [lowest, highest] = std::ranges::minmax(bedrock.pixels());
    // Water cannot leave land that wraps, so its lowest hollows stand in for a sea.
    const float sea = std::max(erosion.sea.value_or(noSea), grid.wraps ? quantile(bedrock.pixels(), 0.02) : noSea);
    const float base = std::max(sea, lowest);
    return {base, std::max(highest - base, 1e-6F), sea};
}

class Carver {
public:
    Carver(Carving& carving, const Erosion& erosion)
        : grid_(carving.grid), bedrock_(carving.bedrock.pixels()), height_(carving.height), levels_(carving.levels),
          erosion_(erosion), maturity_(std::min(erosion.age, 1.0F)), drainage_(grid_, height_, levels_.sea),
          target_(grid_.size()) {}

    // Only part of the way, since the rivers move as the land does.
    void step(int round) {
        constexpr float pace = 0.35F;
        drainage_.follow(height_, round);
        cutRivers();
        std::ranges::transform(height_.pixels(), target_.pixels(), height_.pixels().begin(),
                               [&](float now, float wanted) { return now + pace * (wanted - now); });
        weather();
    }

    // So that the peaks keep their height until the land is mature.
    void balanceUplift() {
        const float wanted = (1 - 0.1F * maturity_) * (quantile(bedrock_, 0.995) - levels_.base) /
                             std::sqrt(std::max(erosion_.age, 1.0F));
        const float reached = quantile(height_.pixels(), 0.995) - levels_.base;
        if (wanted > 0 && reached > 0)
            levels_.uplift =
                std::clamp(levels_.uplift * std::pow(wanted / reached, 0.4F), 0.1F, 30 * (0.1F + erosion_.age));
    }

private:
    // High ground rises the most, but the lowlands rise a little too, or their rivers would have nothing to cut.
    [[nodiscard]] float lifted(float bedrock) const {
        const float rock = bedrock - levels_.base;
        const float lowland = std::min(levels_.range - rock, 3 * std::max(rock, 0.0F));
        return levels_.base + rock * levels_.uplift + 0.25F * (levels_.uplift - 1) * lowland;
    }

    // One implicit step as long as the age, from the outlets upstream (Braun and Willett 2013).
    void cutRivers() {
        constexpr float wayToTheSea = 0.2F; // from the border, in picture sides
        const std::span<float> target = target_.pixels();
        const float spacing = grid_.spacing();
        const float power = 15 * std::pow(erosion_.age, 1.3F);
        const float creep = 0.04F * erosion_.creep * erosion_.creep / spacing;
        const float leastCut = 0.05F * maturity_ * levels_.range * levels_.uplift;
        const float steepest = steepestFall();
        for (const int cell : drainage_.order) {
            const float ground = lifted(bedrock_[cell]);
            const float width = std::sqrt(drainage_.area[cell]);
            const float water = width / std::sqrt(std::sqrt(10 * width * spacing)); // as the area to the power 3/8
            if (bedrock_[cell] <= levels_.sea) {
                target[cell] = bedrock_[cell];
            } else if (drainage_.isOutlet(cell)) {
                const float pull = power * (water * spacing + 0.02F) / wayToTheSea;
                target[cell] = (ground + pull * levels_.base) / (1 + pull);
            } else {
                // Near a crest there is little water, and creep does the carrying.
                const float pull = power * (water + creep / width) / drainage_.distance(cell);
                const float below = std::max(target[drainage_.receivers[cell]], levels_.sea);
                const float rise = std::max(ground - below, leastCut) / (1 + pull);
                const float excess = rise / (steepest * drainage_.distance(cell));
                const float graded = below + rise / std::sqrt(1 + 0.3F * excess * excess);
                // A hollow silts up until its river can leave it.
                target[cell] = graded > ground ? ground + std::min(3 * erosion_.age, 1.0F) * (graded - ground) : graded;
            }
        }
    }

    // From one cell to the next. Young land has not had the time to slide. A fine grid has room for smaller and steeper
    // gullies, so its limit is lower, or the land would grow with its size.
    [[nodiscard]] float steepestFall() const {
        const float limit = 3.5F * (0.6F + 0.4F * std::min(500 * grid_.spacing(), 1.0F));
        return limit * levels_.range * grid_.spacing() / std::max(erosion_.talus * erosion_.talus * maturity_, 1e-6F);
    }

    // Rock that stands too steeply slides, and soil creeps.
    void weather() {
        const Neighbours neighbours(grid_);
        const float steepest = steepestFall();
        const float share =
            maturity_ * std::min(0.05F + 0.002F * erosion_.creep * erosion_.creep / grid_.spacing(), 0.8F);
        const std::span<const float> heights = height_.pixels();
        forEachRow(height_.size(), [&](int y) {
            for (int x = 0, cell = y * height_.width(); x < height_.width(); ++x, ++cell) {
                const std::array<int, 8> near = neighbours.of(x, y);
                float change = 0;
                for (int way = 0; way < 8; ++way) {
                    const float rise = heights[near[way]] - heights[cell];
                    const float limit = steepest * distances[way & 1];
                    change += (way % 2 == 0 ? 0.2F : 0.05F) *
                              (share * rise + (0.8F - share) * (rise - std::clamp(rise, -limit, limit)));
                }
                target_.pixels()[cell] = bedrock_[cell] <= levels_.sea
                                             ? bedrock_[cell]
                                             : std::max(heights[cell] + change, levels_.sea + 1e-6F);
            }
        });
        std::swap(height_, target_);
    }

    const Grid& grid_;
    std::span<const float> bedrock_;
    Field& height_;
    Levels& levels_;
    const Erosion& erosion_;
    float maturity_;
    Drainage drainage_;
    Field target_;
};

// The coarser grid's land, with the detail that this one adds to the bedrock. Bending it hides that grid's directions.
Field startFrom(const Carving& coarser, const Carving& finer, float age) {
    Field height = resampled(coarser.height, coarser.grid, finer.grid, 1.2F * std::min(3 * age, 1.0F));
    const Field known = resampled(coarser.bedrock, coarser.grid, finer.grid);
    const float sea = finer.levels.sea;
    for (std::size_t cell = 0; cell < finer.grid.cells(); ++cell) {
        const float rock = finer.bedrock.pixels()[cell];
        float& ground = height.pixels()[cell];
        ground = rock <= sea ? rock : std::max(ground + (rock - known.pixels()[cell]) / (1 + age), sea + 1e-6F);
    }
    return height;
}

} // namespace

Carving carve(const Grid& grid, Field bedrock, const Carving* coarser, const Erosion& erosion,
              const std::function<void()>& pause) {
    Carving carving{grid, std::move(bedrock)};
    carving.levels = coarser != nullptr ? coarser->levels : levelsOf(grid, carving.bedrock, erosion);
    carving.height =
        coarser != nullptr && erosion.age > 0 ? startFrom(*coarser, carving, erosion.age) : carving.bedrock;
    if (erosion.age <= 0)
        return carving;
    const bool isCoarse = grid.spacing() > 0.006 || coarser == nullptr;
    const int rounds = isCoarse ? 20 : 12;
    Carver carver(carving, erosion);
    for (int round = 1; round <= rounds; ++round) {
        pause();
        carver.step(round);
        if (isCoarse && round < rounds - 4)
            carver.balanceUplift();
    }
    return carving;
}

} // namespace terrain
