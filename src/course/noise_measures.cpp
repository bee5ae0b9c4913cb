#include "course/noise_measures.hpp"

#include "analysis/statistics.hpp"

#include <cmath>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <numbers>

namespace course {
namespace {

using Curve = double (*)(double);

// Those after the first are smooth.
constexpr std::array<Curve, 4> curves{
    [](double t) { return t; },
    [](double t) { return t * t * (3 - 2 * t); },
    [](double t) { return t * t * t * (t * (t * 6 - 15) + 10); },
    [](double t) { return (1 - std::cos(std::numbers::pi * t)) / 2; },
};

double held(double /*t*/) {
    return 0;
}

double rebuildError(const image::Field& field, int cell, Curve across, Curve up) {
    const glm::ivec2 size = (field.size() - 1) / cell * cell;
    double sum = 0;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const int left = x - x % cell;
            const int bottom = y - y % cell;
            const double weight = across(static_cast<double>(x - left) / cell);
            const auto row = [&](int at) { return std::lerp(field.at(left, at), field.at(left + cell, at), weight); };
            const double error =
                field.at(x, y) - std::lerp(row(bottom), row(bottom + cell), up(static_cast<double>(y - bottom) / cell));
            sum += error * error;
        }
    }
    return std::sqrt(sum / size.x / size.y);
}

constexpr int patchSide = 8;

// By least squares, after Lucas and Kanade. Nothing where the slopes all point one way, and so hide half of it.
std::optional<glm::dvec2> pushInPatch(const image::Field& field, const image::Field& moved, glm::ivec2 corner) {
    glm::dmat2 slopes(0);
    glm::dvec2 changes(0);
    const auto both = [&](int x, int y) { return (static_cast<double>(field.at(x, y)) + moved.at(x, y)) / 2; };
    for (int y = corner.y; y < corner.y + patchSide; ++y) {
        for (int x = corner.x; x < corner.x + patchSide; ++x) {
            const glm::dvec2 slope = glm::dvec2(both(x + 1, y) - both(x - 1, y), both(x, y + 1) - both(x, y - 1)) / 2.0;
            slopes += glm::outerProduct(slope, slope);
            changes += slope * static_cast<double>(moved.at(x, y) - field.at(x, y));
        }
    }
    const double trace = slopes[0][0] + slopes[1][1];
    if (glm::determinant(slopes) <= 0.1 * trace * trace)
        return std::nullopt;
    return glm::inverse(slopes) * changes;
}

} // namespace

double repetition(const image::Field& field, int cell) {
    image::Field corners((field.size() - 1) / cell + 1);
    for (int y = 0; y < corners.height(); ++y)
        for (int x = 0; x < corners.width(); ++x)
            corners.at(x, y) = field.at(x * cell, y * cell);
    const analysis::Statistics statistics = analysis::statisticsOf(corners);
    if (statistics.flat)
        return 1;
    const int reach = std::min({8, corners.width() - 1, corners.height() - 1});
    const double deviation = statistics.std;
    double strongest = 0;
    for (int y = 0; y <= reach; ++y)
        for (int x = y == 0 ? 1 : -reach; x <= reach; ++x)
            strongest = std::max(strongest, std::abs(1 - analysis::meanSquareStep(corners, corners, {x, y}) /
                                                             (2 * deviation * deviation)));
    return std::min(strongest, 1.0);
}

double fineness(const image::Field& field) {
    const double steps =
        analysis::meanSquareStep(field, field, {1, 0}) + analysis::meanSquareStep(field, field, {0, 1});
    double bends = 0;
    for (int y = 1; y + 1 < field.height(); ++y) {
        for (int x = 1; x + 1 < field.width(); ++x) {
            const double twice = 2.0 * field.at(x, y);
            const glm::dvec2 bend(twice - field.at(x - 1, y) - field.at(x + 1, y),
                                  twice - field.at(x, y - 1) - field.at(x, y + 1));
            bends += glm::dot(bend, bend);
        }
    }
    return std::sqrt(bends / (field.width() - 2) / (field.height() - 2) / steps);
}

double offLattice(const image::Field& field, int cell, Blend blend) {
    double least =
        blend == Blend::None ? rebuildError(field, cell, held, held) : std::numeric_limits<double>::infinity();
    if (blend != Blend::None)
        for (const Curve curve : std::span(curves).subspan(blend == Blend::Smooth ? 1 : 0))
            least = std::min(least, rebuildError(field, cell, curve, curve));
    if (blend == Blend::Across)
        for (const Curve curve : curves)
            least = std::min(least, rebuildError(field, cell, curve, held));
    return least / analysis::statisticsOf(field).std;
}

Push pushBetween(const image::Field& field, const image::Field& moved) {
    glm::dvec2 sum(0);
    glm::dmat2 products(0);
    double count = 0;
    for (int y = 1; y + patchSide < field.height(); y += patchSide) {
        for (int x = 1; x + patchSide < field.width(); x += patchSide) {
            if (const auto push = pushInPatch(field, moved, {x, y})) {
                sum += *push;
                products += glm::outerProduct(*push, *push);
                ++count;
            }
        }
    }
    const glm::dvec2 mean = sum / std::max(count, 1.0);
    const glm::dmat2 covariance = products / std::max(count, 1.0) - glm::outerProduct(mean, mean);
    const double half = (covariance[0][0] + covariance[1][1]) / 2;
    if (half <= 0)
        return {};
    const double gap = std::hypot(covariance[0][0] - half, covariance[0][1]);
    return {glm::length(mean) / std::sqrt(2 * half), std::sqrt(std::max(half - gap, 0.0) / (half + gap))};
}

} // namespace course
