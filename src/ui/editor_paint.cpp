#include "ui/editor.hpp"
#include "ui/widgets.hpp"

#include <imgui_internal.h>

namespace ui {

void Editor::paint(Model& model, const Content& content) {
    const auto rowAt = [&](float y) { return layout_.rowAt(static_cast<int>(y / rowHeight_)); };
    const int first = std::max(rowAt(ImGui::GetScrollY()) - 1, 0);
    const int end =
        std::min<int>(rowAt(ImGui::GetScrollY() + ImGui::GetWindowHeight()) + 2, std::ssize(layout_.rows()));
    for (int row = first; row < end; ++row)
        paintGutter(model, content, row);
    const ImRect view = ImGui::GetCurrentWindow()->InnerRect;
    ImGui::PushClipRect(view.Min + ImVec2(gutter_ - px(2), 0), view.Max, true);
    for (int row = first; row < end; ++row) {
        paintRow(content, row);
        const TextLayout::Row& shape = layout_.rows()[row];
        if (content.notes.contains(shape.line) && shape.end == content.buffer.lineEnd(shape.line))
            paintNote(model, content, row);
        if (shape.hiddenDeclarations > 0)
            paintFoldedDeclarations(model, row);
    }
    ImGui::PopClipRect();
}

// It does not blink, so that a still window never wakes.
void Editor::paintCaret(Model& model, std::size_t caret) const {
    const ImVec2 top = cornerAt(caret);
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

ImU32 Editor::tintOf(const Content& content, int line) const {
    ImU32 tint = pointedLine_ == line || content.watchedLine == line ? color::accent : 0;
    if (const auto use = std::ranges::lower_bound(uses_, content.buffer.lineStart(line));
        use != uses_.end() && *use < content.buffer.lineEnd(line))
        tint = color::blue;
    for (const glsl::Diagnostic& diagnostic : content.diagnostics)
        if (diagnostic.line == line + 1 && tint != color::error)
            tint = diagnostic.isError ? color::error : color::warning;
    return tint;
}

// With the row's background, which runs under it.
void Editor::paintGutter(Model& model, const Content& content, int index) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const TextLayout::Row& row = layout_.rows()[index];
    const bool hasCaret = focused_ && content.buffer.lineOf(content.buffer.selection().caret) == row.line;
    const ImU32 tint = tintOf(content, row.line);
    const ImVec2 left(ImGui::GetWindowPos().x, cornerOf(index).y);
    if (tint != 0 || hasCaret)
        canvas.AddRectFilled(left, left + ImVec2(ImGui::GetWindowWidth(), rowHeight_),
                             tint != 0 ? color::faded(tint, 36) : color::raised);
    if (tint != 0)
        canvas.AddRectFilled(left, left + ImVec2(px(2), rowHeight_), tint);
    if (!row.startsLine)
        return;
    if (tint == color::blue)
        model.onScreen.landmarks[base::format("use/{}", row.line + 1)] = {left.x, left.y, left.x + gutter_,
                                                                          left.y + rowHeight_};
    const std::string number = std::to_string(row.line + 1);
    drawText(left + ImVec2(gutter_ - widthOf(number) - px(12), std::floor((rowHeight_ - ImGui::GetFontSize()) / 2)),
             number,
             tint != 0  ? tint
             : hasCaret ? color::dim
                        : color::faint);

    const auto mark = [&](const char* kind, Icon icon, float x, ImU32 ink) {
        const ImVec2 centre = left + ImVec2(x, std::floor(rowHeight_ / 2));
        drawIcon(icon, centre, ink);
        model.onScreen.landmarks[base::format("{}/{}", kind, number)] = {centre.x - 1, centre.y - 1, centre.x + 1,
                                                                         centre.y + 1};
    };
    const bool isHovered =
        hoveredRow_ >= 0 && hoveredRow_ < std::ssize(layout_.rows()) && layout_.rows()[hoveredRow_].line == row.line;
    const std::string_view text = content.buffer.line(row.line);
    if (content.watchedLine == row.line)
        mark("eye", Icon::Eye, px(9.5F), color::accent);
    else if (content.offersVariables && (isHovered || hasCaret) && !text::variableOf(text).empty())
        mark("eye", Icon::Eye, px(9.5F), isHovered ? color::text : color::faint);
    if (layout_.rows()[layout_.rowOf(content.buffer.lineEnd(row.line))].hidesBlock)
        mark("fold", Icon::Right, gutter_ - px(6), color::accent);
    else if (hoveredRow_ >= 0 && ImGui::GetMousePos().x < left.x + gutter_ && canFold(content, row.line))
        mark("fold", Icon::Down, gutter_ - px(6), isHovered ? color::text : color::faint);
}

void Editor::paintRow(const Content& content, int index) {
    const TextLayout::Row& row = layout_.rows()[index];
    const text::Selection selection = content.buffer.selection();
    const std::size_t length = content.sought.wanted.size();
    for (auto match = std::ranges::lower_bound(matches_, row.start - std::min(row.start, length));
         match != matches_.end() && *match < row.end; ++match)
        paintSpan(index, *match, *match + length, color::faded(color::warning, 60));
    for (const std::size_t use : uses_)
        paintSpan(index, use, use + content.usedName.size(), color::faded(color::blue, 70));
    paintSpan(index, selection.first(), selection.last(), color::faded(color::blue, focused_ ? 84 : 56));
    if (brackets_ && focused_)
        for (const std::size_t bracket : {brackets_->first, brackets_->second})
            paintSpan(index, bracket, bracket + 1, color::faded(color::dim, 90));
    if (draggable_)
        paintSpan(index, draggable_->first(), draggable_->last(), color::faded(color::accent, 70));

    const ImVec2 corner = cornerOf(index) + ImVec2(0, std::floor((rowHeight_ - ImGui::GetFontSize()) / 2));
    layout_.draw(row, corner);
    if (row.hidesBlock && row.hiddenDeclarations == 0 && !content.notes.contains(row.line))
        drawText(corner + ImVec2(layout_.xOf(row, row.end) + px(4), 0), "…", color::accent);
}

void Editor::paintFoldedDeclarations(Model& model, int row) const {
    ImGui::PushFont(model.fonts.text, smallSize);
    const std::string text =
        model.tr.format("{} more declarations: click to show", layout_.rows()[row].hiddenDeclarations);
    const ImVec2 corner = cornerOf(row) + ImVec2(0, rowHeight_);
    const ImVec2 end = corner + ImVec2(widthOf(text) + px(12), rowHeight_);
    ImGui::GetWindowDrawList()->AddRectFilled(corner + px(0, 1), end, color::control, px(3));
    drawText(corner + ImVec2(px(6), std::ceil((rowHeight_ - ImGui::GetFontSize()) / 2)), text, color::dim);
    model.onScreen.landmarks["declarations"] = {corner.x, corner.y, end.x, end.y};
    ImGui::PopFont();
}

void Editor::paintNote(Model& model, const Content& content, int row) const {
    ImGui::PushFont(model.fonts.text, smallSize);
    const ImVec2 corner = noteCorner(content, row);
    const std::string text = fitted(content.notes.at(layout_.rows()[row].line).text,
                                    ImGui::GetCurrentWindow()->InnerRect.Max.x - corner.x - px(10));
    const ImVec2 end = corner + ImVec2(widthOf(text) + px(8), rowHeight_ - px(1));
    ImGui::GetWindowDrawList()->AddRectFilled(corner + px(0, 1), end, color::faded(color::good, 26), px(3));
    drawText(corner + ImVec2(px(4), std::floor((rowHeight_ - ImGui::GetFontSize()) / 2)), text, color::good);
    model.onScreen.landmarks[base::format("note/{}", layout_.rows()[row].line + 1)] = {corner.x, corner.y, end.x,
                                                                                       end.y};
    ImGui::PopFont();
}

} // namespace ui
