#include "ui/sketch_keys.hpp"

namespace ui {
namespace {

// Keys that follow one another, and the code that a browser gives the first.
struct Run {
    ImGuiKey first;
    int code;
    int count = 1;
};

constexpr auto runs = std::to_array<Run>({
    {ImGuiKey_A, 65, 26},
    {ImGuiKey_0, 48, 10},
    {ImGuiKey_Keypad0, 96, 10},
    {ImGuiKey_Backspace, 8},
    {ImGuiKey_Tab, 9},
    {ImGuiKey_Enter, 13},
    {ImGuiMod_Shift, 16},
    {ImGuiMod_Ctrl, 17},
    {ImGuiMod_Alt, 18},
    {ImGuiKey_Escape, 27},
    {ImGuiKey_Space, 32},
    {ImGuiKey_PageUp, 33, 2},
    {ImGuiKey_End, 35},
    {ImGuiKey_Home, 36},
    {ImGuiKey_LeftArrow, 37},
    {ImGuiKey_UpArrow, 38},
    {ImGuiKey_RightArrow, 39},
    {ImGuiKey_DownArrow, 40},
    {ImGuiKey_Insert, 45, 2},
    {ImGuiKey_KeypadAdd, 107},
    {ImGuiKey_KeypadSubtract, 109},
    {ImGuiKey_Semicolon, 186, 2},
    {ImGuiKey_Comma, 188, 4},
    {ImGuiKey_GraveAccent, 192},
    {ImGuiKey_LeftBracket, 219, 3},
    {ImGuiKey_Apostrophe, 222},
});

} // namespace

bool sketchHasKeys(const Model& model) {
    return !ImGui::GetIO().WantTextInput && model.choices.focusedControl.empty() &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void giveKeysToSketch(Model& model) {
    using base::Keys;
    const auto& shader = model.document().lastGood();
    if (!shader || !shader->readsKeyboard())
        return;
    for (const Run& run : runs) {
        for (int i = 0; i < run.count; ++i) {
            const auto key = static_cast<ImGuiKey>(run.first + i);
            // With Ctrl, a key is one of the window's shortcuts.
            const bool isDown =
                sketchHasKeys(model) && ImGui::IsKeyDown(key) && (!ImGui::GetIO().KeyCtrl || key == ImGuiMod_Ctrl);
            std::uint8_t& state = model.document().view.moment.keys.states.at(run.code + i);
            if (isDown && ImGui::IsKeyPressed(key, false))
                state = (state ^ Keys::toggled) | Keys::pressed;
            // A short tap stays held until a frame has seen it.
            state = isDown || (state & Keys::pressed) != 0 ? state | Keys::held : state & ~Keys::held;
        }
    }
}

} // namespace ui
