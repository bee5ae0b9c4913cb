#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace glsl {

struct Stop {
    double at = 0; // in 0..1
    std::array<std::uint8_t, 3> color{};

    bool operator==(const Stop&) const = default;
};

// In order. Two stops at one place make a hard edge.
using Gradient = std::vector<Stop>;
constexpr std::size_t mostStops = 32;

// #RRGGBB.
std::optional<std::array<std::uint8_t, 3>> parseHexColor(std::string_view text);
// `0 #0d1238, 0.6 #a8508c, 1 #ffeec2`. With no places at all, the stops are evenly spaced.
std::optional<Gradient> parseGradient(std::string_view text);
std::string formatGradient(const Gradient& gradient);
// In 0..1, blended as the colours are written, which is sRGB.
std::array<double, 3> colorAt(const Gradient& gradient, double place);

} // namespace glsl
