#pragma once

#include "dialects/tree.hpp"

namespace dialects {

// Any other word is returned as it is.
std::string hlslType(std::string_view type);

// Turns what forEngine() gives into HLSL. A GLSL matrix's columns become rows, so indices and constructors keep their
// order, and products change theirs.
void translateToHlsl(Code& code, const Externals& externals);

} // namespace dialects
