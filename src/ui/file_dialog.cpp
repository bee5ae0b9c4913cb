#include "ui/file_dialog.hpp"

#include "base/failure.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <imgui_stdlib.h>

namespace ui {
namespace {

using Kind = command::ChooseFile::Kind;

bool isListed(const base::Path& file, Kind kind) {
    constexpr std::string_view sketches = " .frag .glsl .fs .fsh .fp .shader .txt .json .png .html .htm .toml ";
    constexpr std::string_view images = " .png .jpg .jpeg .bmp .tga .gif .exr .bin ";
    if (kind == Kind::OpenLesson)
        return course::isLessonFile(file);
    if (kind == Kind::Share)
        return base::extensionOf(file) == ".html";
    return kind == Kind::Save ||
           (kind == Kind::OpenImage ? images : sketches).contains(" " + base::extensionOf(file) + " ");
}

bool isFolder(const base::Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

} // namespace

void FileDialog::open(command::ChooseFile request) {
    request_ = std::move(request);
    const base::Path start = std::filesystem::absolute(request_->start.empty() ? "." : request_->start);
    const bool namesFile = request_->writes();
    browse(namesFile ? start.parent_path() : start);
    name_ = namesFile ? start.filename().string() : "";
    focusName_ = true;
}

void FileDialog::browse(const base::Path& folder) {
    folder_ = folder.lexically_normal();
    folder_ = folder_.has_filename() ? folder_ : folder_.parent_path();
    entries_.clear();
    toReplace_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
        const Entry entry{!isFolder(at->path()), at->path().filename().string()};
        if (!entry.name.starts_with('.') && (!entry.isFile || isListed(entry.name, request_->kind)))
            entries_.push_back(entry);
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(entry.isFile, base::lowercase(entry.name)); });
    // The first export makes the folder for pictures.
    if (request_->writes() && error == std::errc::no_such_file_or_directory)
        error.clear();
    problem_ = error ? base::message("cannot read {}: {}", folder_.string(), base::reasonFor(error)) : base::Message();
}

void FileDialog::list(Model& model) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::background);
    ImGui::BeginChild(
        "entries",
        {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(request_->kind == Kind::Share ? 275 : 230), px(60), px(300))});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    std::optional<Entry> clicked;
    bool twice = false;
    ImGuiListClipper visible;
    for (visible.Begin(static_cast<int>(entries_.size())); visible.Step();) {
        for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
            const Entry& entry = entries_[i];
            if (listRow(model, base::format("file/{}", i), entry.name, entry.name == name_,
                        entry.isFile ? Icon::None : Icon::Folder, entry.isFile ? color::text : color::dim)) {
                clicked = entry;
                twice = ImGui::GetIO().MouseClickedLastCount[0] > 1;
            }
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    // A folder opens at the first click, so a second would land on whatever took its place.
    if (clicked && !clicked->isFile && !twice)
        browse(folder_ / clicked->name);
    else if (clicked && clicked->isFile && std::exchange(name_, clicked->name) == clicked->name && twice)
        accept(model);
}

void FileDialog::accept(const Model& model) {
    if (!isOpen())
        return;
    const std::string typed(base::trim(name_));
    base::Path path = typed.starts_with("~/") ? model.homeFolder / typed.substr(2) : folder_ / typed;
    focusName_ = true;
    if (isFolder(path)) {
        browse(path);
        name_.clear();
        return;
    }
    const command::ChooseFile request = *request_;
    if (request.writes() && !path.has_extension())
        path += request.start.extension();
    if (request.writes() && base::fileExists(path) && std::exchange(toReplace_, path) != path) {
        problem_ = base::message("{} exists. Press Save again to replace it.", path.filename().string());
        return;
    }
    try {
        request.chosen(path.lexically_normal());
        close();
    } catch (const base::Failure& failure) {
        problem_ = failure.reason;
    }
}

void FileDialog::draw(Model& model) {
    constexpr std::array titles{"Open a sketch", "Choose an image", "Save as", "Open a lesson", "Share as a web page"};
    const Kind kind = request_->kind;
    const bool writes = request_->writes();
    if (!beginDialog(model, "files", model.tr(titles[static_cast<std::size_t>(kind)]), 560))
        return;
    if (kind == Kind::Share)
        paragraph(
            model.tr("One file with the picture, the controls and the code. It opens in a browser, with no network."),
            color::dim);
    if (iconButton(model, "file/up", Icon::Up, model.tr("The folder above"), Look::Normal))
        browse(folder_.parent_path());
    ImGui::SameLine();
    if (button(model, "file/home", model.tr("Home")))
        browse(model.homeFolder);
    ImGui::SameLine();
    label(folder_.string(), color::dim);
    list(model);

    if (std::exchange(focusName_, false))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered =
        ImGui::InputTextWithHint("##name", model.tr("A name, or a whole path"), &name_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    mark(model, "file/name");
    if (!problem_.empty())
        paragraph(model.tr(problem_), color::error);
    if (button(model, "file/accept", writes ? model.tr("Save") : model.tr("Open"), Look::Primary) || entered)
        accept(model);
    ImGui::SameLine();
    if (button(model, "file/cancel", model.tr("Cancel")) || ImGui::IsKeyPressed(ImGuiKey_Escape, false))
        close();
    if (!isOpen())
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace ui
