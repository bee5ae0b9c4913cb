#include "ui/prompts.hpp"

#include "ui/actions.hpp"
#include "ui/prose.hpp"

namespace ui {
namespace {

struct Answer {
    const char* id;
    const char* text;
};

// Returns the id of the answer given. The first is the suggested one, and Esc gives `onEscape`.
std::string_view ask(Model& model, std::string_view title, std::string_view text, std::initializer_list<Answer> answers,
                     std::string_view onEscape = "cancel") {
    if (!beginDialog(model, "question", title, 460))
        return {};
    paragraph(text, color::dim);
    ImGui::Spacing();
    std::string_view given;
    for (const Answer& answer : answers) {
        const bool isFirst = &answer == answers.begin();
        if (!isFirst)
            sameLineIfRoom(buttonWidth(answer.text));
        if (button(model, base::format("answer/{}", answer.id), answer.text, isFirst ? Look::Primary : Look::Normal) ||
            (answer.id == onEscape && ImGui::IsKeyPressed(ImGuiKey_Escape, false)))
            given = answer.id;
    }
    if (!given.empty())
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return given;
}

void resolveConflict(Model& model, sketch::Document& document) {
    const std::string_view answer =
        ask(model, model.tr.format("{} changed on disk", document.origin().name),
            model.tr("You have edited it here too. Whichever version you do not choose stays open as an unsaved copy."),
            {{"mine", model.tr("Keep mine")}, {"theirs", model.tr("Load the file")}}, "mine");
    if (answer.empty())
        return;
    const std::string name = answer == "mine" ? model.tr.format("{} (from disk)", stemOf(document))
                                              : model.tr.format("{} (mine)", stemOf(document));
    sketch::Document& copy = model.workspace.addCopy(document, name, document.resolveConflict(answer == "theirs"));
    // The moved sliders belong to the user's version, or the next Save would write them over the file's.
    (answer == "theirs" ? document : copy).values.clear();
}

} // namespace

bool Prompts::confirmClose(Model& model, const std::shared_ptr<sketch::Document>& document) {
    const std::string_view answer = ask(
        model, model.tr.format("Save {} first?", model.titleOf(*document)), model.tr("It has unsaved code or values."),
        {{"save", model.tr("Save")}, {"discard", model.tr("Close without saving")}, {"cancel", model.tr("Cancel")}});
    if (answer == "cancel" || (answer == "save" && !model.attempt([&] { saveDocument(model, document); })))
        closing_.reset();
    return answer == "discard";
}

// One that has no file yet asks for a name. The question then comes back for those that are left.
void Prompts::saveAll(Model& model, const sketch::Workspace::Documents& documents) {
    for (const auto& document : documents)
        if ((!document->origin().path.empty() || !model.commands.isPending<command::ChooseFile>()) &&
            !model.attempt([&] { saveDocument(model, document); }))
            quitting_ = false;
}

void Prompts::confirmQuit(Model& model) {
    if (model.results.exportProgress || model.results.screenshotIsSlow) {
        const char* title = model.results.exportProgress ? model.tr("An export is still running")
                                                         : model.tr("A screenshot is still being drawn");
        const std::string_view answer = ask(model, title, model.tr("fbmlab will quit when it is done."),
                                            {{"cancel", model.tr("Stay")}, {"discard", model.tr("Quit now")}});
        quitting_ = answer != "cancel";
        if (answer != "discard")
            return;
        model.host.cancelExport();
        model.host.cancelScreenshots();
    }
    // Everything comes back at the next launch, so only a file that other programs would find out of date matters.
    const bool isKept = model.host.keepWork();
    sketch::Workspace::Documents edited = model.workspace.edited();
    std::erase_if(edited, [&](const auto& document) { return isKept && document->origin().path.empty(); });
    if (edited.empty()) {
        model.host.quit();
        return;
    }
    std::vector<std::string> lines;
    for (const auto& document : edited)
        lines.push_back("•  " + model.titleOf(*document));
    lines.resize(std::min<std::size_t>(lines.size(), 11));
    if (lines.size() < edited.size())
        lines.back() = model.tr.format("and {} more", edited.size() - lines.size() + 1);
    lines.emplace_back(isKept ? model.tr("If you do not, the changes will be here at the next launch.")
                              : model.tr("If you do not, the changes will be lost."));
    const std::string_view answer = ask(model, model.tr("Save your changes before quitting?"), base::join(lines, "\n"),
                                        {{"save", edited.size() > 1 ? model.tr("Save all") : model.tr("Save")},
                                         {"discard", model.tr("Quit without saving")},
                                         {"cancel", model.tr("Cancel")}});
    quitting_ = answer != "cancel";
    if (answer == "save")
        saveAll(model, edited);
    if (answer == "discard")
        model.host.quit();
}

void Prompts::about(Model& model) {
    std::string shown;
    std::string copied;
    for (const auto& [name, fact] : model.host.facts()) {
        shown += base::format("{}:  {}\n", model.tr(name), fact);
        copied += base::format("{}: {}\n", name, fact);
    }
    const std::string_view answer = ask(model, model.tr("About fbmlab"), base::trim(shown),
                                        {{"cancel", model.tr("Close")}, {"copy", model.tr("Copy")}});
    if (answer == "copy")
        ImGui::SetClipboardText(copied.c_str());
    showsAbout_ = answer.empty();
}

void Prompts::keysHelp(Model& model) {
    if (!beginDialog(model, "question", model.tr("Keys and mouse"), 780))
        return;
    std::vector<std::pair<std::string, std::string>> rows;
    for (const Action& entry : actions())
        if (entry.keys != 0)
            rows.emplace_back(keysText(entry.keys), model.tr(entry.name));
    for (const auto& [input, effect] : {std::pair{"Drag, wheel", "Pan and zoom; orbit in 3D"},
                                        {"Right-drag", "Pan, if the sketch takes the mouse"},
                                        {"Alt+drag", "Change a number in the code"},
                                        {"Click the picture", "Pin a pixel, and see its values"},
                                        {"Ctrl+click", "Show a variable; open a function"},
                                        {"Arrow keys", "Step the last control clicked"},
                                        {"Tab, Shift+Tab", "Indent, outdent"},
                                        {"Ctrl+D", "Duplicate the line"},
                                        {"F3", "Next match"}})
        rows.emplace_back(model.tr(input), model.tr(effect));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::size_t columns = steadyWidth() < px(640) ? 1 : 2;
    const std::size_t perColumn = (rows.size() + columns - 1) / columns;
    const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(columns);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const ImVec2 at = corner + ImVec2(i < perColumn ? 0 : width, px(22) * static_cast<float>(i % perColumn));
        drawText(at, rows[i].first, color::accent);
        drawText(at + px(108, 0), fitted(rows[i].second, width - px(112)), color::text);
    }
    ImGui::Dummy({0, px(22) * static_cast<float>(perColumn)});
    if (button(model, "answer/cancel", model.tr("Close")) || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        showsKeys_ = false;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Prompts::takeCommands(Commands& commands) {
    if (commands.take<command::StayOpen>()) {
        quitting_ = false;
        closing_.reset();
    }
    if (const auto close = commands.take<command::CloseSketch>())
        closing_ = close->document;
    quitting_ = commands.take<command::Quit>() || quitting_;
    showsAbout_ = commands.take<command::ShowAbout>() || showsAbout_;
    showsKeys_ = commands.take<command::ShowKeys>() || showsKeys_;
}

void Prompts::draw(Model& model) {
    takeCommands(model.commands);
    const auto& documents = model.workspace.documents();
    const auto conflicted =
        std::ranges::find_if(documents, [](const auto& document) { return document->conflict().has_value(); });
    if (conflicted != documents.end()) {
        resolveConflict(model, **conflicted);
    } else if (quitting_) {
        confirmQuit(model);
    } else if (const auto closing = closing_) {
        if (!closing->hasUnsavedWork() || confirmClose(model, closing))
            model.workspace.close(*std::exchange(closing_, nullptr));
    } else if (showsAbout_) {
        about(model);
    } else if (showsKeys_) {
        keysHelp(model);
    } else if (ImGui::IsPopupOpen("question") && beginDialog(model, "question", {}, 460)) {
        // The question answered itself, as when a file changes back.
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
}

} // namespace ui
