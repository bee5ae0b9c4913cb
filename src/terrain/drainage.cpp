#include "terrain/drainage.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <queue>

namespace terrain {
namespace {

// Whole numbers that sort as the floats do, and whose successor is the next float up.
std::int32_t rankOf(float height) {
    const auto bits = std::bit_cast<std::int32_t>(height);
    return bits < 0 ? bits ^ 0x7fffffff : bits;
}

float justAbove(float height) {
    return height + 2e-7F * std::abs(height) + 1e-12F;
}

} // namespace

Drainage::Drainage(const Grid& grid, const Field& height, float sea)
    : receivers(grid.cells(), -1), order(grid.cells()), area(grid.cells()), grid_(grid), sea_(sea),
      isDiagonal_(grid.cells()), donors_(grid.cells()) {
    const Neighbours neighbours(grid);
    const std::span<const float> heights = height.pixels();
    const int width = height.width();
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> front;
    const auto reach = [&](int cell, int from) {
        receivers[cell] = from;
        front.push(static_cast<std::int64_t>(rankOf(heights[cell])) << 32 | cell);
    };
    for (int cell = 0; cell < std::ssize(heights); ++cell) {
        if (heights[cell] > sea && !neighbours.isOnBorder(cell % width, cell / width))
            continue;
        receivers[cell] = cell;
        if (std::ranges::any_of(neighbours.of(cell % width, cell / width),
                                [&](int other) { return heights[other] > sea; }))
            reach(cell, cell);
    }
    if (receivers[0] < 0 && front.empty()) {
        const auto lowest = static_cast<int>(std::ranges::min_element(heights) - heights.begin());
        reach(lowest, lowest);
        sea_ = heights[lowest];
    }
    while (!front.empty()) {
        const auto cell = static_cast<int>(front.top() & 0x7fffffff);
        front.pop();
        const std::array<int, 8> near = neighbours.of(cell % width, cell / width);
        for (int way = 0; way < 8; ++way) {
            if (receivers[near[way]] >= 0)
                continue;
            reach(near[way], cell);
            isDiagonal_[near[way]] = way & 1;
        }
    }
    sort();
}

void Drainage::follow(const Field& height, int round) {
    // Filled along the old ways, every cell has a lower neighbour, and no new flood is needed.
    std::vector<float>& filled = area;
    for (const int cell : order)
        filled[cell] = isOutlet(cell) ? std::max(height.pixels()[cell], sea_)
                                      : std::max(height.pixels()[cell], justAbove(filled[receivers[cell]]));

    const Neighbours neighbours(grid_);
    forEachRow(height.size(), [&](int y) {
        for (int x = 0, cell = y * height.width(); x < height.width(); ++x, ++cell) {
            const std::array<int, 8> near = neighbours.of(x, y);
            const std::uint64_t bits = randomBits(cell, round);
            float steepest = 0;
            int chosen = -1;
            for (int way = 0; way < 8; ++way) {
                const auto lean = static_cast<float>(64 + (bits >> 8 * way & 255));
                const float fall = (filled[cell] - filled[near[way]]) * lean * (1 / distances[way & 1]);
                chosen = fall > steepest ? way : chosen;
                steepest = std::max(steepest, fall);
            }
            receivers[cell] = chosen < 0 || neighbours.isOnBorder(x, y) ? cell : near[chosen];
            isDiagonal_[cell] = chosen & 1;
        }
    });
    sort();
}

// Walks down from each spring for as long as every stream into the next cell has been walked.
void Drainage::sort() {
    constexpr std::uint8_t done = 255;
    const auto cells = static_cast<int>(order.size());
    std::ranges::fill(donors_, 0);
    std::ranges::fill(area, 1);
    for (int cell = 0; cell < cells; ++cell)
        donors_[receivers[cell]] += isOutlet(cell) ? 0 : 1;
    auto place = order.rbegin();
    for (int spring = 0; spring < cells; ++spring) {
        for (int cell = spring; donors_[cell] == 0; cell = receivers[cell]) {
            donors_[cell] = done;
            *place++ = cell;
            if (isOutlet(cell))
                break;
            area[receivers[cell]] += area[cell];
            --donors_[receivers[cell]];
        }
    }
}

Field hollowsOf(const Grid& grid, const Field& height, float sea) {
    const Drainage drainage(grid, height, sea);
    Field filled = height;
    const std::span<float> levels = filled.pixels();
    for (const int cell : drainage.order)
        levels[cell] = std::max(levels[cell], levels[drainage.receivers[cell]]);
    const auto [lowest, highest] = std::ranges::minmax(height.pixels());
    std::ranges::transform(levels, height.pixels(), levels.begin(), [&](float level, float ground) {
        return level - ground > 0.002F * (highest - lowest) ? 1 : 0;
    });
    return filled;
}

double pondedShare(const Field& height, std::optional<float> sea) {
    const Field hollows = hollowsOf({height.size()}, height, sea.value_or(noSea));
    const auto land =
        std::ranges::count_if(height.pixels(), [&](float ground) { return ground > sea.value_or(noSea); });
    return static_cast<double>(std::ranges::count(hollows.pixels(), 1)) / std::max(static_cast<double>(land), 1.0);
}

} // namespace terrain
