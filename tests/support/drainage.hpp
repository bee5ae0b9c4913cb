#pragma once

#include "image/raster.hpp"

// The laws that real river networks obey, measured with none of the program's own code.
namespace support {

struct Drainage {
    double ponded = 0;    // the share under a lake deeper than 0.2% of the relief
    double hack = 0;      // h in: longest stream ~ area^h
    double concavity = 0; // t in: slope ~ area^-t
    double fit = 0;       // R squared of that second law
    double alongAxes =
        0; // the share of the rivers' courses within 11.25 degrees of an axis; a quarter if none is preferred
    image::Field area; // the cells that drain through each
};

// Water leaves at the edges. The laws are fitted to the cells that drain 50 or more.
Drainage drainageOf(const image::Field& height);

} // namespace support
