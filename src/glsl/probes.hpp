#pragma once

#include "glsl/shader.hpp"
#include "glsl/watch.hpp"

// Looking inside a shader that compiles. What cannot be watched throws base::UsageError, saying why.
namespace glsl {

Type typeOfWatch(const Shader& shader, const Watch& watch);

// A watch for each scalar or vector that a line of the sketch's own file assigns to, in order, up to the limit.
std::vector<Watch> assignmentsOf(const Shader& shader);

// The shader's code, which also hands each watch's value to fbmlab_note(), as shaders/host/watch.glsl defines it.
struct Probed {
    Code code;
    std::vector<Type> types;
    std::string helpers;
};
Probed withProbes(const Shader& shader, std::span<const Watch> watches);

} // namespace glsl
