#pragma once

#include "glsl/shader.hpp"

namespace glsl {

enum class Dialect : std::uint8_t { Shadertoy, Es300 };

// The place of a pass among a sketch's.
struct PassRole {
    std::vector<std::string> bufferNames; // as the target knows them
    bool isBuffer = false;
    bool isCube = false;
};

// The sketch as one file for use elsewhere: includes inlined, unused functions left out, values fixed.
std::string standalone(const Shader& shader, const Values& values, Dialect dialect, const PassRole& role = {});

} // namespace glsl
