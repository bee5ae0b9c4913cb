#pragma once

#include "glsl/parameter.hpp"

namespace glsl {

// Where a slider's values lie along it. A range that spans two decades or so is logarithmic.
struct SliderRange {
    double low = 0;
    double high = 1;
    bool whole = false;

    [[nodiscard]] double fractionOf(double value) const;
    // Rounded to the digits that a drag can tell apart, since saving writes them into the code.
    [[nodiscard]] double valueAt(double fraction) const;
    // That many of those digits on. It stops at an end, and a value that is past one can only come back.
    [[nodiscard]] double stepped(double value, int steps) const;
};

SliderRange rangeOf(const Parameter& parameter, int component);

} // namespace glsl
