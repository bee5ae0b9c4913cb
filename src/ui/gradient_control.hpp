#pragma once

#include "ui/model.hpp"

namespace ui {

// A bar with a handle for each stop. A click on the bar adds one, a drag moves it, and a click on it opens its colour.
bool gradientControl(Model& model, const std::string& id, glsl::Gradient& gradient, float width);

} // namespace ui
