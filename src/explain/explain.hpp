#pragma once

#include "glsl/shader.hpp"

namespace explain {

// Takes what a driver said. Its errors become ones that say what is wrong, where, and what to write, and keep its
// words. Only the driver decides whether there is an error. If there is none, fbmlab's own warnings are added.
glsl::Diagnostics forBeginners(const glsl::Shader& shader, glsl::Diagnostics fromDriver);

} // namespace explain
