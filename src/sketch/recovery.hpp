#pragma once

#include "sketch/workspace.hpp"

// What a window has open, as it is stored for the next launch.
namespace sketch {

// How the window stands, beyond its documents. The reader's step is in the settings.
struct WindowState {
    bool playing = true;
    bool tiled = false;
    bool courseOpen = false;
    bool readingStep = false;
    bool labOpen = false;
    std::string labPage;

    bool operator==(const WindowState&) const = default;
};

struct Recovery {
    std::vector<Document> documents; // in the order they were opened
    std::size_t shown = 0;
    WindowState windowState;
};

// Leaves out a scene or an exercise that is as it comes, unless it is shown. `ended` is for an orderly end.
std::string encodeRecovery(const Workspace& workspace, const WindowState& windowState, bool ended);
// Where the window did not end in good order, the user's code that it was drawing comes back held. `file` names the
// source in the failure for damaged or newer text.
Recovery decodeRecovery(std::string_view text, const std::string& file);

} // namespace sketch
