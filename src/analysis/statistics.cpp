#include "analysis/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace analysis {

Statistics statisticsOf(const image::Field& field) {
    Statistics found{.pixels = field.pixels().size()};
    float low = std::numeric_limits<float>::max();
    float high = -low;
    double sum = 0;
    for (const float value : field.pixels()) {
        if (!std::isfinite(value)) {
            ++(std::isnan(value) ? found.notNumbers : found.infinities);
            continue;
        }
        low = std::min(low, value);
        high = std::max(high, value);
        sum += value;
    }
    if (found.finite() == 0)
        return found;
    found.min = low;
    found.max = high;
    found.mean = sum / static_cast<double>(found.finite());
    double squares = 0;
    for (const float value : field.pixels())
        if (std::isfinite(value))
            squares += (value - found.mean) * (value - found.mean);
    found.std = std::sqrt(squares / static_cast<double>(found.finite()));
    const double rounding = 4.0 * std::numeric_limits<float>::epsilon() * std::max(std::abs(low), std::abs(high));
    found.flat = found.max - found.min <= rounding;
    return found;
}

Histogram histogramOf(const image::Field& field, const Statistics& statistics, int bins) {
    Histogram histogram{std::min(statistics.min, 0.0), std::max(statistics.max, 1.0), std::vector<double>(bins)};
    const double binsPerUnit = 1 / histogram.binWidth();
    const double onePixel = 1 / static_cast<double>(statistics.pixels);
    for (const float value : field.pixels())
        if (std::isfinite(value))
            histogram.shares[std::min(static_cast<int>((value - histogram.low) * binsPerUnit), bins - 1)] += onePixel;
    return histogram;
}

double shareAbove(const image::Field& field, double threshold) {
    const auto above = std::ranges::count_if(field.pixels(), [&](float value) { return value > threshold; });
    return above == 0 ? 0 : static_cast<double>(above) / static_cast<double>(field.pixels().size());
}

double meanSquareStep(const image::Field& a, const image::Field& b, glm::ivec2 shift, int stride) {
    double sum = 0;
    double count = 0;
    for (int y = std::max(0, -shift.y); y < a.height() - std::max(0, shift.y); y += stride) {
        for (int x = std::max(0, -shift.x); x < a.width() - std::max(0, shift.x); x += stride) {
            const double step = a.at(x, y) - b.at(x + shift.x, y + shift.y);
            sum += step * step;
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

double roughness(const image::Field& field) {
    const double steps = (meanSquareStep(field, field, {1, 0}) + meanSquareStep(field, field, {0, 1})) / 2;
    const double spread = statisticsOf(field).std;
    return spread > 0 ? std::sqrt(steps) / spread : 0;
}

} // namespace analysis
