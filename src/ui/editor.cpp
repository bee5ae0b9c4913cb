#include "ui/editor.hpp"

#include "glsl/lexer.hpp"
#include "glsl/sections.hpp"
#include "text/navigation.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {

Editor::Outcome Editor::draw(Model& model, const Content& content, ImVec2 size) {
    Outcome outcome;
    ImGui::PushID(&content.buffer); // each text and each pass keeps its own scroll position
    const std::vector<glsl::Section> passes = glsl::sectionsOf(content.buffer.text());
    const std::size_t pass = sectionAt(passes, content.buffer.text(), content.buffer.selection().caret);
    ImGui::BeginChild(pass == 0 ? "editor" : base::format("editor{}", pass).c_str(), size, 0,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar | ImGuiWindowFlags_NoNav |
                          (model.settings.wrapsCode ? 0 : ImGuiWindowFlags_HorizontalScrollbar));
    ImGui::PushFont(model.fonts.code, textSize);
    rowHeight_ = std::round(ImGui::GetFontSize() * 1.2F);
    gutter_ = std::round(widthOf(std::to_string(std::max(content.buffer.lineCount(), 99))) + px(30));
    origin_ = ImGui::GetCursorScreenPos() + ImVec2(gutter_, px(4));
    const ImVec2 room = ImGui::GetCurrentWindow()->InnerRect.GetSize();
    TextLayout::Shape shape{std::max(room.x - gutter_, px(60)), model.settings.wrapsCode};
    for (const auto& [line, note] : content.notes)
        shape.noteWidths[line] = note.width;
    if (std::exchange(foldedIn_, &content.buffer) != &content.buffer) {
        folds_ = {};
        layout_ = {};
        folds_.foldDeclarations(content.buffer.text());
    }
    if (revealed_)
        folds_.reveal(content.buffer, *revealed_);
    layout_.update(content.buffer, shape, folds_);
    const ImVec2 extent(shape.wraps ? 0 : gutter_ + layout_.widest() + px(24),
                        rowHeight_ * static_cast<float>(layout_.slots() + 4));
    ImGui::InvisibleButton("text", ImMax(ImMax(room, extent), {1, 1}));
    mark(model, "editor");
    // The key that gave it the focus, such as Enter in a box, is not also the editor's.
    const bool hadFocus = focused_;
    updateFocus(ImGui::GetItemID());
    const std::uint64_t revision = content.buffer.revision();
    takeMouse(content, outcome);
    if (content.buffer.revision() == revision)
        keepInPass(content.buffer);
    layout_.update(content.buffer, shape, folds_);
    const std::uint64_t dragged = content.buffer.revision();
    if (focused_) {
        model.choices.focusedControl.clear();
        if (hadFocus || !ImGui::GetIO().InputQueueCharacters.empty())
            takeKeys(content, outcome);
    }
    layout_.update(content.buffer, shape, folds_);
    if (content.buffer.revision() != revision)
        outcome.hovered.reset();
    if (content.buffer.revision() != dragged)
        draggable_.reset();
    outcome.rested = (outcome.hovered || outcome.hoveredNote || outcome.hoveredEye) && isPointerResting(model);
    findMarks(content);

    const std::size_t caret = content.buffer.selection().caret;
    // The list of errors takes room from the bottom, where the caret may be.
    const float caretTop = cornerAt(caret).y - origin_.y - ImGui::GetScrollY();
    top_ = ImGui::GetWindowPos().y;
    const float heightBefore = std::exchange(height_, ImGui::GetWindowHeight());
    if (focused_ && height_ < heightBefore && caretTop > 0 && caretTop < heightBefore)
        reveal(caret);
    if (revealed_)
        model.wakeAt(model.now); // scrolling takes effect in the next frame
    scrollToRevealed();
    paint(model, content);
    if (pointedLine_ && layout_.holds(content.buffer.lineEnd(*pointedLine_))) {
        const ImVec2 top = cornerOf(layout_.rowOf(content.buffer.lineEnd(*pointedLine_)));
        model.onScreen.landmarks["pointed-line"] = {top.x, top.y, top.x, top.y + rowHeight_};
    }
    if (focused_)
        paintCaret(model, caret);
    ImGui::PopFont();
    ImGui::EndChild();
    ImGui::PopID();
    return outcome;
}

void Editor::findMarks(const Content& content) {
    const std::string& text = content.buffer.text();
    matches_ = text::findAll(text, content.sought);
    uses_.clear();
    if (!content.usedName.empty())
        for (const glsl::Lexeme& lexeme : glsl::lex(text))
            if (lexeme.text == content.usedName)
                uses_.push_back(lexeme.text.data() - text.data());
    pointedLine_.reset();
    if (const std::size_t at = text.find(content.pointedAt); !content.pointedAt.empty() && at != std::string::npos)
        pointedLine_ = content.buffer.lineOf(at);
    if (const std::size_t caret = content.buffer.selection().caret;
        bracketsFor_.second != caret || bracketsFor_.first != text) {
        bracketsFor_ = {text, caret};
        brackets_ = text::matchBrackets(text, caret);
    }
}

void Editor::updateFocus(ImGuiID id) {
    ImGuiContext& gui = *ImGui::GetCurrentContext();
    if (std::exchange(focusRequested_, false)) {
        ImGui::ClearActiveID();
        ImGui::SetWindowFocus();
        focused_ = true;
    } else if (ImGui::IsMouseClicked(0)) {
        focused_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    }
    const bool typingElsewhere = gui.ActiveId != 0 && gui.ActiveId != id && gui.ActiveId == gui.InputTextState.ID;
    if (typingElsewhere || ImGui::GetTopMostPopupModal() != nullptr)
        focused_ = false;
}

void Editor::scrollToRevealed() {
    if (revealed_ && !layout_.holds(*revealed_))
        revealed_.reset();
    if (!revealed_)
        return;
    const auto [x, top] = cornerAt(*revealed_) - origin_;
    const float width = ImGui::GetCurrentWindow()->InnerRect.GetWidth() - gutter_;
    ImGui::SetScrollX(x < width - px(24) ? 0 : std::max(std::min(ImGui::GetScrollX(), x - px(40)), x + px(24) - width));
    const float view = ImGui::GetWindowHeight();
    const float scroll = ImGui::GetScrollY();
    const float nearest = std::max(std::min(scroll, top - rowHeight_), top + 2.5F * rowHeight_ - view);
    // After a jump, what is around the place matters too.
    ImGui::SetScrollY(std::abs(nearest - scroll) > 3 * rowHeight_ ? top - view / 2 : nearest);
    revealed_.reset();
}

ImVec2 Editor::cornerOf(int row) const {
    return origin_ + ImVec2(0, rowHeight_ * static_cast<float>(layout_.rows()[row].slot));
}

ImVec2 Editor::cornerAt(std::size_t offset) const {
    const int row = layout_.rowOf(offset);
    return cornerOf(row) + ImVec2(layout_.xOf(layout_.rows()[row], offset), 0);
}

// For the last row of a line.
ImVec2 Editor::noteCorner(const Content& content, int row) const {
    const TextLayout::Row& shape = layout_.rows()[row];
    if (!layout_.hasNoteBelow(row))
        return cornerOf(row) + ImVec2(layout_.xOf(shape, shape.end) + 1.5F * layout_.cellWidth(), 0);
    // Indented like the rest of a wrapped line, as far as it can be.
    const float indent =
        cornerAt(text::offsetAt(content.buffer, shape.line + 1, 0)).x - origin_.x + 2 * layout_.cellWidth();
    const float spare = ImGui::GetCurrentWindow()->InnerRect.GetWidth() - gutter_ - content.notes.at(shape.line).width;
    return cornerOf(row) + ImVec2(ImGui::GetScrollX() + std::max(std::min(indent, spare), 0.0F), rowHeight_);
}

} // namespace ui
