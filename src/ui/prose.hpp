#pragma once

#include "ui/theme.hpp"

#include <vector>

// Wrapped text. ImGui's own wrapping breaks only at spaces, which Chinese does not have.
namespace ui {

// The pieces that no line may break within. A space stays with the word before it, closing punctuation with the
// character before it, and opening punctuation with the one after.
std::vector<std::string_view> unbreakablePieces(std::string_view text);

// A width of 0 means what is left of the window.
void paragraph(std::string_view text, ImU32 color = color::text, float width = 0);
// Coloured GLSL on a ground of its own. A word of underscores is a blank for the reader to fill.
void listing(const Fonts& fonts, std::string_view code, ImU32 ground = color::raised);
// Paragraphs with `code` and **bold** in them. One that is all code is set apart as a formula.
// Lines between two of ``` are a listing.
void markedText(const Fonts& fonts, std::string_view text, ImU32 color = color::text);

// Marked text under a title, set off by a coloured bar.
void callout(const Fonts& fonts, std::string_view title, std::string_view text, ImU32 ink);

} // namespace ui
