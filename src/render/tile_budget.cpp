#include "render/tile_budget.hpp"

#include "base/failure.hpp"
#include "render/gl.hpp"

#include <chrono>

namespace render {

void TileBudget::check() const {
    if (cancelled && cancelled())
        throw base::Cancelled();
}

void TileBudget::beginTile() const {
    if (beforeTile)
        beforeTile();
    check();
}

void TileBudget::endTile(double seconds) const {
    secondsDrawn += seconds;
    if (afterTile)
        afterTile(seconds);
}

double TileBudget::tile(const std::function<void()>& draw) const {
    beginTile();
    const auto start = std::chrono::steady_clock::now();
    draw();
    glFinish();
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    endTile(seconds);
    return seconds;
}

} // namespace render
