#pragma once

#include "glsl/outline.hpp"
#include "glsl/shader.hpp"

// The line `//! erode age[1]`, which has the host erode the sketch's field.
namespace glsl {

// The age comes first.
std::vector<Parameter> erosionControls();
// Gives the sketch the line's controls, as parameters that no code declares.
void addErosion(Shader& sketch);
bool isErosionControl(std::string_view name);
// The text with such a line at its end, unless it has one.
std::string withErosion(std::string text, int age = 1);
std::string withoutErosion(std::string text);
// Whether it has the line, and an age above 0.
bool erodes(const Shader& sketch, const Values& values);

// For code that does not ask for the land itself: once it has written `field`, that becomes the eroded height.
void followErodedField(const Outline& outline, Rewrite& rewrite);

} // namespace glsl
