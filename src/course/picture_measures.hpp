#pragma once

#include "image/raster.hpp"

// What a picture looks like, as figures that exercises can be judged by. Fields are finite and not flat, and two
// pictures have one size. "Land" is the pixels whose field is above `level`.
namespace course {

// The share of pixels at or beyond 0 or 1.
double clippedShare(const image::Field& field);

// How many times wider than tall the features are.
double stretch(const image::Field& field);
// The share of the land's sharp bends that point up: near 1 for ridges, 0.5 for plain noise, near 0 for creases.
double crestShare(const image::Field& field, float level);
// The share of the land's pixels, or else the sea's, that lie on a sharp crest, however low it is, less the
// share that lie in a sharp valley.
double ridgeShare(const image::Field& field, float level, bool ofLand);
// The share of the picture's outermost pixels that are land.
double borderShare(const image::Field& field, float level);

struct Landmass {
    double share = 0;     // of all the land
    double coastline = 0; // its shore's length over that of a disc of the same area
};
Landmass largestLand(const image::Field& field, float level);

// How far `moved` must be slid to match `field` best, as a fraction of the height. It looks up to a quarter each way.
double drift(const image::Field& field, const image::Field& moved);

// The correlation of brightness with the slope that faces a sun `degrees` anticlockwise from the right.
double lighting(const image::Field& field, const image::Picture& color, double degrees);
// The share of the sea that is blue, or of the land that is not, whichever is less.
double blueSeaShare(const image::Field& field, const image::Picture& color, float level);
// How many clearly different hues the land passes through from the shore to its top. Light and dark do not count.
int hueCount(const image::Field& field, const image::Picture& color, float level);

// The share of the land that is clearly coloured, with a hue from hues.x round to hues.y degrees.
double paintedShare(const image::Field& field, const image::Picture& color, float level, glm::dvec2 hues);
// The share of pixels whose red, green or blue is at its limit.
double burntShare(const image::Picture& color);
// The share of pixels whose red, green and blue are each within 12 levels of the other picture's.
double matchingShare(const image::Picture& one, const image::Picture& other);

} // namespace course
