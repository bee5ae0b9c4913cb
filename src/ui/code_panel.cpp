#include "ui/code_panel.hpp"

#include "glsl/uniforms.hpp"
#include "text/navigation.hpp"
#include "text/passes.hpp"
#include "ui/code_help.hpp"
#include "ui/panels.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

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
    const std::string_view text = base::withoutByteOrderMark(found->text);
    if (const std::string worded = found->isLibrary ? model.tr.comments(text) : std::string(text);
        included_.text() != worded)
        included_ = text::TextBuffer(worded);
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
        sketch.text().contains(model.onScreen.pointedLine)) {
        const std::size_t offset = sketch.text().find(model.onScreen.pointedLine);
        if (text::passAround(sketch.text(), offset) != text::passAround(sketch.text(), sketch.selection().caret))
            model.document().buffer.select({offset, offset});
        editor_.reveal(offset);
    }
    model.onScreen.editsSketch = includedName_.empty();
    if (switched) {
        typing_ = {};
        editor_.forgetText();
    }

    text::TextBuffer& buffer = shown(model);
    const int line = buffer.lineOf(buffer.selection().caret);
    if (const auto fold = model.commands.take<command::Fold>()) {
        if (fold->all)
            editor_.folds().toggleAll(buffer);
        else
            editor_.folds().toggle(buffer, line);
        editor_.reveal(buffer.selection().caret);
    }
    if (model.commands.take<command::InspectAtCaret>()) {
        const std::string name = text::variableAt(buffer.text(), buffer.selection().caret);
        inspect(model, name.empty() ? text::variableOf(buffer.line(line)) : name, line);
    }
}

// Asking again for the one that is shown goes back to the picture.
void CodePanel::inspect(Model& model, const std::string& name, int line) const {
    const glsl::Watch watch{name, line + 1, includedName_};
    if (name.empty())
        model.say(base::message("Put the caret on a variable first"));
    else if (model.choices.inside.watch == watch)
        model.choices.inside.watch.reset();
    else
        model.inspect(watch);
}

void CodePanel::draw(Model& model) {
    takeRequests(model);
    sketch::Document& document = model.document();
    text::TextBuffer& buffer = shown(model);
    const bool readOnly = !includedName_.empty();
    typing_.takeEscape(model);
    ImGui::Indent(px(12));
    if (readOnly)
        fileRow(model);
    else
        passes_.draw(model, editor_);
    find_.draw(model, buffer, readOnly, editor_);
    ImGui::Unindent(px(12));

    Editor::Content content{buffer, readOnly};
    content.sought = find_.search();
    content.offersVariables = document.lastGood() != nullptr;
    if (const auto& watch = model.choices.inside.watch; watch && watch->file == includedName_ && !watch->isByName())
        content.watchedLine = watch->line - 1;
    const PinnedLines pinned = readOnly ? PinnedLines() : pinnedLines(model);
    for (const auto& [line, assignments] : pinned)
        content.notes[line] = noteFor(model, assignments);
    if (!readOnly) {
        content.pointedAt = model.onScreen.pointedLine;
        content.usedName = model.onScreen.hoveredControl;
        content.takeKey = [&] { return typing_.takeKey(buffer); };
    }
    const std::string file = readOnly ? includedName_ : document.origin().name;
    std::ranges::copy_if(model.shownDiagnostics(), std::back_inserter(content.diagnostics),
                         [&](const glsl::Diagnostic& diagnostic) { return diagnostic.file == file; });

    const Editor::Outcome outcome = editor_.draw(model, content, {0, -errors_.height(model) - turnsHeight(model)});
    if (outcome.pastedJson)
        model.commands.send(command::PasteShadertoy());
    if (outcome.draggedNumber)
        document.compileSoon();
    // The values of a new pin must be seen, and the top of a sketch seldom has any.
    const auto isInSight = [&](const auto& entry) { return editor_.shows(buffer.lineStart(entry.first)); };
    if (!std::exchange(hadValues_, model.results.inside.pinned != nullptr) && !pinned.empty() &&
        std::ranges::none_of(pinned, isInSight))
        editor_.reveal(
            buffer.lineStart(std::next(pinned.begin(), std::min<std::ptrdiff_t>(std::ssize(pinned) / 2, 5))->first));
    if (!readOnly)
        typing_.draw(model, buffer, editor_, outcome.typed);
    if (turnsHeight(model) > 0) {
        ImGui::Separator();
        turnsPanel(model);
    }
    takeMargins(model, outcome, pinned);
    if (outcome.hovered && (outcome.rested || outcome.followed))
        explainWord(model, outcome);
    if (const auto chosen = errors_.height(model) > 0 ? errors_.draw(model) : std::nullopt)
        goTo(model, chosen->file, chosen->line, chosen->column);
}

void CodePanel::takeMargins(Model& model, const Editor::Outcome& outcome, const PinnedLines& pinned) {
    const auto line = outcome.hoveredNote ? outcome.hoveredNote : outcome.hoveredEye;
    if (!line || *line >= shown(model).lineCount())
        return;
    const auto& watch = model.choices.inside.watch;
    const bool isWatched = watch && watch->file == includedName_ && watch->line == *line + 1;
    const std::string name = outcome.hoveredNote ? pinned.at(*line)[0]->watch.name
                             : isWatched         ? watch->name
                                                 : text::variableOf(shown(model).line(*line));
    if (outcome.clickedMargin) {
        inspect(model, name, *line);
    } else if (outcome.rested && ImGui::BeginTooltip()) {
        if (outcome.hoveredNote)
            valueTable(model, pinned.at(*line));
        else
            paragraph(isWatched ? model.tr("Back to the picture   Esc")
                                : model.tr.format("Show {} as the picture   Ctrl+I", name),
                      color::text, px(340));
        ImGui::EndTooltip();
    }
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

void CodePanel::explainWord(Model& model, const Editor::Outcome& outcome) {
    const text::TextBuffer& buffer = shown(model);
    const auto files = filesOf(model.document());
    const int line = buffer.lineOf(*outcome.hovered);
    const text::Selection span = text::wordAt(buffer.text(), *outcome.hovered);
    const std::string variable = text::variableAt(buffer.text(), *outcome.hovered);
    if (const decltype(meaningsFor_) wanted{&buffer, buffer.revision(), span};
        std::exchange(meaningsFor_, wanted) != wanted) {
        const bool isCode =
            !text::commentAround(buffer.text(), span.first()) && !buffer.slice(0, span.first()).ends_with('.');
        meanings_ = isCode ? text::Names(buffer.text(), span.last(), files.subspan(files.empty() ? 0 : 1))
                                 .meaningsOf(buffer.slice(span.first(), span.last()))
                           : decltype(meanings_)();
        for (const glsl::SourceFile& file : files.subspan(files.empty() ? 0 : 1))
            if (base::trim(buffer.line(line)).starts_with('#') &&
                buffer.line(line).contains(base::Path(file.name).filename().string()))
                meanings_ = {{.name = file.name, .line = 1, .file = file.name}};
    }
    using Kind = reference::Definition::Kind;
    const reference::Definition* meaning = meanings_.empty() ? nullptr : meanings_.data();
    const bool isVariable = !variable.empty() && !base::trim(buffer.line(line)).starts_with('#') &&
                            (meaning != nullptr ? meaning->kind == Kind::Variable
                                                : variable.contains('.') || !glsl::typeOfInput(variable).empty());
    const std::string file = meaning == nullptr || meaning->file.empty() ? includedName_ : meaning->file;
    const bool canOpen = !isVariable && meaning != nullptr && meaning->line > 0 &&
                         (file.empty() || std::ranges::contains(files, file, &glsl::SourceFile::name));
    if (outcome.followed) {
        if (isVariable)
            inspect(model, variable, line);
        else if (canOpen)
            goTo(model, file, meaning->line, 0);
    } else if ((isVariable || meaning != nullptr) && ImGui::BeginTooltip()) {
        if (meaning != nullptr)
            fullHelp(model, meanings_);
        if (isVariable || canOpen)
            paragraph(isVariable              ? model.tr.format("Ctrl+click shows {} as the picture", variable)
                      : file == includedName_ ? model.tr.format("Ctrl+click goes to line {}", meaning->line)
                                              : model.tr.format("Ctrl+click opens {}", file),
                      color::faint, px(helpWidth));
        mark(model, "definition");
        ImGui::EndTooltip();
    }
}

} // namespace ui
