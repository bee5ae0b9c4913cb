#pragma once

#include <cstdint>
#include <imgui.h>

namespace ui {

enum class Icon : std::uint8_t {
    None,
    Play,
    Pause,
    Restart,
    Step,
    Reset,
    Close,
    Left,
    Right,
    Up,
    Down,
    Check,
    Folder,
    Camera,
    Dot,
    Eye,
    Die,
    Grid,
    Plus,
    Loop
};

// Drawn from lines, so that it is sharp at any scale.
void drawIcon(Icon icon, ImVec2 centre, ImU32 color);

} // namespace ui
