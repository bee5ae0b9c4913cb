#pragma once

#include "glsl/shader.hpp"

// The version of what fbmlab adds to GLSL. Version 2 adds passes, gradients and other inputs, which version 1 would
// misread.
namespace glsl {

constexpr int newestNotation = 2;

// The N of a comment `//! fbmlab N`.
std::optional<double> notationNamedBy(std::string_view comment);
// The shader's text as it is stored: with such a line if it needs one, and otherwise without.
std::string withNotationMark(std::string text, const Shader& shader);
// Ends the text with a line, in its own kind of line end. No line before it moves, and a #version stays first.
void appendLine(std::string& text, std::string_view line);

} // namespace glsl
