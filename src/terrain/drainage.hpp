#pragma once

#include "terrain/grid.hpp"

#include <optional>

namespace terrain {

// Where each cell's water goes. It leaves at the sea, and over a border that does not wrap.
class Drainage {
public:
    // Water leaves a hollow by the lowest way out: a priority flood (Barnes 2014).
    Drainage(const Grid& grid, const Field& height, float sea);
    // For heights that have changed a little. Another `round` leans each cell another way, so that over many rounds no
    // direction of the grid is preferred.
    void follow(const Field& height, int round);

    [[nodiscard]] bool isOutlet(int cell) const { return receivers[cell] == cell; }
    // To the receiver, in cells.
    [[nodiscard]] float distance(int cell) const { return distances[isDiagonal_[cell]]; }

    std::vector<int> receivers; // an outlet is its own
    std::vector<int> order;     // every cell after its receiver
    std::vector<float> area;    // the cells that drain through each, itself among them

private:
    void sort();

    Grid grid_;
    float sea_;
    std::vector<std::uint8_t> isDiagonal_;
    std::vector<std::uint8_t> donors_;
};

// 1 where water would stand in a lake deeper than 0.2% of the range of heights, and 0 elsewhere.
Field hollowsOf(const Grid& grid, const Field& height, float sea);
// The share of the land above the sea that lies in such hollows, where water leaves at the picture's edges.
double pondedShare(const Field& height, std::optional<float> sea);

} // namespace terrain
