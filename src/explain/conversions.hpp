#pragma once

#include "glsl/shader.hpp"

namespace explain {

// Desktop GLSL turns whole numbers into floats unasked, and GLSL ES does not. This writes each such conversion out.
glsl::Shader withConversionsWritten(glsl::Shader shader);

} // namespace explain
