#pragma once

#include "glsl/vocabulary.hpp"
#include "glsl/watch.hpp"
#include "image/raster.hpp"

#include <array>
#include <optional>
#include <vector>

// What is asked and answered about a shader's variables.
namespace render {

// The values at the two ends of the palette. One that starts below zero has zero in its middle.
struct Scale {
    double low = 0;
    double high = 1;

    [[nodiscard]] bool isSigned() const { return low < 0; }
    bool operator==(const Scale&) const = default;
};

struct Inspection {
    std::vector<glsl::Watch> watches; // none for the sketch's own picture; a picture shows the first
    int turn = 0;                     // from 1, or 0 for the last
    int component = -1;               // of a vector, or -1 for the first three as red, green and blue
    std::optional<Scale> scale;       // found from the values, if there is none

    bool operator==(const Inspection&) const = default;
};

struct Legend {
    glsl::Type type;
    Scale scale;
    bool hasNumbers = false;
    double least = 0;
    double greatest = 0;
    int turns = 0; // the most times that the line ran for a pixel
    bool hasNotFinite = false;
    bool hasUnreached = false;

    bool operator==(const Legend&) const = default;
};

struct ValuePicture {
    image::Picture picture;
    Legend legend;
};

using Numbers = std::array<double, 4>;

// What one watch held at one pixel.
struct Series {
    glsl::Type type;
    int count = 0;              // of the times that its line ran
    std::vector<Numbers> first; // as many of them as were asked for
    Numbers last{};
};

} // namespace render
