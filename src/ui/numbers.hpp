#pragma once

#include "render/inspection.hpp"

// A shader's values, short enough to stand beside its code.
namespace ui {

std::string shortNumber(double number, glsl::Scalar scalar = glsl::Scalar::Float, int digits = 3);
// A vector is in brackets.
std::string shortValue(const render::Numbers& numbers, glsl::Type type, int digits = 3);

} // namespace ui
