#pragma once

#include "dialects/portable.hpp"

// Game engines. Each of these throws glsl::SourceError for a line that its engine has no way to say.
namespace dialects {

std::string asGodot(const glsl::Shader& sketch, const Settings& settings);
std::string asHlsl(const glsl::Shader& sketch, const Settings& settings);

// What the two share: plain GLSL, with each constructor and array spelt out in full. It ends in the function
//     vec4 fbmlab_shade(vec2 uv, float time, out float height)
// and leaves u_resolution, u_mouse and the parameters undeclared. Its feeds have become parameters.
glsl::Shader forEngine(const glsl::Shader& sketch, const Settings& settings, const Reserved& reserved);

// For Godot, which has no prototypes: puts each function after those that it calls.
void orderFunctions(Code& code, const Externals& externals);
// Nor has it variables outside a function. Each becomes a constant, or else a variable of the last function, which
// is handed on to those that use it.
void passGlobalsAround(Code& code, const Externals& externals);

} // namespace dialects
