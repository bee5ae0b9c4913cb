#include "ui/code_panel.hpp"

#include "text/navigation.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <imgui_stdlib.h>

namespace ui {
namespace {

// The sketch itself comes first.
std::span<const glsl::SourceFile> filesOf(const sketch::Document& document) {
    return document.latest() ? document.latest()->files : std::span<const glsl::SourceFile>();
}

} // namespace

text::TextBuffer& CodePanel::shown(const Model& model) {
    return includedName_.empty() ? model.document().buffer : included_;
}

void CodePanel::showFile(const Model& model, const std::string& name) {
    const auto files = filesOf(model.document());
    const auto found = std::ranges::find(files, name, &glsl::SourceFile::name);
    includedName_ = found == files.end() || found == files.begin() ? "" : name;
    if (includedName_.empty())
        return;
    const std::string_view text =
        found->text.substr(found->text.starts_with(base::byteOrderMark) ? base::byteOrderMark.size() : 0);
    if (included_.text() != text)
        included_ = text::TextBuffer(std::string(text));
}

void CodePanel::goTo(Model& model, const std::string& file, int line, int column) {
    showFile(model, file);
    const std::size_t offset = offsetAt(shown(model), line, column);
    shown(model).select({offset, offset});
    editor_.reveal(offset);
    editor_.focus();
}

void CodePanel::takeRequests(Model& model) {
    const text::TextBuffer& sketch = model.document().buffer;
    const bool switched = model.hasSwitchedFrom(document_);
    const Commands& commands = model.commands;
    const bool needsSketch = switched || commands.isPending<command::RevealCaret>() ||
                             commands.isPending<command::RevealLine>() || commands.isPending<command::FocusEditor>();
    showFile(model, needsSketch ? "" : std::string(includedName_));
    if (model.commands.take<command::FocusEditor>())
        editor_.focus();
    if (model.commands.take<command::RevealCaret>())
        editor_.reveal(sketch.selection().caret);
    if (model.commands.take<command::RevealLine>() && !model.onScreen.pointedLine.empty() &&
        sketch.text().contains(model.onScreen.pointedLine))
        editor_.reveal(sketch.text().find(model.onScreen.pointedLine));
    model.onScreen.editsSketch = includedName_.empty();
}

void CodePanel::draw(Model& model) {
    takeRequests(model);
    sketch::Document& document = model.document();
    ImGui::Indent(px(12));
    if (!includedName_.empty())
        fileRow(model);
    findRow(model);
    ImGui::Unindent(px(12));

    Editor::Content content{shown(model), !includedName_.empty()};
    if (finding_)
        content.sought = wanted_;
    if (!content.readOnly)
        content.pointedAt = model.onScreen.pointedLine;
    const std::string file = includedName_.empty() ? document.origin().name : includedName_;
    std::ranges::copy_if(document.diagnostics(), std::back_inserter(content.diagnostics),
                         [&](const glsl::Diagnostic& diagnostic) { return diagnostic.file == file; });

    const float listHeight = std::min(px(46) * static_cast<float>(document.diagnostics().size()), px(130));
    const Editor::Outcome outcome = editor_.draw(model, content, {0, listHeight > 0 ? -listHeight - px(14) : 0});
    if (outcome.draggedNumber)
        document.compileSoon();
    if (outcome.rested || outcome.followed)
        explainWord(model, outcome);
    if (listHeight > 0)
        errorList(model, listHeight);
}

void CodePanel::fileRow(Model& model) {
    if (button(model, "code/back", model.tr("Back to the sketch"), Look::Normal, Icon::Left))
        model.commands.send(command::FocusEditor());
    ImGui::SameLine();
    label(model.tr.format("{} (read-only)", includedName_), color::dim);
}

void CodePanel::includesMenu(Model& model, std::string_view text) {
    const auto files = filesOf(model.document());
    ImGui::BeginDisabled(files.size() < 2);
    if (button(model, "code/includes", text, Look::Quiet, Icon::Down))
        ImGui::OpenPopup("includes");
    if (text.empty())
        tooltip(model, model.tr("Includes"));
    ImGui::EndDisabled();
    ImGui::SetNextWindowSize({px(300), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 6));
    if (ImGui::BeginPopup("includes")) {
        for (std::size_t i = 1; i < files.size(); ++i) {
            if (listRow(model, base::format("code/includes/{}", i), files[i].name, files[i].name == includedName_)) {
                goTo(model, files[i].name, 1, 1);
                ImGui::CloseCurrentPopup();
            }
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
}

void CodePanel::findRow(Model& model) {
    const text::TextBuffer& buffer = shown(model);
    if (model.commands.take<command::OpenFind>()) {
        finding_ = true;
        if (!buffer.selected().empty() && !buffer.selected().contains('\n'))
            wanted_ = buffer.selected();
        ImGui::SetKeyboardFocusHere();
    }
    if (!finding_)
        return;
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - px(170), px(60)));
    const std::string before = wanted_;
    const bool closing = ImGui::IsKeyPressed(ImGuiKey_Escape);
    ImGui::GetIO().ConfigInputTextEnterKeepActive = true;
    ImGui::InputTextWithHint("##find", model.tr("Find"), &wanted_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::GetIO().ConfigInputTextEnterKeepActive = false;
    mark(model, "find");
    wanted_ = closing ? before : wanted_; // the box would take its text back on Esc
    const std::vector<std::size_t> matches = text::findAll(buffer.text(), wanted_);
    const bool entered =
        (ImGui::IsItemFocused() && ImGui::IsKeyPressed(ImGuiKey_Enter)) || ImGui::IsKeyPressed(ImGuiKey_F3);
    if (entered || wanted_ != before)
        findNext(model, matches, !entered ? 0 : ImGui::GetIO().KeyShift ? -1 : 1);

    ImGui::SameLine();
    if (iconButton(model, "find/previous", Icon::Up, model.tr("Previous match")))
        findNext(model, matches, -1);
    ImGui::SameLine(0, 0);
    if (iconButton(model, "find/next", Icon::Down, model.tr("Next match")))
        findNext(model, matches, 1);
    ImGui::SameLine();
    const auto position = std::ranges::upper_bound(matches, buffer.selection().first()) - matches.begin();
    label(base::format("{} / {}", position, matches.size()),
          matches.empty() && !wanted_.empty() ? color::error : color::dim);
    alignRight(ImGui::GetFrameHeight() + px(12));
    if (iconButton(model, "find/close", Icon::Close, model.tr("Close")) || closing) {
        finding_ = false;
        editor_.focus();
    }
}

// A direction of 0 keeps the present match if it still is one.
void CodePanel::findNext(Model& model, std::span<const std::size_t> matches, int direction) {
    if (matches.empty())
        return;
    text::TextBuffer& buffer = shown(model);
    const std::size_t from = buffer.selection().first() + (direction > 0 && !buffer.selection().empty() ? 1 : 0);
    const auto index = std::ranges::lower_bound(matches, from) - matches.begin() - (direction < 0 ? 1 : 0);
    const std::size_t match = matches[(index + matches.size()) % matches.size()];
    buffer.select({match, match + wanted_.size()});
    editor_.reveal(match);
}

void CodePanel::errorList(Model& model, float height) {
    ImGui::Separator();
    ImGui::BeginChild("errors", {0, height});
    const sketch::Document& document = model.document();
    int index = 0;
    for (const glsl::Diagnostic& diagnostic : document.diagnostics()) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const std::string place = diagnostic.file.empty() ? model.tr("Picture")
                                  : diagnostic.file == document.origin().name
                                      ? model.tr.format("Line {}", diagnostic.line)
                                      : base::format("{}:{}", diagnostic.file, diagnostic.line);
        const ImU32 ink = diagnostic.isError ? color::error : color::warning;
        const std::string shownPlace = fitted(place, ImGui::GetWindowWidth() / 2);
        drawText(corner + px(12, 2), shownPlace, ink);
        ImGui::SetCursorScreenPos(corner + ImVec2(widthOf(shownPlace) + px(22), px(2)));
        paragraph(model.tr(diagnostic.message), color::text,
                  std::max(ImGui::GetContentRegionAvail().x - px(8), px(40)));
        const ImVec2 end(corner.x + ImGui::GetWindowWidth(), ImGui::GetItemRectMax().y + px(3));
        ImGui::SetCursorScreenPos(corner);
        const std::string id = base::format("error/{}", index++);
        if (ImGui::InvisibleButton(id.c_str(), {std::max(end.x - corner.x, 1.0F), std::max(end.y - corner.y, 1.0F)}) &&
            !diagnostic.file.empty())
            goTo(model, diagnostic.file, diagnostic.line, diagnostic.column);
        mark(model, id);
        if (ImGui::IsItemHovered()) {
            ImGui::GetWindowDrawList()->AddRectFilled(corner, end, color::faded(ink, 24));
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        }
    }
    ImGui::EndChild();
}

void CodePanel::explainWord(Model& model, const Editor::Outcome& outcome) {
    if (!outcome.hovered)
        return;
    const text::TextBuffer& buffer = shown(model);
    const std::string_view line = buffer.line(buffer.lineOf(*outcome.hovered));
    const text::Selection span = text::wordAt(buffer.text(), *outcome.hovered);
    const std::string_view word = buffer.slice(span.first(), span.last());
    const bool isInclude = base::trim(line).starts_with('#') && line.contains("include");
    for (const glsl::SourceFile& file : filesOf(model.document())) {
        std::optional<text::Definition> found;
        const bool isSketch = &file == filesOf(model.document()).data();
        if (isInclude && !isSketch && line.contains(base::Path(file.name).filename().string()))
            found = {1, file.name};
        else if (!isInclude && !word.empty() && file.text.contains(word))
            found = text::findDefinition(file.text, word);
        if (!found)
            continue;
        if (outcome.followed) {
            goTo(model, file.name, found->line, 0);
        } else if (ImGui::BeginTooltip()) {
            ImGui::PushFont(model.fonts.code, 0);
            paragraph(found->signature, color::blue, px(420));
            ImGui::PopFont();
            if (!found->comment.empty())
                paragraph(found->comment, color::text, px(420));
            paragraph(isSketch ? model.tr.format("Ctrl+click goes to line {}", found->line)
                               : model.tr.format("Ctrl+click opens {}", file.name),
                      color::faint, px(420));
            mark(model, "definition");
            ImGui::EndTooltip();
        }
        return;
    }
}

} // namespace ui
