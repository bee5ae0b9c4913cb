#include "ui/editor.hpp"

#include "text/navigation.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {

Editor::Outcome Editor::draw(Model& model, const Content& content, ImVec2 size) {
    Outcome outcome;
    ImGui::PushID(&content.buffer); // each text keeps its own scroll position
    ImGui::BeginChild("editor", size, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar | ImGuiWindowFlags_NoNav);
    ImGui::PushFont(model.fonts.code, textSize);
    rowHeight_ = std::round(ImGui::GetFontSize() * 1.2F);
    gutter_ = std::round(widthOf(std::to_string(std::max(content.buffer.lineCount(), 99))) + px(22));
    origin_ = ImGui::GetCursorScreenPos() + ImVec2(gutter_, px(4));
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float textWidth = std::max(room.x - gutter_ - px(6), px(60));
    layout_.update(content.buffer, textWidth);

    const float height = rowHeight_ * static_cast<float>(layout_.rows().size() + 4);
    ImGui::InvisibleButton("text", ImMax(ImVec2(room.x, std::max(height, ImGui::GetWindowHeight())), {1, 1}));
    mark(model, "editor");
    updateFocus(ImGui::GetItemID());
    const std::uint64_t revision = content.buffer.revision();
    takeMouse(content, outcome);
    layout_.update(content.buffer, textWidth);
    const std::uint64_t dragged = content.buffer.revision();
    if (focused_)
        takeKeys(content);
    layout_.update(content.buffer, textWidth);
    if (content.buffer.revision() != revision)
        outcome.hovered.reset();
    if (content.buffer.revision() != dragged)
        draggable_.reset();
    outcome.rested = outcome.hovered && isPointerResting(model);
    findMarks(content);

    const std::size_t caret = content.buffer.selection().caret;
    // The list of errors takes room from the bottom, where the caret may be.
    const float caretTop = rowHeight_ * static_cast<float>(layout_.rowOf(caret)) - ImGui::GetScrollY();
    const float heightBefore = std::exchange(height_, ImGui::GetWindowHeight());
    if (focused_ && height_ < heightBefore && caretTop > 0 && caretTop < heightBefore)
        reveal(caret);
    if (revealed_)
        model.wakeAt(model.now); // scrolling takes effect in the next frame
    scrollToRevealed();
    paint(content);
    if (pointedLine_) {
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
    if (!revealed_)
        return;
    const float top = rowHeight_ * static_cast<float>(layout_.rowOf(*revealed_));
    const float view = ImGui::GetWindowHeight();
    const float scroll = ImGui::GetScrollY();
    const float nearest = std::max(std::min(scroll, top - rowHeight_), top + 2.5F * rowHeight_ - view);
    // After a jump, what is around the place matters too.
    ImGui::SetScrollY(std::abs(nearest - scroll) > 3 * rowHeight_ ? top - view / 2 : nearest);
    revealed_.reset();
}

ImVec2 Editor::cornerOf(int row) const {
    return origin_ + ImVec2(0, rowHeight_ * static_cast<float>(row));
}

void Editor::paint(const Content& content) const {
    const int first = std::max(static_cast<int>(ImGui::GetScrollY() / rowHeight_) - 1, 0);
    const int count = static_cast<int>(ImGui::GetWindowHeight() / rowHeight_) + 3;
    for (int row = first; row < std::min<int>(first + count, std::ssize(layout_.rows())); ++row)
        paintRow(content, row);
}

// It does not blink, so that a still window never wakes.
void Editor::paintCaret(Model& model, std::size_t caret) const {
    const int row = layout_.rowOf(caret);
    const ImVec2 top = cornerOf(row) + ImVec2(layout_.xOf(layout_.rows()[row], caret), 0);
    ImGui::GetWindowDrawList()->AddRectFilled(top - px(1, 0), top + ImVec2(px(1), rowHeight_), color::accent);
    model.onScreen.landmarks["caret"] = {top.x, top.y, top.x, top.y + rowHeight_};
    ImGuiPlatformImeData& inputMethod = ImGui::GetCurrentContext()->PlatformImeData;
    inputMethod.WantVisible = inputMethod.WantTextInput = true;
    inputMethod.InputPos = top;
    inputMethod.InputLineHeight = rowHeight_;
}

void Editor::paintSpan(int row, std::size_t first, std::size_t last, ImU32 color) const {
    const TextLayout::Row& shape = layout_.rows()[row];
    if (first >= last || last <= shape.start || first > shape.end)
        return;
    const float lineBreak = last > shape.end ? layout_.cellWidth() / 2 : 0;
    ImGui::GetWindowDrawList()->AddRectFilled(cornerOf(row) + ImVec2(layout_.xOf(shape, first), 0),
                                              cornerOf(row) + ImVec2(layout_.xOf(shape, last) + lineBreak, rowHeight_),
                                              color);
}

void Editor::paintRow(const Content& content, int index) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const TextLayout::Row& row = layout_.rows()[index];
    const text::Selection selection = content.buffer.selection();
    const ImVec2 corner = cornerOf(index);
    const bool hasCaret = focused_ && content.buffer.lineOf(selection.caret) == row.line;

    ImU32 tint = pointedLine_ == row.line ? color::accent : 0;
    for (const glsl::Diagnostic& diagnostic : content.diagnostics)
        if (diagnostic.line == row.line + 1 && tint != color::error)
            tint = diagnostic.isError ? color::error : color::warning;
    const ImVec2 left = corner - ImVec2(gutter_, 0);
    if (tint != 0 || hasCaret)
        canvas.AddRectFilled(left, left + ImVec2(ImGui::GetWindowWidth(), rowHeight_),
                             tint != 0 ? color::faded(tint, 36) : color::raised);
    if (tint != 0)
        canvas.AddRectFilled(left, left + ImVec2(px(3), rowHeight_), tint);

    const std::size_t earliest = row.start - std::min(row.start, content.sought.size());
    for (auto match = std::ranges::lower_bound(matches_, earliest); match != matches_.end() && *match < row.end;
         ++match)
        paintSpan(index, *match, *match + content.sought.size(), color::faded(color::warning, 60));
    paintSpan(index, selection.first(), selection.last(), color::faded(color::blue, focused_ ? 84 : 56));
    if (brackets_ && focused_)
        for (const std::size_t bracket : {brackets_->first, brackets_->second})
            paintSpan(index, bracket, bracket + 1, color::faded(color::dim, 90));
    if (draggable_)
        paintSpan(index, draggable_->first(), draggable_->last(), color::faded(color::accent, 70));

    const ImVec2 textCorner = corner + ImVec2(0, std::floor((rowHeight_ - ImGui::GetFontSize()) / 2));
    if (row.startsLine) {
        const std::string number = std::to_string(row.line + 1);
        drawText(textCorner - ImVec2(widthOf(number) + px(12), 0), number,
                 tint != 0  ? tint
                 : hasCaret ? color::dim
                            : color::faint);
    }
    layout_.draw(row, textCorner);
}

} // namespace ui
