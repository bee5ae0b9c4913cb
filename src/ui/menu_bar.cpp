#include "ui/actions.hpp"
#include "ui/maps.hpp"
#include "ui/panels.hpp"

namespace ui {
namespace {

// An empty id is a dividing line.
void items(Model& model, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id.empty())
            ImGui::Separator();
        else
            actionMenuItem(model, id);
    }
}

void menu(Model& model, const char* id, const char* title, const std::function<void()>& content) {
    // One that is too tall for the window would open over its own title, and take the click.
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - px(48)});
    const bool open = ImGui::BeginMenu(base::format("{}###{}", title, id).c_str());
    if (!open) {
        mark(model, base::format("menu/{}", id));
        return;
    }
    content();
    ImGui::EndMenu();
}

void recentFiles(Model& model) {
    const std::vector<base::Path> files = model.settings.recentFiles;
    if (files.empty())
        label(model.tr("No files yet"), color::faint);
    float width = 0;
    for (const base::Path& file : files)
        width = std::clamp(widthOf(file.string()), width,
                           std::max(width, std::min(px(640), ImGui::GetIO().DisplaySize.x - px(40))));
    for (std::size_t i = 0; i < files.size(); ++i) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const std::string id = base::format("recent/{}", i);
        if (ImGui::Selectable(("##" + id).c_str(), false, 0, {width, 0}))
            model.attempt([&] { model.host.open(files[i].string()); });
        mark(model, id);
        drawText(corner, fitted(files[i].string(), width), color::text);
    }
}

void languages(Model& model) {
    // Each is named in itself, so that it can be found from the other.
    const std::array<std::pair<const char*, const char*>, 2> choices{
        {{"en", "English"}, {"zh", model.fonts.hasChinese ? "简体中文" : "Chinese"}}};
    for (const auto& [code, name] : choices) {
        if (ImGui::MenuItem(name, nullptr, model.tr.language() == code))
            model.commands.send(command::SetLanguage{model.settings.language = code});
        mark(model, base::format("menu/{}", code));
    }
}

void menus(Model& model) {
    menu(model, "file", model.tr("File"), [&] {
        menu(model, "new-kinds", model.tr("New"),
             [&] { items(model, {"new-basics", "new-empty", "new", "new-shadertoy"}); });
        items(model, {"open", "paste-shadertoy", "open-lesson"});
        menu(model, "recent", model.tr("Open recent"), [&] { recentFiles(model); });
        items(model, {"save", "save-as", "close", "", "screenshot", "export", "share"});
        menu(model, "copy", model.tr("Copy the shader"), [&] { copyMenuItems(model); });
        items(model, {"", "quit"});
    });
    menu(model, "edit", model.tr("Edit"), [&] {
        items(model, {"undo", "redo", "revert", "", "find", "replace", "go-to-line", "", "complete", "comment",
                      "fold-block", "fold-all", "", "add-buffer", "erode", "save-preset", "compile", "focus-editor"});
    });
    menu(model, "view", model.tr("View"), [&] {
        items(model, {"view-2d", "view-3d", "view-tiles"});
        menu(model, "maps", model.tr("Maps"), [&] { mapChooser(model); });
        items(model, {"framed",     "reset-view", "",    "play",   "step",   "restart", "loop",         "",
                      "inspect",    "variations", "lab", "advice", "",       "present", "picture-only", "fold",
                      "fold-guide", "wrap",       "",    "light",  "larger", "smaller"});
    });
    menu(model, "language", model.tr("Language"), [&] { languages(model); });
    menu(model, "help", model.tr("Help"), [&] { items(model, {"course", "keys", "about"}); });
}

void title(Model& model, float left, float right) {
    const sketch::Document& document = model.document();
    const float y = ImGui::GetWindowPos().y + ImGui::GetStyle().FramePadding.y;
    ImGui::PushFont(model.fonts.strong, 0);
    const std::string name = fitted(model.titleOf(document) + (document.hasUnsavedWork() ? " •" : ""), right - left);
    drawText({left, y}, name, color::text);
    left += widthOf(name) + px(10);
    ImGui::PopFont();
    const std::string detail =
        document.scene() != nullptr ? model.tr(document.scene()->summary) : document.origin().folder.string();
    if (right - left > px(40))
        drawText({left, y}, fitted(detail, right - left), color::dim);
}

} // namespace

void menuBar(Model& model) {
    if (!ImGui::BeginMenuBar())
        return;
    const bool isNarrow = ImGui::GetWindowWidth() < px(640);
    ImGui::SetCursorPosX(px(isNarrow ? 8 : 16));
    if (!isNarrow) {
        ImGui::PushFont(model.fonts.strong, 0);
        label("fbmlab", color::accent);
        ImGui::PopFont();
        ImGui::Dummy({px(4), 0});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 9));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 10));
    menus(model);
    ImGui::PopStyleVar(2);

    const char* screenshot = isNarrow ? "" : model.tr("Screenshot");
    const char* exporting = model.tr("Export…");
    const char* sharing = model.tr("Share…");
    const bool showsShare = ImGui::GetWindowWidth() > px(800);
    const float barPadding = ImGui::GetStyle().FramePadding.y;
    const float right = ImGui::GetWindowWidth() - buttonWidth(screenshot, Icon::Camera) - buttonWidth(exporting) -
                        px(16) - (showsShare ? buttonWidth(sharing) + ImGui::GetStyle().ItemSpacing.x : 0);
    title(model, ImGui::GetCursorPosX() + px(20), right - px(12));
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(4));
    ImGui::SetCursorPos({right, barPadding - px(4)});
    actionButton(model, "screenshot", screenshot, Look::Normal, Icon::Camera);
    if (showsShare) {
        ImGui::SetCursorPosY(barPadding - px(4));
        actionButton(model, "share", sharing);
    }
    ImGui::SetCursorPosY(barPadding - px(4));
    actionButton(model, "export", exporting, Look::Primary);
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

} // namespace ui
