#pragma once

#include "glsl/parameter.hpp"

namespace glsl {

// Fills in the widget, range, default and label from the text after "//!".
// Returns the part of that text that holds the default. Throws base::Failure on a malformed annotation.
// A sampler that is not declared takes whichever shape its annotation names.
std::string_view readAnnotation(std::string_view text, Parameter& parameter, bool isDeclared = true);

// Whether the text after "//!" is meant as an annotation, and not as a documentation comment.
bool looksLikeAnnotation(std::string_view text);
// What follows the "//!" that a comment starts with. Empty if it does not.
std::string_view afterMark(std::string_view comment);

// For text after "//!" such as `iChannel2 keyboard`: the channel's number, and the annotation.
std::optional<std::pair<int, std::string_view>> readChannel(std::string_view text);
// The annotation that gives a sampler that widget and file, or buffer. Options at their defaults are left out.
std::string samplerAnnotation(const Parameter& parameter);
// How a sampler with that widget reads, unless it says otherwise.
Sampler usualSampler(Widget widget);

} // namespace glsl
