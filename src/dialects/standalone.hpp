#pragma once

#include "dialects/portable.hpp"

namespace dialects {

enum class Dialect : std::uint8_t { Shadertoy, Es300, LiveEs300, Godot, Hlsl };

// The place of a pass among a sketch's.
struct PassRole {
    std::vector<std::string> bufferNames; // as the target knows them
    bool isBuffer = false;
    bool isCube = false;
};

// A pass as one file for use elsewhere, with its includes inlined. Throws base::LocatedFailure for a line that cannot
// be written in that dialect.
std::string standalone(const glsl::Shader& shader, const Settings& settings, Dialect dialect,
                       const PassRole& role = {});

// A pass for fbmlab's web page, which supplies every uniform, and places the picture by fbmlab_view.
std::string forPage(const glsl::Shader& sketch, bool isBuffer);

} // namespace dialects
