#include "terrain/grid.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <thread>

namespace terrain {
namespace {

// Catmull-Rom. The place is in cells, from the centre of the first.
float cubicAt(const Field& field, const Neighbours& neighbours, glm::vec2 place) {
    const auto weightsFor = [](float t) {
        return 0.5F *
               glm::vec4(t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1), t * t * (t - 1));
    };
    const glm::ivec2 first = glm::ivec2(place + 64.0F) - 65; // rounds down, for a place that is a little below 0
    const glm::vec4 across = weightsFor(place.x - static_cast<float>(first.x + 1));
    const glm::vec4 up = weightsFor(place.y - static_cast<float>(first.y + 1));
    std::array<int, 4> columns{};
    for (int i = 0; i < 4; ++i)
        columns[i] = neighbours.inside(first.x + i, 0);
    float sum = 0;
    for (int j = 0; j < 4; ++j) {
        const float* row = &field.at(0, neighbours.inside(first.y + j, 1));
        sum += up[j] * (across[0] * row[columns[0]] + across[1] * row[columns[1]] + across[2] * row[columns[2]] +
                        across[3] * row[columns[3]]);
    }
    return sum;
}

// Noise with one random number to every three cells each way, which repeats with the picture.
Field bendsOf(const Grid& grid, int axis) {
    Field noise(glm::max(glm::ivec2(glm::vec2(grid.inner) / 3.0F), 1));
    for (int cell = 0; cell < std::ssize(noise.pixels()); ++cell)
        noise.pixels()[cell] = static_cast<float>(randomBits(cell, 2 * grid.inner.x + axis) & 255) / 127.5F - 1;
    return noise;
}

} // namespace

Grid Grid::over(glm::ivec2 inner, bool wraps) {
    return {inner, wraps, wraps ? 0 : std::min(inner.x, inner.y) / 32 + 2};
}

float Grid::spacing() const {
    return static_cast<float>(1 / std::sqrt(static_cast<double>(inner.x) * inner.y));
}

std::vector<Grid> gridsUpTo(Grid finest) {
    const double stretch = std::sqrt(static_cast<double>(finest.inner.x) / finest.inner.y);
    const auto side = [](double share) { return std::max(static_cast<int>(std::lround(32 * share)), 1); };
    std::vector<Grid> grids;
    for (Grid grid{{side(stretch), side(1 / stretch)}, finest.wraps}; grid.spacing() > 1.45 * finest.spacing();
         grid.inner *= 2)
        grids.push_back(Grid::over(grid.inner, grid.wraps));
    grids.push_back(finest);
    return grids;
}

void forEachRow(glm::ivec2 size, const std::function<void(int)>& work) {
    constexpr long cellsEach = 20000;
    const long count = std::clamp<long>(static_cast<long>(size.x) * size.y / cellsEach, 1,
                                        std::max(std::thread::hardware_concurrency(), 1U));
    const auto share = [&](long part) {
        for (long y = size.y * part / count; y < size.y * (part + 1) / count; ++y)
            work(static_cast<int>(y));
    };
    std::vector<std::jthread> threads;
    for (long part = 1; part < count; ++part)
        threads.emplace_back(share, part);
    share(0);
}

Field resampled(const Field& field, const Grid& from, const Grid& to, float bend) {
    const Neighbours neighbours(from);
    const std::array bends{bendsOf(from, 0), bendsOf(from, 1)};
    const Neighbours repeating({bends[0].size(), true});
    Field result(to.size());
    forEachRow(to.size(), [&](int y) {
        for (int x = 0; x < result.width(); ++x) {
            const glm::vec2 point = (glm::vec2(x, y) + (0.5F - static_cast<float>(to.margin))) / glm::vec2(to.inner);
            glm::vec2 place = point * glm::vec2(from.inner) + (static_cast<float>(from.margin) - 0.5F);
            for (int axis = 0; axis < 2 && bend > 0; ++axis)
                place[axis] += bend * cubicAt(bends[axis], repeating, point * glm::vec2(bends[0].size()));
            result.at(x, y) = cubicAt(field, neighbours, place);
        }
    });
    return result;
}

float valueAt(const Field& field, const Grid& grid, glm::dvec2 point) {
    const glm::dvec2 place =
        glm::clamp(grid.wraps ? glm::fract(point) : point, -1.0, 2.0) * glm::dvec2(grid.inner) + (grid.margin - 0.5);
    const glm::ivec2 first = glm::floor(place);
    const glm::vec2 share = glm::fract(place);
    const Neighbours neighbours(grid);
    const auto at = [&](int x, int y) {
        return field.at(neighbours.inside(first.x + x, 0), neighbours.inside(first.y + y, 1));
    };
    return std::lerp(std::lerp(at(0, 0), at(1, 0), share.x), std::lerp(at(0, 1), at(1, 1), share.x), share.y);
}

Field smoothed(const Field& field, const Grid& grid, float share) {
    const Neighbours neighbours(grid);
    Field result(field.size());
    forEachRow(field.size(), [&](int y) {
        for (int x = 0; x < field.width(); ++x) {
            const std::array<int, 8> near = neighbours.of(x, y);
            float mean = 0;
            for (int way = 0; way < 8; ++way)
                mean += (way % 2 == 0 ? 0.2F : 0.05F) * field.pixels()[near[way]];
            result.at(x, y) = field.at(x, y) + share * (mean - field.at(x, y));
        }
    });
    return result;
}

} // namespace terrain
