#pragma once

#include "dialects/tree.hpp"
#include "glsl/shader.hpp"

// From preprocessed tokens back to what the user typed.
namespace dialects {

// Makes a constant of each macro that stands for a number or a vector, so that its name stays.
void keepMacrosAsConstants(glsl::Shader& shader, const Externals& externals);

// The comments that open the sketch, such as its title and licence, as whole lines.
std::string openingComment(const glsl::Shader& shader);

// Each of the user's lines that needs a conversion in WebGL, trimmed, and the same with the conversions written out.
std::map<std::string, std::string> mendedLines(const glsl::Shader& pass, const Externals& externals);

} // namespace dialects
