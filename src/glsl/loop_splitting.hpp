#pragma once

#include "glsl/code.hpp"

namespace glsl {

// Mesa unrolls only short loops, and can drop a faded octave only from one that it has unrolled. So each loop over
// filtered octaves becomes several of four turns, as many as `turns` needs, and then itself for any that are left.
void splitFilteredLoops(Code& code, int turns);

} // namespace glsl
