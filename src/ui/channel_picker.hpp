#pragma once

#include "ui/model.hpp"

namespace ui {

// A button that says what the pass with the caret reads on that channel, and opens the choices, which write its line.
void channelPicker(Model& model, int channel, float width);
// What a sampler's image is called.
std::string imageName(const Model& model, const std::string& file, glsl::Sampler::Shape shape);

} // namespace ui
