#include "render/land_store.hpp"

#include "glsl/erosion.hpp"
#include "glsl/roles.hpp"
#include "terrain/drainage.hpp"

#include <utility>

namespace render {
namespace {

using terrain::Grid;

terrain::Erosion erosionOf(const Request& request) {
    const auto value = [&](const char* name, double most) {
        return erodes(request)
                   ? static_cast<float>(std::clamp(
                         findParameter(request.shader->parameters, name)->valueIn(request.values).scalar(), 0.0, most))
                   : 0;
    };
    return {value(glsl::role::age, base::limits::erosionAge), value(glsl::role::creep, 4), value(glsl::role::talus, 4),
            value(glsl::role::sediment, 4), seaLevelOf(request)};
}

// One program for every way of looking, so that the window and an export start from the same bits.
Request bedrockOf(const Request& request) {
    Request bedrock = request;
    bedrock.view = {{request.view.framing.resolution()}, request.view.moment};
    bedrock.baking = std::min(request.baking, glsl::Baking::Switches);
    bedrock.inspection = {};
    bedrock.map.clear();
    std::erase_if(bedrock.values, [](const auto& entry) { return glsl::isErosionControl(entry.first); });
    return beforeErosion(bedrock);
}

image::Field withOnlyNumbers(image::Field field) {
    for (float& height : field.pixels())
        height = std::isnan(height) ? 0 : std::clamp(height, -1e6F, 1e6F);
    return field;
}

// Whether the margin shows what lies at the opposite side.
bool repeats(const image::Field& field, const Grid& grid) {
    const auto [lowest, highest] = std::ranges::minmax(field.pixels());
    const auto isLike = [&](float one, float other) { return std::abs(one - other) <= 1e-3F * (highest - lowest); };
    for (int y = 0; y < field.height(); ++y)
        for (int x = 0; x < field.width(); ++x)
            if ((x >= grid.inner.x && !isLike(field.at(x, y), field.at(x - grid.inner.x, y))) ||
                (y >= grid.inner.y && !isLike(field.at(x, y), field.at(x, y - grid.inner.y))))
                return false;
    return true;
}

// A landscape is seen from close by, so a small one gets up to two cells to each pixel.
glm::ivec2 finestOf(const Request& request) {
    const glm::dvec2 size = request.view.framing.resolution();
    return glm::round(
        size * (showsLandscape(request) ? std::clamp(std::sqrt(2560.0 * 1440 / (size.x * size.y)), 1.0, 2.0) : 1));
}

} // namespace

void LandStore::update(const Request& request, double stride, const Draw& draw, const TileBudget& budget) {
    requireWorkableLand(request);
    const Request bedrock = bedrockOf(request);
    const auto rockOf = [&](const Grid& grid) { return withOnlyNumbers(draw(bedrock, grid)); };
    const bool hasChanged = bedrock != bedrock_;
    if (hasChanged) {
        const Grid first = gridsUpTo(Grid::over(finestOf(request), false)).front();
        bedrock_ = {};
        wraps_ = isTiling(request) || repeats(rockOf(first), first);
    }
    const std::vector<Grid> grids = gridsUpTo(Grid::over(finestOf(request), wraps_));

    // A new colour leaves the rock as it was, and so the land too.
    const bool isSameErosion = std::exchange(erosion_, erosionOf(request)) == erosion_;
    if (!isSameErosion)
        stages_.clear();
    std::size_t kept = 0;
    while (kept < std::min(stages_.size(), grids.size()) && stages_[kept].grid == grids[kept] &&
           (!hasChanged || stages_[kept].bedrock == rockOf(grids[kept])))
        ++kept;
    isSettled_ = isSettled_ && kept == stages_.size() && kept > 0;
    stages_.resize(kept);
    bedrock_ = bedrock;

    const auto pause = [&] {
        budget.beginTile();
        budget.endTile(0);
    };
    const double finestSpacing = stride > 1.5 ? 1 / 150.0 : stride > 1 ? 1 / 300.0 : 0;
    while (stages_.size() < grids.size() && (stages_.empty() || grids[stages_.size()].spacing() >= finestSpacing)) {
        const Grid& grid = grids[stages_.size()];
        stages_.push_back(carve(grid, rockOf(grid), stages_.empty() ? nullptr : &stages_.back(), erosion_, pause));
        isSettled_ = false;
    }
    if (isSettled_)
        return;
    land_ = {};
    hollows_.reset();
    land_ = settle(stages_.back(), erosion_);
    upload();
    isSettled_ = true;
    ++serial_;
}

const image::Field& LandStore::hollows() {
    if (!hollows_)
        hollows_ = hollowsOf(land_.grid, land_.height, land_.sea);
    return *hollows_;
}

void LandStore::upload() {
    const terrain::Neighbours neighbours(land_.grid);
    const std::span<const float> heights = land_.height.pixels();
    const float perStep = 0.5F * static_cast<float>(land_.grid.inner.y);
    const glm::ivec2 size = land_.grid.size();
    ground_.resize(size);
    sediment_.resize(size);
    sediment_.fillRows(0, land_.sediment.pixels());
    std::vector<float> row;
    for (int y = 0; y < size.y; ++y) {
        row.clear();
        for (int x = 0; x < size.x; ++x) {
            const std::array<int, 8> near = neighbours.of(x, y);
            row.insert(row.end(), {land_.height.at(x, y), perStep * (heights[near[0]] - heights[near[4]]),
                                   perStep * (heights[near[2]] - heights[near[6]]), land_.flow.at(x, y)});
        }
        ground_.fillRows(y, row);
    }
}

} // namespace render
