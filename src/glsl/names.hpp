#pragma once

#include "glsl/code.hpp"

#include <array>

namespace glsl {

// Put before a name of the user's that GLSL 3.30 has taken. Messages show the name without it.
constexpr std::string_view ownPrefix = "fbmlab_own_";
// The names that translation gives to GLSL's own, each with the one that it stands for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> standIns{
    {{"fbmlab_main", "main"}, {"fbmlab_coord", "gl_FragCoord"}, {"fbmlab_color", "gl_FragColor"}}};
// A name in the translated code, as the user wrote it.
std::string_view usersName(std::string_view name);

// Drops precision statements and qualifiers, which mean nothing on the desktop.
void dropPrecision(Code& code);

// Renames what the sketch declares where GLSL 3.30 has a keyword or built-in of the same name.
void renameClashes(Code& code);

// WebGL 1 lets a body declare again the name of its function's parameter or its loop's counter.
void separateScopes(Code& code);

// Maps WebGL's built-ins to GLSL 3.30's, and returns definitions for those it lacks.
std::string supplyBuiltins(Code& code);

} // namespace glsl
