#pragma once

#include "image/raster.hpp"

#include <cmath>

// What one field adds to another of the same size. A pixel that is not finite in either is left out.
namespace analysis {

// The least-squares line through points (x, y).
class LinearFit {
public:
    void add(double x, double y, double weight = 1) {
        if (!std::isfinite(x + y))
            return;
        // Sums about the first point keep their precision, and are exactly 0 for a constant.
        if (weight_ == 0)
            first_ = {x, y};
        x -= first_.x;
        y -= first_.y;
        weight_ += weight;
        x_ += weight * x;
        y_ += weight * y;
        xx_ += weight * x * x;
        xy_ += weight * x * y;
        yy_ += weight * y * y;
    }

    [[nodiscard]] double slope() const;
    [[nodiscard]] double at(double x) const;
    // 0 where either is constant.
    [[nodiscard]] double correlation() const;
    // 1 − r², the share of y's variance that the line misses; 0 where y is constant.
    [[nodiscard]] double unexplained() const;

private:
    [[nodiscard]] double spread(double products, double sumA, double sumB) const;

    glm::dvec2 first_{0, 0};
    double weight_ = 0;
    double x_ = 0;
    double y_ = 0;
    double xx_ = 0;
    double xy_ = 0;
    double yy_ = 0;
};

double correlation(const image::Field& one, const image::Field& other);

// `after` less its best fit by a · before + b, so that normalising does not count as a change.
image::Field residual(const image::Field& before, const image::Field& after);

// That fit.
LinearFit fitOf(const image::Field& before, const image::Field& after);

// The residual's share of the variance of `after`.
double varianceShare(const image::Field& before, const image::Field& after);
// The same, on the differences between neighbouring pixels, both axes together.
double slopeShare(const image::Field& before, const image::Field& after);
// The mean squared difference from a supersampled picture, over the field's variance.
double aliasShare(std::span<const float> sampled, std::span<const float> supersampled, double variance);

// Two signs that octaves simply add. The first: another gain scales an octave's residual and leaves its pattern.
bool keepsPattern(const image::Field& residual, const image::Field& residualAtOtherGain);
// The second: an octave is as strong where the ones before it are low as where they are high.
bool isEvenlyStrong(const image::Field& before, const image::Field& residual);

} // namespace analysis
