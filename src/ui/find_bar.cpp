#include "ui/find_bar.hpp"

#include "text/editing.hpp"
#include "ui/widgets.hpp"

#include <imgui_stdlib.h>

namespace ui {
namespace {

// True on Enter, which leaves the box the keyboard.
bool textBox(Model& model, const std::string& id, const char* hint, std::string& text) {
    const std::string before = text;
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - px(250), px(60)));
    ImGui::GetIO().ConfigInputTextEnterKeepActive = true;
    const bool entered = ImGui::InputTextWithHint(
        ("##" + id).c_str(), hint, &text, ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::GetIO().ConfigInputTextEnterKeepActive = false;
    mark(model, id);
    if (ImGui::IsKeyPressed(ImGuiKey_Escape))
        text = before; // the box would take its text back
    return entered || (ImGui::IsItemFocused() && ImGui::IsItemActive() && ImGui::IsKeyPressed(ImGuiKey_Enter));
}

void searchOption(Model& model, const char* id, const char* text, const char* help, bool& value) {
    ImGui::SameLine(0, px(2));
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(5));
    value = value != button(model, id, text, value ? Look::Selected : Look::Quiet);
    ImGui::PopStyleVar();
    tooltip(model, help);
}

} // namespace

void FindBar::draw(Model& model, text::TextBuffer& buffer, bool readOnly, Editor& editor) {
    if (const auto request = model.commands.take<command::OpenFind>()) {
        kind_ = request->kind;
        line_.clear();
        if (!buffer.selected().empty() && !buffer.selected().contains('\n'))
            search_.wanted = buffer.selected();
        ImGui::SetKeyboardFocusHere();
    }
    if (kind_ == Kind::Line)
        lineRow(model, buffer, editor);
    else if (kind_)
        findRow(model, buffer, editor);
    if (kind_ == Kind::Replace && !readOnly)
        replaceRow(model, buffer, editor);
}

void FindBar::closeButton(Model& model, Editor& editor) {
    alignRight(ImGui::GetFrameHeight() + px(12));
    if (iconButton(model, "find/close", Icon::Close, model.tr("Close")) || model.takeEscape()) {
        kind_.reset();
        editor.focus();
    }
}

void FindBar::findRow(Model& model, text::TextBuffer& buffer, Editor& editor) {
    const text::Search before = search_;
    const bool entered = textBox(model, "find", model.tr("Find"), search_.wanted) || ImGui::IsKeyPressed(ImGuiKey_F3);
    searchOption(model, "find/case", "aA", model.tr("Match upper and lower case"), search_.matchesCase);
    searchOption(model, "find/words", model.tr("Word"), model.tr("Whole words only"), search_.wholeWords);
    if (entered || search_ != before)
        findNext(buffer, editor, !entered ? 0 : ImGui::GetIO().KeyShift ? -1 : 1);
    ImGui::SameLine(0, px(2));
    if (iconButton(model, "find/previous", Icon::Up, model.tr("Previous match")))
        findNext(buffer, editor, -1);
    ImGui::SameLine(0, 0);
    if (iconButton(model, "find/next", Icon::Down, model.tr("Next match")))
        findNext(buffer, editor, 1);
    ImGui::SameLine();
    const std::vector<std::size_t> matches = text::findAll(buffer.text(), search_);
    const auto position = std::ranges::upper_bound(matches, buffer.selection().first()) - matches.begin();
    label(base::format("{} / {}", position, matches.size()),
          matches.empty() && !search_.wanted.empty() ? color::error : color::dim);
    closeButton(model, editor);
}

void FindBar::replaceRow(Model& model, text::TextBuffer& buffer, Editor& editor) {
    const bool entered = textBox(model, "replace", model.tr("Replace with"), replacement_);
    ImGui::SameLine();
    if (button(model, "replace/one", model.tr("Replace")) || entered) {
        const text::Selection selection = buffer.selection();
        if (buffer.selected().size() == search_.wanted.size() &&
            std::ranges::contains(text::findAll(buffer.text(), search_), selection.first()))
            buffer.replace(selection.first(), selection.last(), replacement_);
        findNext(buffer, editor, 0);
    }
    ImGui::SameLine();
    if (button(model, "replace/all", model.tr("Replace all"))) {
        model.say(base::message("Replaced {}. Ctrl+Z undoes this.", text::replaceAll(buffer, search_, replacement_)));
        editor.focus();
    }
}

void FindBar::lineRow(Model& model, text::TextBuffer& buffer, Editor& editor) {
    const bool entered = textBox(model, "line", model.tr("Go to line"), line_);
    const auto number = base::parseNumber(line_.substr(0, line_.find(':')));
    ImGui::SameLine();
    label(model.tr.format("1 to {}", buffer.lineCount()), number || line_.empty() ? color::dim : color::error);
    closeButton(model, editor);
    if (!entered || !number)
        return;
    const std::size_t offset =
        text::offsetAt(buffer, static_cast<int>(std::clamp<double>(*number, 1, buffer.lineCount())), 0);
    buffer.select({offset, offset});
    editor.reveal(offset);
    editor.focus();
    kind_.reset();
}

// A direction of 0 keeps the present match if it still is one.
void FindBar::findNext(text::TextBuffer& buffer, Editor& editor, int direction) const {
    const std::vector<std::size_t> matches = text::findAll(buffer.text(), search_);
    if (matches.empty())
        return;
    const std::size_t from = buffer.selection().first() + (direction > 0 && !buffer.selection().empty() ? 1 : 0);
    const auto index = std::ranges::lower_bound(matches, from) - matches.begin() - (direction < 0 ? 1 : 0);
    const std::size_t match = matches[(index + matches.size()) % matches.size()];
    buffer.select({match, match + search_.wanted.size()});
    editor.reveal(match);
}

} // namespace ui
