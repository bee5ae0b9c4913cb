#include "ui/typing_help.hpp"

#include "ui/code_help.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <imgui_internal.h>

namespace ui {
namespace {

constexpr int rowsShown = 8;

// It never takes the keyboard from the editor, and stays on the screen. `above` puts its bottom at the place.
bool beginFloating(const char* id, ImVec2 place, bool above, ImGuiWindowFlags flags) {
    const ImGuiWindow* last = ImGui::FindWindowByName(id);
    const float width = last != nullptr ? last->Size.x : px(300);
    ImGui::SetNextWindowPos({std::max(std::min(place.x, ImGui::GetIO().DisplaySize.x - width - px(4)), 0.0F), place.y},
                            ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 5));
    const bool isVisible = ImGui::Begin(id, nullptr,
                                        flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                                            ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                                            ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    return isVisible;
}

} // namespace

void TypingHelp::takeEscape(Model& model) {
    if (!completion_.suggestions.empty() && model.takeEscape())
        completion_ = {};
    else if (call_ && model.takeEscape())
        call_.reset();
}

bool TypingHelp::takeKey(text::TextBuffer& buffer) {
    const auto count = static_cast<int>(completion_.suggestions.size());
    if (count == 0 || ImGui::GetIO().KeyMods != 0 || seen_ != std::pair(buffer.revision(), buffer.selection()))
        return false;
    if (const int step =
            (ImGui::IsKeyPressed(ImGuiKey_DownArrow) ? 1 : 0) - (ImGui::IsKeyPressed(ImGuiKey_UpArrow) ? 1 : 0)) {
        chosen_ = (chosen_ + step + count) % count;
        hasMoved_ = true;
        return true;
    }
    const bool enters = ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter);
    const bool accepts =
        (ImGui::IsKeyPressed(ImGuiKey_Tab) && (completion_.isWordUnfinished || hasMoved_)) || (enters && hasMoved_);
    if (accepts)
        accept(buffer, chosen_);
    return accepts;
}

void TypingHelp::accept(text::TextBuffer& buffer, int index) {
    text::accept(buffer, completion_.replaced, completion_.suggestions[index]);
    completion_ = {};
}

void TypingHelp::follow(const Model& model, const text::TextBuffer& buffer, bool typed, bool isAsked) {
    const text::Selection selection = buffer.selection();
    const auto before = std::exchange(seen_, {buffer.revision(), selection});
    if (before == seen_ && !isAsked)
        return;
    const std::string& code = buffer.text();
    const char last = selection.caret > 0 ? code[selection.caret - 1] : ' ';
    const bool goesOn = !completion_.suggestions.empty() && before.first != seen_.first &&
                        selection.caret > completion_.replaced.first() && selection.caret < completion_.replaced.last();
    const bool completes =
        selection.empty() &&
        (isAsked || goesOn ||
         (typed && (std::isalnum(static_cast<unsigned char>(last)) != 0 || std::string_view("_.!</ ").contains(last))));
    call_ = selection.empty() && (call_ || typed || isAsked) ? text::callAround(code, selection.caret) : std::nullopt;
    completion_ = {};
    chosen_ = 0;
    hasMoved_ = false;
    if (!completes && !call_)
        return;
    const auto& shader = model.document().latest();
    names_.emplace(code, selection.caret,
                   shader ? std::span(shader->files).subspan(1) : std::span<const glsl::SourceFile>());
    if (completes)
        completion_ = text::complete(code, selection.caret, *names_, isAsked);
    hasMoved_ = isAsked;
}

void TypingHelp::draw(Model& model, text::TextBuffer& buffer, Editor& editor, bool typed) {
    const bool isAsked = model.commands.take<command::Complete>().has_value();
    if (isAsked)
        editor.focus();
    else if (!editor.hasFocus() && !isListHovered_)
        *this = {};
    follow(model, buffer, typed, isAsked);
    isListHovered_ = false;
    if (!editor.shows(buffer.selection().caret))
        return;
    if (call_)
        callHelp(model, editor, buffer.selection().caret);
    if (!completion_.suggestions.empty())
        list(model, buffer, editor);
}

void TypingHelp::list(Model& model, text::TextBuffer& buffer, Editor& editor) {
    const std::vector<text::Suggestion>& all = completion_.suggestions;
    const ImVec2 word = editor.cornerAt(completion_.replaced.first()) - px(12, 0);
    const bool above = word.y + px(280) > ImGui::GetIO().DisplaySize.y;
    const int first = std::max(chosen_ + 1 - rowsShown, 0);
    std::optional<int> clicked;
    if (beginFloating("completions", word + ImVec2(0, above ? 0 : editor.rowHeight()), above, 0)) {
        const ImVec2 size = px(300, 20);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        for (int i = first; i < std::min<int>(first + rowsShown, std::ssize(all)); ++i) {
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            if (ImGui::InvisibleButton(std::to_string(i).c_str(), size, ImGuiButtonFlags_PressedOnClick))
                clicked = i;
            mark(model, "completion/" + all[i].name);
            if (i == chosen_ || ImGui::IsItemHovered())
                ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size,
                                                          i == chosen_ ? color::hovered : color::control, px(3));
            ImGui::PushFont(model.fonts.code, textSize);
            const std::string name = fitted(all[i].name, size.x - px(12));
            drawText(corner + px(6, 2), name, i == chosen_ ? color::accent : color::text);
            const float left = size.x - widthOf(name) - px(24);
            ImGui::PopFont();
            ImGui::PushFont(nullptr, smallSize);
            const std::string detail = left > px(20) ? fitted(all[i].detail, left) : "";
            drawText(corner + ImVec2(std::floor(size.x - widthOf(detail) - px(6)), px(3)), detail, color::dim);
            ImGui::PopFont();
        }
        ImGui::PopStyleVar();
        ImGui::Dummy({0, 0});
        ImGui::Indent(px(6));
        ImGui::PushFont(nullptr, smallSize);
        const text::Suggestion& chosen = all[chosen_];
        const bool isMember = buffer.slice(0, completion_.replaced.first()).ends_with('.');
        if (const auto meanings = names_->meaningsOf(chosen.name);
            !meanings.empty() && !isMember && chosen.text.empty() && !summaryOf(model, meanings[0]).empty())
            paragraph(summaryOf(model, meanings[0]), color::dim, size.x - px(12));
        const char* keys = completion_.isWordUnfinished || hasMoved_ ? model.tr("Tab takes it")
                                                                     : model.tr("Choose with the arrow keys");
        paragraph(chosen.needs.empty() ? keys : model.tr.format("Tab takes it, and adds {}", chosen.needs),
                  color::faint, size.x - px(12));
        ImGui::PopFont();
        ImGui::Unindent(px(6));
        isListHovered_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    }
    ImGui::End();
    if (clicked) {
        accept(buffer, *clicked);
        editor.focus();
    }
}

void TypingHelp::callHelp(Model& model, const Editor& editor, std::size_t caret) const {
    std::vector<reference::Definition> forms = names_->meaningsOf(call_->name);
    std::erase_if(forms, [](const reference::Definition& form) {
        return form.parts.empty() && form.kind != reference::Definition::Kind::Function;
    });
    const ImVec2 place(editor.cornerAt(call_->offset).x - px(6),
                       std::min(editor.cornerAt(call_->offset).y, editor.cornerAt(caret).y) - px(2));
    const bool listIsAbove = !completion_.suggestions.empty() && place.y + px(280) > ImGui::GetIO().DisplaySize.y;
    if (forms.empty() || listIsAbove)
        return;
    if (beginFloating("signature", place, true, ImGuiWindowFlags_NoInputs)) {
        for (reference::Definition& form : std::span(forms).first(std::min<std::size_t>(forms.size(), 4))) {
            form.kind = reference::Definition::Kind::Function; // a struct is made like a call
            signature(model, form, call_->argument);
        }
        explainT(model, forms[0]);
        mark(model, base::format("signature/{}/{}", call_->name, call_->argument));
    }
    ImGui::End();
}

} // namespace ui
