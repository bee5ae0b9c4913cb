#pragma once

#include "glsl/slider_range.hpp"
#include "ui/model.hpp"

namespace ui {

using Range = glsl::SliderRange;

// For the last item, which takes the arrow keys once it has been clicked. Returns by how many steps they move it.
int arrowSteps(Model& model, std::string_view id);
// While an arrow key is held, so that its repeats are one step of the history.
bool isSteppingControl(const Model& model);

// A track to drag.
bool slider(Model& model, std::string_view id, double& value, Range range, float width);
// A number to type over. Only a finite number is taken, on Enter or on leaving the box.
bool numberBox(Model& model, std::string_view id, double& value, bool whole, float width);
// The two side by side.
bool sliderWithBox(Model& model, const std::string& id, double& value, Range range, float width);

} // namespace ui
