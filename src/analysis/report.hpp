#pragma once

#include "analysis/spectrum.hpp"
#include "analysis/statistics.hpp"
#include "base/message.hpp"

#include <memory>
#include <string>

namespace analysis {

// Row k describes the picture with k octaves. Shares are fractions of 1.
struct Octave {
    int octave = 1;

    // Measured.
    double std = 0;
    double varianceShare = 1;
    double slopeShare = 1;
    double changedShare = 0;          // of the colour picture's pixels, against the picture with the present count
    std::optional<double> aliasShare; // none until that pass has run
    double ms = 0;                    // to draw the measured region's field
    // What this octave added, stretched so that ±residualReach spans the colours. Null if no pictures were asked for.
    std::shared_ptr<const image::Picture> picture;
    double residualReach = 0;

    // From the parameters.
    std::optional<double> cellPixels;
    std::optional<double> frequency; // cells per picture height, for the spectrum's axis
    std::optional<double> theoryVarianceShare;
    std::optional<double> theorySlopeShare;
};

struct Advice {
    // The last counts whose shares of the variance and of the slope are useful. They may be above the present one.
    std::optional<int> forColor;
    std::optional<int> forLighting;
    // Counts to offer, below the present one. The first leaves the picture as it looks.
    std::optional<int> withoutInvisible;
    std::optional<int> withoutGrain;
    std::vector<base::Message> sentences; // the most important first
};

// All that the lab shows. Its pictures are shared, so it is cheap to copy.
struct Report {
    // What has been filled in so far. Octaves brings the advice too; Complete adds the alias shares.
    enum class Stage : std::uint8_t { Nothing, Statistics, Spectrum, Octaves, Complete };
    Stage stage = Stage::Nothing;

    glm::ivec2 pictureSize{0, 0};
    glm::ivec2 first{0, 0};                    // where the measured region starts, from the picture's bottom left
    std::shared_ptr<const image::Field> field; // that region, at the present count
    Statistics statistics;
    Histogram histogram;
    std::optional<double> pondedShare; // of the land, in closed hollows
    Spectrum spectrum;

    std::optional<int> count;     // the present one; none where the sketch has no such parameter
    std::vector<Octave> octaves;  // up to that count
    std::vector<Octave> further;  // counts above it, tried for as long as they showed; no pictures or alias shares
    std::optional<bool> additive; // none where it could not be tried: that takes a gain parameter and two octaves
    std::optional<int> nyquistOctaves;
    int usefulOctaves = 0;
    std::optional<int> visibleOctaves;      // the lowest count whose colour picture cannot be told from the present one
    std::optional<int> subtleOctaves;       // the lowest that does not even lose fine detail; never below that one
    std::optional<double> changedByOneMore; // none at the slider's end or the Nyquist limit
    bool oneMoreIsInvisible = false;
    bool hasGrain = false;    // the octaves past that limit add something, and it differs from each pixel to the next
    double aliasCoverage = 0; // the share of the region's pixels that were supersampled
    Advice advice;
};

} // namespace analysis
