#pragma once

#include "image/raster.hpp"

#include <array>
#include <functional>

namespace terrain {

using image::Field;

constexpr float noSea = -1e30F;

// The cells on which land is worked out. They cover the picture exactly, and a margin around it that is never shown, so
// that what happens at the border stays out of sight. A grid that wraps needs none.
struct Grid {
    glm::ivec2 inner{1, 1};
    bool wraps = false;
    int margin = 0;

    // With the usual margin.
    static Grid over(glm::ivec2 inner, bool wraps);
    [[nodiscard]] glm::ivec2 size() const { return inner + 2 * margin; }
    [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(size().x) * size().y; }
    // A cell's side, where the picture's area is 1.
    [[nodiscard]] float spacing() const;
    bool operator==(const Grid&) const = default;
};

// From coarse to fine, ending in `finest`. All but the last depend on the picture's shape alone, which is why its
// valleys are the same at every size.
std::vector<Grid> gridsUpTo(Grid finest);

// The eight neighbours, anticlockwise from the right, and how far away each is.
constexpr std::array<glm::ivec2, 8> around{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<float, 2> distances{1, 1.4142135F}; // by the lowest bit of the neighbour's number

// Finds the neighbours of a cell. Past a border that does not wrap, a neighbour is the nearest cell inside.
class Neighbours {
public:
    explicit Neighbours(const Grid& grid) : size_(grid.size()), wraps_(grid.wraps) {}

    [[nodiscard]] int inside(int place, int axis) const {
        const int side = size_[axis];
        if (place >= 0 && place < side)
            return place;
        return wraps_ ? (place % side + side) % side : place < 0 ? 0 : side - 1;
    }
    [[nodiscard]] std::array<int, 8> of(int x, int y) const {
        const int left = inside(x - 1, 0);
        const int right = inside(x + 1, 0);
        const int below = inside(y - 1, 1) * size_.x;
        const int above = inside(y + 1, 1) * size_.x;
        const int row = y * size_.x;
        return {row + right, above + right, above + x, above + left,
                row + left,  below + left,  below + x, below + right};
    }
    [[nodiscard]] bool isOnBorder(int x, int y) const {
        return !wraps_ && (x == 0 || y == 0 || x == size_.x - 1 || y == size_.y - 1);
    }

private:
    glm::ivec2 size_;
    bool wraps_;
};

// On several threads, if there is enough to do. A row's work must not depend on another's.
void forEachRow(glm::ivec2 size, const std::function<void(int y)>& work);

// The same on every machine.
inline std::uint64_t randomBits(int cell, int round) {
    std::uint64_t bits =
        (static_cast<std::uint64_t>(round) << 32 | static_cast<std::uint32_t>(cell)) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    return bits ^ bits >> 29;
}

// With a cubic, so that slopes stay smooth. Noise pushes each point by up to `bend` of the old cells.
Field resampled(const Field& field, const Grid& from, const Grid& to, float bend = 0);
// Blended from the four nearest cells, at a point given in fractions of the picture.
float valueAt(const Field& field, const Grid& grid, glm::dvec2 point);
// Each cell moves that share of the way to the mean of its neighbours.
Field smoothed(const Field& field, const Grid& grid, float share);

} // namespace terrain
