#pragma once

#include "ui/model.hpp"

namespace ui {

// The present sketch's maps; see glsl/maps.hpp.
std::vector<std::string> mapsOf(const Model& model);
// A sketch's own map goes by its name in the code.
std::string titleOfMap(const Model& model, const std::string& name);
// What its values mean. Empty for a sketch's own.
std::string meaningOfMap(const Model& model, const std::string& name);
// A row for the picture and one for each map, for a menu or a popup.
void mapChooser(Model& model);

} // namespace ui
