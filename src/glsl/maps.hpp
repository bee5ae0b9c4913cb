#pragma once

#include "glsl/shader.hpp"
#include "glsl/watch.hpp"

// A map is a number for each pixel, by name: an `out float` of the sketch, or one that is worked out from its field.
namespace glsl {

enum class DerivedMap : std::uint8_t { Slope, Curvature, Occlusion, Flow, Sediment, Hollows };
constexpr auto derivedMaps =
    std::to_array<std::string_view>({"slope", "curvature", "ao", "flow", "sediment", "hollows"});

// The others are of the ground's shape.
constexpr bool isOfWater(DerivedMap map) {
    return map >= DerivedMap::Flow;
}

// The sketch's own come first, and take the place of a derived one of their name.
inline std::vector<std::string> mapsOf(const Shader& sketch) {
    std::vector<std::string> names = sketch.maps;
    if (sketch.hasField)
        names.emplace(names.begin(), "field");
    for (const std::string_view name : derivedMaps)
        if (!std::ranges::contains(sketch.maps, name))
            names.emplace_back(name);
    return names;
}

inline bool isOfMap(const Shader& sketch, const Watch& watch) {
    return watch.isByName() && std::ranges::contains(mapsOf(sketch), watch.name);
}

} // namespace glsl
