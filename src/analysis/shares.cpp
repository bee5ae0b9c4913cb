#include "analysis/shares.hpp"

#include <algorithm>

namespace analysis {

LinearFit fitOf(const image::Field& before, const image::Field& after) {
    LinearFit fit;
    const auto xs = before.pixels();
    const auto ys = after.pixels();
    for (std::size_t i = 0; i < xs.size(); ++i)
        fit.add(xs[i], ys[i]);
    return fit;
}

double LinearFit::spread(double products, double sumA, double sumB) const {
    return weight_ > 0 ? products - sumA * sumB / weight_ : 0;
}

double LinearFit::slope() const {
    const double across = spread(xx_, x_, x_);
    return across > 0 ? spread(xy_, x_, y_) / across : 0;
}

double LinearFit::at(double x) const {
    return weight_ > 0 ? first_.y + y_ / weight_ + slope() * (x - first_.x - x_ / weight_) : 0;
}

double LinearFit::correlation() const {
    const double both = spread(xx_, x_, x_) * spread(yy_, y_, y_);
    return both > 0 ? std::clamp(spread(xy_, x_, y_) / std::sqrt(both), -1.0, 1.0) : 0;
}

double LinearFit::unexplained() const {
    return spread(yy_, y_, y_) > 0 ? 1 - correlation() * correlation() : 0;
}

double correlation(const image::Field& one, const image::Field& other) {
    return fitOf(one, other).correlation();
}

image::Field residual(const image::Field& before, const image::Field& after) {
    const LinearFit fit = fitOf(before, after);
    const double slope = fit.slope();
    const double offset = fit.at(0);
    image::Field rest(after.size());
    std::ranges::transform(before.pixels(), after.pixels(), rest.pixels().begin(),
                           [&](float x, float y) { return static_cast<float>(y - (slope * x + offset)); });
    return rest;
}

double varianceShare(const image::Field& before, const image::Field& after) {
    return fitOf(before, after).unexplained();
}

double slopeShare(const image::Field& before, const image::Field& after) {
    LinearFit fit;
    const auto xs = before.pixels();
    const auto ys = after.pixels();
    const std::size_t width = after.width();
    for (std::size_t rowStart = 0; rowStart < xs.size(); rowStart += width)
        for (std::size_t i = rowStart + 1; i < rowStart + width; ++i)
            fit.add(xs[i] - xs[i - 1], ys[i] - ys[i - 1]);
    for (std::size_t i = width; i < xs.size(); ++i)
        fit.add(xs[i] - xs[i - width], ys[i] - ys[i - width]);
    return fit.unexplained();
}

double aliasShare(std::span<const float> sampled, std::span<const float> supersampled, double variance) {
    double squares = 0;
    double count = 0;
    for (std::size_t i = 0; i < sampled.size(); ++i) {
        const double error = static_cast<double>(sampled[i]) - supersampled[i];
        if (std::isfinite(error)) {
            squares += error * error;
            ++count;
        }
    }
    return count > 0 && variance > 0 ? squares / count / variance : 0;
}

bool keepsPattern(const image::Field& residual, const image::Field& residualAtOtherGain) {
    return std::abs(correlation(residual, residualAtOtherGain)) > 0.98;
}

bool isEvenlyStrong(const image::Field& before, const image::Field& residual) {
    image::Field strength(residual.size());
    std::ranges::transform(residual.pixels(), strength.pixels().begin(), [](float value) { return std::abs(value); });
    return std::abs(correlation(before, strength)) < 0.2;
}

} // namespace analysis
