#pragma once

#include "terrain/grid.hpp"

#include <optional>

// Rivers by the stream-power law, worked out from a coarse grid to a fine one. docs/erosion.md has the method.
namespace terrain {

struct Erosion {
    float age = 0; // 1 is mature
    float creep = 0;
    float talus = 0;
    float sediment = 0;
    std::optional<float> sea;
    bool operator==(const Erosion&) const = default;
};

// What the coarse grids settle for the finer ones.
struct Levels {
    float base = 0;  // to which rivers cut
    float range = 1; // from there to the highest ground
    float sea = 0;   // ground at or below it is left as it is
    float uplift = 1;
};

// One grid's work, which the next goes on from.
struct Carving {
    Grid grid;
    Field bedrock;
    Field height;
    Levels levels;
};

struct Land {
    Grid grid;
    Field height;
    Field flow;     // 0 on a crest, and 1 on a river that drains the whole picture
    Field sediment; // 0 on bare rock, and 1 on a valley's floor
    float sea = 0;
};

// `pause` is called between steps, and may throw to stop the work.
Carving carve(const Grid& grid, Field bedrock, const Carving* coarser, const Erosion& erosion,
              const std::function<void()>& pause);
// Lays down the sediment, and traces the rivers.
Land settle(const Carving& carving, const Erosion& erosion);

} // namespace terrain
