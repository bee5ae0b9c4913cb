#pragma once

#include <imgui.h>
#include <string_view>

namespace ui {

namespace color {
constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16, (hex >> 8) & 255, hex & 255, alpha);
}
constexpr ImU32 faded(ImU32 color, unsigned alpha) {
    return (color & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}
// applyTheme() sets these, as it does ImGui's own style.
inline ImU32 background;
inline ImU32 raised;
inline ImU32 control;
inline ImU32 hovered;
inline ImU32 line;
inline ImU32 text;
inline ImU32 dim;
inline ImU32 faint;
inline ImU32 accent;
inline ImU32 accentLit;
inline ImU32 blue;
inline ImU32 good;
inline ImU32 warning;
inline ImU32 error;
// Of code.
inline ImU32 keyword;
inline ImU32 type;
inline ImU32 uniform;
inline ImU32 comment;
inline ImU32 annotation;
inline ImU32 symbol;
} // namespace color

constexpr float textSize = 15;
constexpr float smallSize = 13;
constexpr float headingSize = 19;

struct Fonts {
    ImFont* text = nullptr;
    ImFont* strong = nullptr;
    ImFont* code = nullptr;
    bool hasChinese = false;
};

// Once. `fallback` draws the characters that the program's own fonts lack; it may be null.
Fonts loadFonts(const ImFontLoader* fallback);
// Between frames. `scale` is the size of a pixel of the design.
void applyTheme(float scale, bool isLight);
// The largest scale at which everything is still within reach in a window of this size.
float largestScale(ImVec2 window);

inline float px(float length) {
    return length * ImGui::GetStyle().FontScaleDpi;
}

inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

} // namespace ui
