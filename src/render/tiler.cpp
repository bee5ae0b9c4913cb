#include "render/tiler.hpp"

#include "render/gl.hpp"

namespace render {

void Tiler::cover(glm::ivec2 size, const TileBudget& budget, const std::function<void(const Region&)>& draw) {
    constexpr double firstArea = 1024;
    constexpr int thinnestBand = 8;
    const auto affordable = [&](int side) {
        // On a busy machine even an empty tile can overrun, so a small one shrinks only if it is really slow.
        constexpr double smallArea = 8192;
        const double slowSeconds = std::min(0.02, 3 * budget.tileSeconds);
        const double cost = std::max(recentCost_, meanCost_);
        const double area =
            cost == 0 ? firstArea : std::max(budget.tileSeconds / cost, std::min(slowSeconds / cost, smallArea));
        return static_cast<int>(std::min(area / side, 1e6)) & ~1;
    };
    double seconds = 0;
    Region tile;
    for (; tile.first.y < size.y; tile.first.y += tile.size.y) {
        // A slider can make a program a thousand times dearer than it was, so a thin band goes first to find out.
        const bool isProbe = tile.first.y == 0 && recentCost_ > 0 && size.y > 4 * thinnestBand;
        tile.size.y = std::min(std::max(isProbe ? 0 : affordable(size.x), thinnestBand), size.y - tile.first.y);
        for (tile.first.x = 0; tile.first.x < size.x; tile.first.x += tile.size.x) {
            const int width = tile.size.y > thinnestBand ? size.x : std::max(affordable(tile.size.y), 8);
            tile.size.x = std::min(width, size.x - tile.first.x);
            glScissor(tile.first.x, tile.first.y, tile.size.x, tile.size.y);
            const double taken = budget.tile([&] { draw(tile); });
            seconds += taken;
            // A sliver's time is mostly overhead, and says little unless it was slow.
            if ((tile.size.x * tile.size.y >= firstArea && !isProbe) || taken > budget.tileSeconds / 4 ||
                recentCost_ == 0)
                recentCost_ = std::max(taken / (tile.size.x * tile.size.y), recentCost_ / 3);
        }
    }
    if (size.x * size.y >= 4 * firstArea)
        meanCost_ = seconds / (size.x * size.y);
}

} // namespace render
