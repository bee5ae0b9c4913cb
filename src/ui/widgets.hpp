#pragma once

#include "ui/icons.hpp"
#include "ui/model.hpp"

// Widgets take an id apart from their text, so that no text is ever read as an id or a format.
// The id is also the widget's name among the model's landmarks.
namespace ui {

// Draws a panel. If it throws, a notice says so, and whatever it had begun in ImGui is ended.
bool guarded(Model& model, const std::function<void()>& draw);

// Records where the last item is.
void mark(Model& model, std::string_view id);

void drawText(ImVec2 position, std::string_view text, ImU32 color);
float widthOf(std::string_view text);
// Cut short with an ellipsis to fit the width.
std::string fitted(std::string_view text, float width);
// One line, level with framed widgets beside it.
void label(std::string_view text, ImU32 color = color::text);
void heading(const Model& model, std::string_view text, float size = textSize);
// For the last item.
void tooltip(Model& model, std::string_view text);
// True once the pointer has rested on the last item.
bool isPointerResting(Model& model);

// Pictures have their first row at the bottom.
void drawPicture(ImTextureID texture, ImVec2 from, ImVec2 to, float rounding = 0, ImVec2 extent = {1, 1});
// The middle of a picture of so many pixels, in the box's shape.
void drawPictureFilling(ImTextureID texture, glm::ivec2 pixels, ImVec2 corner, ImVec2 size);
std::string percent(double share);

enum class Look : std::uint8_t { Normal, Quiet, Primary, Selected };
float buttonWidth(std::string_view text, Icon icon = Icon::None);
bool button(Model& model, std::string_view id, std::string_view text, Look look = Look::Normal, Icon icon = Icon::None);
bool iconButton(Model& model, std::string_view id, Icon icon, std::string_view help, Look look = Look::Quiet);
bool tab(Model& model, std::string_view id, std::string_view text, bool selected);
// A full-width line in a list or a menu.
bool listRow(Model& model, std::string_view id, std::string_view text, bool selected = false, Icon icon = Icon::None,
             ImU32 color = color::text);
bool checkbox(Model& model, std::string_view id, std::string_view text, bool& value);
bool dropdown(Model& model, std::string_view id, int& index, std::span<const std::string> choices, float width);

// Whether this much room is left after the last item.
bool fitsBeside(float width);
// Puts the next item, of this width, on the same line if it fits.
void sameLineIfRoom(float width);
// The room left in the row, as if there were a scrollbar. What grows taller with its width must go by this, or a
// scrollbar that made it fit would come and go for ever.
float steadyWidth();
// Puts the next item at the right end of the line.
void alignRight(float width);
// A draggable line between panes. Returns where the pointer is along the axis while it is dragged.
std::optional<float> splitter(Model& model, std::string_view id, ImVec2 from, ImVec2 to);

// A dialog in the middle of the window, open for as long as this is called. Pair a true result with ImGui::EndPopup().
bool beginDialog(const Model& model, const char* id, std::string_view title, float width);

} // namespace ui
