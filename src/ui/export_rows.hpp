#pragma once

#include "ui/model.hpp"

namespace ui {

// Starts a labelled row of the export dialog, and returns the width left in it.
float exportRow(const char* name);
bool wholeBox(Model& model, std::string_view id, int& value);
// The rows for a set: several maps, packed channels, tiles and metres. True if the choice of maps has changed.
bool setRows(Model& model);

// Frames, the loop, and the sheet.
void animationRows(Model& model, bool isVideo);

} // namespace ui
