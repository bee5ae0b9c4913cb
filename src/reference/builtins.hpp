#pragma once

#include "reference/definitions.hpp"

#include <array>

namespace reference {

// The graph of a function of x.
struct Shape {
    std::string_view formula; // in GLSL
    std::array<double, 2> domain;
    double (*at)(double x);
};

// A function or a variable of GLSL's own, from assets/builtins.toml.
struct Builtin {
    std::string name;
    std::vector<Definition> forms; // T stands for float, vec2, vec3 or vec4
    std::string english;
    std::string chinese;
};

std::span<const Builtin> builtins();
const Builtin* findBuiltin(std::string_view name);
// Null for a function whose graph would teach nothing.
const Shape* shapeOf(std::string_view name);

} // namespace reference
