#include "support/drainage.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>
#include <ranges>

namespace support {
namespace {

struct Fit {
    double count = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;

    void add(double across, double up) {
        across = std::log(across);
        up = std::log(up);
        *this = {count + 1, x + across, y + up, xx + across * across, xy + across * up, yy + up * up};
    }
    [[nodiscard]] double slope() const { return (xy - x * y / count) / (xx - x * x / count); }
    [[nodiscard]] double determination() const { return slope() * (xy - x * y / count) / (yy - y * y / count); }
};

class Survey {
public:
    explicit Survey(const image::Field& height)
        : height_(height), width_(height.width()), filled_(height.pixels().begin(), height.pixels().end()),
          below_(filled_.size(), -1) {
        flood();
    }

    Drainage measure() {
        Drainage found{.area = image::Field(height_.size(), 1)};
        const std::span<float> area = found.area.pixels();
        const auto [lowest, highest] = std::ranges::minmax(height_.pixels());
        std::vector<double> longest(filled_.size(), 1);
        Fit lengths;
        Fit slopes;
        for (const int cell : std::views::reverse(order_)) {
            if (isOnEdge(cell))
                continue;
            found.ponded += filled_[cell] - height_.pixels()[cell] > 0.002 * (highest - lowest)
                                ? 1.0 / static_cast<double>(filled_.size())
                                : 0;
            const auto fallTo = [&](int other) { return (filled_[cell] - filled_[other]) / distance(cell, other); };
            const int next = below_[cell] = std::ranges::max(neighbours(cell), {}, fallTo);
            area[next] += area[cell];
            longest[next] = std::max(longest[next], longest[cell] + distance(cell, next));
            if (area[cell] >= 50 && fallTo(next) > 1e-6) {
                lengths.add(area[cell], longest[cell]);
                slopes.add(area[cell], fallTo(next));
            }
        }
        found.hack = lengths.slope();
        found.concavity = -slopes.slope();
        found.fit = slopes.determination();
        found.alongAxes = alongAxes(area);
        return found;
    }

private:
    [[nodiscard]] glm::ivec2 placeOf(int cell) const { return {cell % width_, cell / width_}; }
    [[nodiscard]] double distance(int one, int other) const {
        const glm::ivec2 step = placeOf(one) - placeOf(other);
        return std::hypot(step.x, step.y);
    }
    [[nodiscard]] bool isOnEdge(int cell) const {
        const glm::ivec2 at = placeOf(cell);
        return at.x == 0 || at.y == 0 || at.x == width_ - 1 || at.y == height_.height() - 1;
    }
    [[nodiscard]] std::vector<int> neighbours(int cell) const {
        std::vector<int> found;
        for (const int way : {0, 1, 2, 3, 5, 6, 7, 8})
            if (const glm::ivec2 at = placeOf(cell) + glm::ivec2(way % 3, way / 3) - 1;
                at.x >= 0 && at.y >= 0 && at.x < width_ && at.y < height_.height())
                found.push_back(at.y * width_ + at.x);
        return found;
    }

    void flood() {
        using Entry = std::pair<double, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
        std::vector<bool> isSeen(filled_.size());
        for (int cell = 0; cell < std::ssize(filled_); ++cell) {
            isSeen[cell] = isOnEdge(cell);
            if (isSeen[cell])
                front.emplace(filled_[cell], cell);
        }
        while (!front.empty()) {
            const auto [level, cell] = front.top();
            front.pop();
            order_.push_back(cell);
            for (const int other : neighbours(cell)) {
                if (isSeen[other])
                    continue;
                isSeen[other] = true;
                filled_[other] = std::max(filled_[other], level + 1e-9);
                front.emplace(filled_[other], other);
            }
        }
    }

    // Over reaches of twenty cells, which is long enough to take any direction.
    [[nodiscard]] double alongAxes(std::span<const float> area) const {
        double reaches = 0;
        double aligned = 0;
        for (const int start : order_) {
            int end = area[start] >= 200 ? start : -1;
            for (int step = 0; step < 20 && end >= 0; ++step)
                end = below_[end];
            if (end < 0)
                continue;
            const glm::ivec2 reach = placeOf(end) - placeOf(start);
            ++reaches;
            aligned +=
                std::abs(std::remainder(std::atan2(reach.y, reach.x), std::numbers::pi / 2)) < std::numbers::pi / 16
                    ? 1
                    : 0;
        }
        return aligned / reaches;
    }

    const image::Field& height_;
    int width_;
    std::vector<double> filled_;
    std::vector<int> below_;
    std::vector<int> order_; // from low to high
};

} // namespace

Drainage drainageOf(const image::Field& height) {
    return Survey(height).measure();
}

} // namespace support
