#pragma once

#include <functional>

namespace render {

// Drawing is cut into tiles of about `tileSeconds`, so that other jobs get their turn and this one can stop.
struct TileBudget {
    double tileSeconds = 0.25;
    std::function<bool()> cancelled;               // asked before each tile; true throws base::Cancelled
    std::function<void()> beforeTile;              // may wait for a turn on the device
    std::function<void(double seconds)> afterTile; // not for a tile that failed
    mutable double secondsDrawn = 0;               // in all tiles so far, without the waits between them

    void check() const;
    void beginTile() const;
    void endTile(double seconds) const;
    // Draws, and waits for the device. Returns the time that the draw itself took.
    double tile(const std::function<void()>& draw) const;
};

} // namespace render
