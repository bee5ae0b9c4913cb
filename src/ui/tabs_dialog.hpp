#pragma once

#include "ui/model.hpp"

namespace ui {

// Copies a sketch's passes to the clipboard, one at a time. It stays open while the user pastes each elsewhere.
class TabsDialog {
public:
    void draw(Model& model);

private:
    std::optional<dialects::Tabs> copy_;
    std::set<std::size_t> copied_;
};

} // namespace ui
