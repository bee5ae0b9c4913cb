#include "sketch/shadertoy.hpp"
#include "text/editing.hpp"
#include "text/navigation.hpp"
#include "text/passes.hpp"
#include "ui/editor.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {
namespace {

using text::Selection;
using text::TextBuffer;

bool chord(ImGuiKeyChord keys) {
    return ImGui::IsKeyChordPressed(keys, ImGuiInputFlags_Repeat);
}

void takeClipboardKeys(TextBuffer& buffer, bool readOnly, Editor::Outcome& outcome) {
    const bool cut = chord(ImGuiMod_Ctrl | ImGuiKey_X);
    if (cut || chord(ImGuiMod_Ctrl | ImGuiKey_C) || chord(ImGuiMod_Ctrl | ImGuiKey_Insert)) {
        const Selection taken = buffer.selection().empty() ? wholeLines(buffer) : buffer.selection();
        ImGui::SetClipboardText(std::string(buffer.slice(taken.first(), taken.last())).c_str());
        if (cut && !readOnly)
            buffer.replace(taken.first(), taken.last(), {});
    }
    const bool pastes = !readOnly && (chord(ImGuiMod_Ctrl | ImGuiKey_V) || chord(ImGuiMod_Shift | ImGuiKey_Insert));
    const char* pasted = pastes ? ImGui::GetClipboardText() : nullptr;
    outcome.pastedJson = pasted != nullptr && sketch::looksLikeShadertoyJson(pasted);
    if (pasted != nullptr && !outcome.pastedJson)
        text::paste(buffer, pasted);
}

bool takeCharacters(TextBuffer& buffer) {
    ImGuiIO& input = ImGui::GetIO();
    const std::uint64_t before = buffer.revision();
    // Some layouts type characters with Ctrl+Alt. X11 also sends one for Alt+Z, which is a shortcut.
    if ((!input.KeyCtrl || input.KeyAlt) && !(input.KeyMods == ImGuiMod_Alt && ImGui::IsKeyDown(ImGuiKey_Z)))
        for (const ImWchar character : input.InputQueueCharacters)
            if (character >= ' ' && character != 0x7F)
                text::type(buffer, base::encodeCharacter(character));
    input.InputQueueCharacters.clear();
    return buffer.revision() != before;
}

void takeEditingKeys(TextBuffer& buffer, Selection pass) {
    const ImGuiIO& input = ImGui::GetIO();
    const std::size_t caret = buffer.selection().caret;
    const bool isAtStart = buffer.selection().empty() && caret == pass.first();
    if (!input.KeyCtrl && (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter)))
        breakLine(buffer);
    else if (chord(ImGuiMod_Ctrl | ImGuiKey_Backspace))
        eraseTo(buffer, std::max(text::wordBack(buffer.text(), caret), pass.first()));
    else if (ImGui::IsKeyPressed(ImGuiKey_Backspace) && !isAtStart)
        backspace(buffer);
    else if (ImGui::IsKeyPressed(ImGuiKey_Delete))
        eraseTo(buffer,
                std::min((input.KeyCtrl ? text::wordForward : text::stepForward)(buffer.text(), caret), pass.last()));
    else if (chord(ImGuiKey_Tab))
        indent(buffer);
    else if (chord(ImGuiMod_Shift | ImGuiKey_Tab))
        outdent(buffer);
    else if (chord(ImGuiMod_Ctrl | ImGuiKey_D))
        duplicateLines(buffer);
}

// Where a key that moves along the text would take the caret.
std::optional<std::size_t> sidewaysTarget(const TextBuffer& buffer) {
    const ImGuiIO& input = ImGui::GetIO();
    const Selection selection = buffer.selection();
    const bool collapses = !selection.empty() && !input.KeyShift;
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow))
        return collapses ? selection.first()
                         : (input.KeyCtrl ? text::wordBack : text::stepBack)(buffer.text(), selection.caret);
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow))
        return collapses ? selection.last()
                         : (input.KeyCtrl ? text::wordForward : text::stepForward)(buffer.text(), selection.caret);
    if (ImGui::IsKeyPressed(ImGuiKey_Home))
        return input.KeyCtrl ? 0 : smartHome(buffer, selection.caret);
    if (ImGui::IsKeyPressed(ImGuiKey_End))
        return input.KeyCtrl ? buffer.text().size() : buffer.lineEnd(buffer.lineOf(selection.caret));
    return std::nullopt;
}

} // namespace

void Editor::takeKeys(const Content& content, Outcome& outcome) {
    TextBuffer& buffer = content.buffer;
    // Tab must not take the focus to another widget.
    ImGui::SetKeyOwner(ImGuiKey_Tab, ImGui::GetItemID());
    const std::pair before(buffer.revision(), buffer.selection());
    if (!ImGui::GetIO().InputQueueCharacters.empty() || !content.takeKey || !content.takeKey()) {
        moveCaret(buffer);
        keepInPass(buffer);
        // Without the lines that name the pass and its inputs, so that pasted code takes the place of the code alone.
        if (chord(ImGuiMod_Ctrl | ImGuiKey_A))
            buffer.select({layout_.pass().last(), codeStartOf(buffer, layout_.pass())});
        takeClipboardKeys(buffer, content.readOnly, outcome);
        if (!content.readOnly) {
            outcome.typed = takeCharacters(buffer);
            takeEditingKeys(buffer, buffer.revision() == before.first
                                        ? layout_.pass()
                                        : text::passAround(buffer.text(), buffer.selection().caret));
        }
    }
    if (buffer.revision() != before.first)
        columnX_.reset();
    if (std::pair(buffer.revision(), buffer.selection()) != before)
        reveal(buffer.selection().caret);
}

void Editor::keepInPass(TextBuffer& buffer) const {
    const auto inside = [pass = layout_.pass()](std::size_t offset) {
        return std::clamp(offset, pass.first(), pass.last());
    };
    if (const Selection kept{inside(buffer.selection().anchor), inside(buffer.selection().caret)};
        kept != buffer.selection())
        buffer.select(kept);
}

void Editor::moveCaret(TextBuffer& buffer) {
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key) ? 1 : 0; };
    const int page = std::max(static_cast<int>(ImGui::GetWindowHeight() / rowHeight_) - 2, 1);
    const int rows = pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow) +
                     page * (pressed(ImGuiKey_PageDown) - pressed(ImGuiKey_PageUp));
    const Selection selection = buffer.selection();
    std::optional<std::size_t> target = sidewaysTarget(buffer);
    if (target) {
        columnX_.reset();
    } else if (rows != 0) {
        const int row = layout_.rowOf(selection.caret);
        columnX_ = columnX_.value_or(layout_.xOf(layout_.rows()[row], selection.caret));
        target = layout_.offsetAt(row + rows, *columnX_);
    }
    if (target)
        buffer.select({ImGui::GetIO().KeyShift ? selection.anchor : *target, *target});
}

bool Editor::dragNumber(const Content& content, std::size_t offset, Outcome& outcome) {
    TextBuffer& buffer = content.buffer;
    if (!ImGui::IsItemActive() || (numberDrag_ && numberDrag_->revision != buffer.revision()))
        numberDrag_.reset();
    const bool offered = ImGui::GetIO().KeyAlt && ImGui::IsItemHovered() && !content.readOnly;
    draggable_ = offered ? text::numberAt(buffer.text(), offset) : std::nullopt;
    if (draggable_ && ImGui::IsItemActivated()) {
        numberDrag_ = {*draggable_, std::string(buffer.slice(draggable_->anchor, draggable_->caret)),
                       ImGui::GetMousePos().x, buffer.revision()};
        buffer.endRun();
    }
    if (numberDrag_ && ImGui::IsMousePosValid()) {
        Selection& span = numberDrag_->span;
        std::string text = text::nudgeNumber(numberDrag_->literal,
                                             static_cast<int>((ImGui::GetMousePos().x - numberDrag_->startX) / px(2)));
        if (text.starts_with('-') && buffer.slice(0, span.anchor).ends_with('-'))
            text.insert(0, " "); // two minus signs together would be a decrement
        outcome.draggedNumber = text != buffer.slice(span.anchor, span.caret);
        buffer.replace(span.anchor, span.caret, text, TextBuffer::Run::Adjusting);
        span.caret = span.anchor + text.size();
        numberDrag_->revision = buffer.revision();
        draggable_ = span;
    }
    if (draggable_)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    return numberDrag_.has_value();
}

bool Editor::canFold(const Content& content, int line) {
    const std::string_view text = content.buffer.line(line);
    const auto declarations =
        base::trim(text).starts_with("uniform") ? text::declarationsIn(content.buffer.text()) : std::nullopt;
    return declarations ? content.buffer.lineOf(declarations->open) == line : text::opensBlock(text);
}

// The eye and the fold mark before a line, and the note after it. True if the pointer is on one.
bool Editor::takeMargins(const Content& content, Outcome& outcome) {
    if (hoveredRow_ < 0 || hoveredRow_ >= std::ssize(layout_.rows()) ||
        (ImGui::IsItemActive() && !ImGui::IsItemActivated()))
        return false;
    const TextLayout::Row& row = layout_.rows()[hoveredRow_];
    const std::string_view line = content.buffer.line(row.line);
    const ImVec2 pointer = ImGui::GetMousePos();
    const float x = pointer.x - ImGui::GetWindowPos().x;
    const bool isPressed = ImGui::IsItemActivated();
    const auto note = content.notes.find(row.line);
    if (x < gutter_ - px(12) && row.startsLine &&
        (content.watchedLine == row.line || (content.offersVariables && !text::variableOf(line).empty()))) {
        outcome.hoveredEye = row.line;
    } else if ((row.hiddenDeclarations > 0 && pointer.y >= cornerOf(hoveredRow_).y + rowHeight_) ||
               (x >= gutter_ - px(12) && x < gutter_ && row.startsLine &&
                (row.hidesBlock || canFold(content, row.line)))) {
        if (isPressed)
            folds_.toggle(content.buffer, row.line);
    } else if (note != content.notes.end() && row.end == content.buffer.lineEnd(row.line) &&
               ImRect(noteCorner(content, hoveredRow_),
                      noteCorner(content, hoveredRow_) + ImVec2(note->second.width, rowHeight_))
                   .Contains(pointer)) {
        outcome.hoveredNote = row.line;
    } else {
        return false;
    }
    outcome.clickedMargin = isPressed;
    pressedMargin_ = pressedMargin_ || isPressed;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return true;
}

void Editor::takeMouse(const Content& content, Outcome& outcome) {
    TextBuffer& buffer = content.buffer;
    const ImGuiIO& input = ImGui::GetIO();
    draggable_.reset();
    hoveredRow_ = -1;
    pressedMargin_ = pressedMargin_ && ImGui::IsItemActive();
    if (!ImGui::IsMousePosValid())
        return;
    const ImVec2 pointer = input.MousePos - origin_;
    const int row = layout_.rowAt(static_cast<int>(std::floor(pointer.y / rowHeight_)));
    const std::size_t offset = layout_.offsetAt(row, pointer.x);
    hoveredRow_ = ImGui::IsItemHovered() ? row : -1;
    if (takeMargins(content, outcome) || pressedMargin_)
        return;
    if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
        const TextLayout::Row& nearest = layout_.rows()[layout_.rowOf(offset)];
        if (row == layout_.rowOf(offset) && pointer.x >= 0 && pointer.x <= layout_.xOf(nearest, nearest.end) &&
            input.MousePos.y < cornerOf(row).y + rowHeight_)
            outcome.hovered = offset;
    }
    if (dragNumber(content, offset, outcome) || !ImGui::IsItemActive())
        return;

    columnX_.reset();
    const int clicks = input.MouseClickedLastCount[0];
    if (ImGui::IsItemActivated()) {
        outcome.followed = input.KeyCtrl;
        buffer.select({input.KeyShift ? buffer.selection().anchor : offset, offset});
        if (clicks > 1)
            buffer.select(clicks == 2 ? text::wordAt(buffer.text(), offset) : wholeLines(buffer));
    } else if (clicks == 1 && ImGui::IsMouseDragging(0, px(2))) {
        buffer.select({buffer.selection().anchor, offset});
        const float top = ImGui::GetWindowPos().y;
        if (input.MousePos.y < top || input.MousePos.y > top + ImGui::GetWindowHeight())
            reveal(offset);
    }
}

} // namespace ui
