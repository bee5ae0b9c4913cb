#pragma once

#include "ui/model.hpp"

namespace ui {

// Reset, a button for each preset, and the ways to more of them.
void presetRow(Model& model);

// Answers command::NamePreset.
class PresetDialog {
public:
    void draw(Model& model);

private:
    bool isOpen_ = false;
    std::string name_;
    base::Message problem_;
};

} // namespace ui
