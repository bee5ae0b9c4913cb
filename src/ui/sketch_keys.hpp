#pragma once

#include "ui/model.hpp"

namespace ui {

// While nothing else in the window has a use for them.
bool sketchHasKeys(const Model& model);
// For a sketch that reads Shadertoy's keyboard.
void giveKeysToSketch(Model& model);

} // namespace ui
