#pragma once

#include "image/raster.hpp"

// What values a field takes. Pixels that are NaN or infinite are counted, and left out of everything else.
namespace analysis {

struct Statistics {
    double min = 0;
    double max = 0;
    double mean = 0;
    double std = 0;
    std::size_t pixels = 0;
    std::size_t notNumbers = 0;
    std::size_t infinities = 0;
    bool flat = true; // no two pixels differ by more than rounding

    // At 0, the four figures above mean nothing.
    [[nodiscard]] std::size_t finite() const { return pixels - notNumbers - infinities; }
};

Statistics statisticsOf(const image::Field& field);

struct Histogram {
    double low = 0;
    double high = 1;
    std::vector<double> shares; // of the picture, in equal bins from low to high

    [[nodiscard]] double binWidth() const { return (high - low) / static_cast<double>(shares.size()); }
    [[nodiscard]] double centerOf(std::size_t bin) const { return low + (static_cast<double>(bin) + 0.5) * binWidth(); }
};

// Over 0..1, widened to hold every value.
Histogram histogramOf(const image::Field& field, const Statistics& statistics, int bins = 128);

// Counted pixel by pixel, not read from the histogram.
double shareAbove(const image::Field& field, double threshold);

// The mean of (a(p) − b(p + shift))² where both exist, on every `stride`th pixel each way.
double meanSquareStep(const image::Field& a, const image::Field& b, glm::ivec2 shift, int stride = 1);
// The RMS step between neighbouring pixels over the standard deviation: near 0 when smooth, √2 for white noise.
double roughness(const image::Field& field);

} // namespace analysis
