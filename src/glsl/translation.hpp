#pragma once

#include "glsl/preprocessor.hpp"
#include "glsl/shader.hpp"

namespace glsl {

// One pass, with its feeds not yet connected. Its files go on from those of `earlier`, so that locations in the two
// agree.
Shader translatePass(const Source& source, const PassChoice& choice = {}, const Shader& earlier = {});

} // namespace glsl
