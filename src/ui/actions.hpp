#pragma once

#include "ui/widgets.hpp"

namespace ui {

// Something the user can do, defined once for its menu item, its keys and its button.
struct Action {
    std::string_view id;
    const char* name;
    ImGuiKeyChord keys = 0;
    void (*run)(Model&) = nullptr;
    bool (*isEnabled)(const Model&) = nullptr;
    bool (*isChecked)(const Model&) = nullptr;
    ImGuiKeyChord otherKeys = 0;
};

std::span<const Action> actions();
const Action& action(std::string_view id);
std::string keysText(ImGuiKeyChord keys);

class Shortcuts {
public:
    // Before the panels, while the model still says what the last frame showed.
    void listen(Model& model);

private:
    std::string_view waiting_; // the id of an action whose keys were pressed while a number was being typed
};

void actionMenuItem(Model& model, std::string_view id);
// An entry for each place that the code can be copied for.
void copyMenuItems(Model& model);
// With no text, the action's name and keys are its tooltip.
void actionButton(Model& model, std::string_view id, std::string_view text, Look look = Look::Normal,
                  Icon icon = Icon::None);

// Asks for a file if the document has none, or if `askForFile`.
void saveDocument(Model& model, const std::shared_ptr<sketch::Document>& document, bool askForFile = false);
// A file name without its extension, for what is saved or exported from the document.
std::string stemOf(const sketch::Document& document);

// Opens what the clipboard holds as a new sketch. Throws base::Failure.
void pasteShadertoy(Model& model);

} // namespace ui
