#pragma once

#include "glsl/shader.hpp"

namespace dialects {

// The names that a target keeps for itself, as lists with spaces between.
struct Reserved {
    std::string_view everywhere;
    std::string_view forGlobals;
    bool allowsShadowing = true;
};

// Adds an underscore to each of the sketch's names that the target would refuse or misread.
void avoidReserved(glsl::Shader& shader, const Reserved& reserved);

// The result is a sketch like any other, so it must leave fbmlab's names free.
std::string withOwnPrefix(const std::string& text);

} // namespace dialects
