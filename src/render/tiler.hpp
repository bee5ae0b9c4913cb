#pragma once

#include "render/request.hpp"

namespace render {

// Cuts a draw into tiles that fit a time budget, learning one program's cost as it goes.
class Tiler {
public:
    // Calls `draw` with each tile, its scissor set. Tiles start on even pixels, so derivatives do not see the cuts.
    void cover(glm::ivec2 size, const TileBudget& budget, const std::function<void(const Region&)>& draw);

private:
    double recentCost_ = 0; // seconds a pixel; 0 until measured
    double meanCost_ = 0;   // over the last whole draw, which knows about its expensive parts
};

} // namespace render
