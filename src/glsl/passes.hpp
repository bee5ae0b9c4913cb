#pragma once

#include "glsl/shader.hpp"
#include "glsl/watch.hpp"

namespace glsl {

// Which pass a watch looks into: the index of a buffer, or their number for the last pass. A line that several passes
// run belongs to the last pass, or else to the first buffer that runs it.
std::size_t passOf(const Shader& sketch, const Watch& watch);
const Shader& shaderOfPass(const Shader& sketch, std::size_t pass);

} // namespace glsl
