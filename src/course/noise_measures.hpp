#pragma once

#include "course/lessons.hpp"
#include "image/raster.hpp"

// Figures that tell how a noise was built, whichever hash it stands on. Fields are finite and not flat.
namespace course {

// Of every `cell`th pixel: the strongest correlation, of either sign, with those up to 8 cells away in any direction.
double repetition(const image::Field& field, int cell);

// The RMS second difference over the RMS first one. It nearly doubles with each octave of a smooth noise.
double fineness(const image::Field& field);

// Rebuilds the field from every `cell`th pixel, with whichever fade curve fits best, and returns the RMS error over
// the standard deviation. The first pixel is on a lattice point.
double offLattice(const image::Field& field, int cell, Blend blend);

// The movement that carries one picture into another. It must be no more than about a pixel.
struct Push {
    double bias = 0;   // the mean push over its variation: 0 if it is centred
    double spread = 0; // its variation across its main direction over that along it: 0 if it keeps to one line
};
Push pushBetween(const image::Field& field, const image::Field& moved);

} // namespace course
