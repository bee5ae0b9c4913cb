#include "ui/export_dialog.hpp"

#include "base/failure.hpp"
#include "exports/exporter.hpp"
#include "ui/actions.hpp"
#include "ui/export_rows.hpp"
#include "ui/maps.hpp"
#include "ui/prose.hpp"
#include "ui/sliders.hpp"

#include <imgui_stdlib.h>

namespace ui {
namespace {

namespace map = exports::map;
using Format = std::pair<std::string, const char*>; // an extension and its title

void option(Model& model, std::string_view id, const char* name, const char* help, bool& value) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(88));
    checkbox(model, id, name, value);
    tooltip(model, help);
}

std::vector<Format> formatsFor(const std::vector<std::string>& maps) {
    if (std::ranges::any_of(maps, exports::isGrey))
        return {{".png", "PNG, 16-bit grey"},
                {".r16", "R16, headerless 16-bit"},
                {".raw", "RAW, headerless 16-bit"},
                {".exr", "EXR, 32-bit float"}};
    return {{".png", "PNG picture"}, {".mp4", "MP4 video"}, {".webm", "WebM video"}, {".gif", "GIF animation"}};
}

bool isVideo(std::string_view extension) {
    return extension == ".mp4" || extension == ".webm" || extension == ".gif";
}

} // namespace

// A size past the limits stays in its boxes, and the footer says why it cannot be exported.
void ExportDialog::resize(sketch::Document& document, glm::ivec2 size, bool sharedEdge) {
    const base::View trial{.framing{.size = size, .sharedEdge = sharedEdge}};
    try {
        exports::checkView(trial);
        exports::reframe(document.view.framing, exports::sizeOfWhole(size, document.exportSettings.tiles, sharedEdge),
                         sharedEdge);
        refused_.reset();
    } catch (const base::Failure& failure) {
        refused_ = {trial.framing, failure.reason};
    }
}

void ExportDialog::applyEngine(Model& model) {
    sketch::Document& document = model.document();
    const auto formats = formatsFor(document.exportSettings.maps);
    if (!std::ranges::contains(formats, extension_, &Format::first))
        extension_ = ".png";
    if (engine_ == 0)
        return;
    const exports::Engine& engine = exports::engines()[engine_ - 1];
    refused_.reset();
    model.attempt([&] { engine.applyTo(document.view, document.exportSettings); });
    extension_ = document.exportSettings.writes(map::height) ? engine.heightExtension : ".png";
}

void ExportDialog::setExtension(exports::ExportSettings& settings, const std::string& extension) {
    if (isVideo(extension) != isVideo(extension_))
        settings.frames = !isVideo(extension) ? 1 : settings.frames > 1 ? settings.frames : 120;
    if (isVideo(extension))
        settings.sheet.reset();
    extension_ = extension;
}

// At once, while the name is typed: rows that came and went on leaving the box would move the button from under a
// click.
void ExportDialog::followName(exports::ExportSettings& settings, const std::string& extension) {
    for (const std::vector<std::string>& maps : {settings.maps, {map::height}}) {
        if (std::ranges::contains(formatsFor(maps), extension, &Format::first)) {
            settings.maps = maps;
            setExtension(settings, extension);
            return;
        }
    }
}

bool ExportDialog::mapRows(Model& model) {
    exports::ExportSettings& settings = model.document().exportSettings;
    exportRow(model.tr("Map"));
    bool hasChanged = false;
    for (const char* name : {map::color, map::height, map::normal}) {
        const bool isChosen = settings.maps.size() == 1 && settings.writes(name);
        if (button(model, base::format("export/{}", name), titleOfMap(model, name),
                   isChosen ? Look::Selected : Look::Normal)) {
            settings.maps = {name};
            hasChanged = true;
        }
        ImGui::SameLine(0, px(2));
    }
    // What is chosen is never out of sight.
    const bool isNeeded = !settings.isPlain() || settings.tiles != glm::ivec2(1) || settings.metres > 0;
    showsSet_ = showsSet_ || isNeeded;
    if (button(model, "export/more", model.tr("More…"), showsSet_ ? Look::Selected : Look::Quiet))
        showsSet_ = !showsSet_ || isNeeded;
    tooltip(model, model.tr("Several maps at once, packed channels, tiles, and sizes in metres"));
    return (showsSet_ && setRows(model)) || hasChanged;
}

void ExportDialog::whatToWrite(Model& model) {
    sketch::Document& document = model.document();
    exports::ExportSettings& settings = document.exportSettings;
    if (const auto& shown = model.results.inside.shown; shown && settings.isPlain())
        paragraph(model.tr.format("This exports the variable {}, as it is shown.", shown->inspection.watches[0].name),
                  color::accent);
    std::vector<std::string> names{model.tr("None")};
    for (const exports::Engine& engine : exports::engines())
        names.emplace_back(engine.title);
    if (dropdown(model, "export/engine", engine_, names, exportRow(model.tr("Engine")))) {
        if (engine_ > 0 && settings.maps.size() == 1 && settings.writes(map::color))
            settings.maps = {map::height};
        settings.flipY = settings.normalYDown = false;
        applyEngine(model);
    }

    if (mapRows(model)) {
        const base::Framing framing = document.view.framing;
        applyEngine(model);
        document.view.framing = framing; // a height map and its normal map must be of one size
    }

    const auto formats = formatsFor(settings.maps);
    int format = 0;
    names.clear();
    for (const auto& [extension, title] : formats) {
        format = extension == extension_ ? static_cast<int>(names.size()) : format;
        names.emplace_back(model.tr(title));
    }
    dropdown(model, "export/format", format, names, exportRow(model.tr("Format")));
    setExtension(settings, formats[format].first);
    if (settings.maps.size() > 1 || !settings.writes(map::color))
        sliderWithBox(model, "export/relief", document.view.relief, {0, 1}, exportRow(model.tr("Relief")));
    if (int down = settings.normalYDown ? 1 : 0; settings.writes(map::normal)) {
        dropdown(model, "export/normal-y", down,
                 std::array<std::string, 2>{model.tr("Up (OpenGL)"), model.tr("Down (DirectX)")},
                 exportRow(model.tr("Green points")));
        settings.normalYDown = down == 1;
    }
}

void ExportDialog::sizeRows(Model& model) {
    sketch::Document& document = model.document();
    base::View& view = document.view;
    const base::Framing before =
        refused_ ? refused_->first
                 : base::Framing{.size = exports::sizeOfTile(view.framing, document.exportSettings.tiles),
                                 .sharedEdge = view.framing.sharedEdge};
    glm::ivec2 size = before.size;
    exportRow(model.tr("Size"));
    wholeBox(model, "export/width", size.x);
    ImGui::SameLine();
    label("×", color::dim);
    ImGui::SameLine();
    wholeBox(model, "export/height-px", size.y);

    std::vector<glm::ivec2> usual{{1280, 720},  {1920, 1080}, {3840, 2160}, {512, 512},
                                  {1024, 1024}, {1025, 1025}, {2048, 2048}, {4096, 4096}};
    if (engine_ > 0 && !exports::engines()[engine_ - 1].sizes.empty()) {
        usual.clear();
        for (const int side : exports::engines()[engine_ - 1].sizes)
            usual.emplace_back(side);
    }
    std::vector<std::string> names{model.tr("Custom")};
    for (const glm::ivec2 choice : usual)
        names.push_back(choice.x == choice.y ? base::format("{}²", choice.x) : base::format("{}p", choice.y));
    const auto found = std::ranges::find(usual, size);
    int index = found == usual.end() ? 0 : static_cast<int>(found - usual.begin()) + 1;
    ImGui::SameLine();
    if (dropdown(model, "export/sizes", index, names, ImGui::GetContentRegionAvail().x) && index > 0)
        size = usual[index - 1];

    names = {model.tr("One a pixel")};
    for (int side = 2; side <= base::limits::samplesPerSide; ++side)
        names.push_back(base::format("{0} × {0}", side));
    index = view.samples - 1;
    dropdown(model, "export/samples", index, names, exportRow(model.tr("Samples")));
    view.samples = index + 1;

    exportRow(model.tr("Origin"));
    for (const int axis : {0, 1}) {
        numberBox(model, axis == 0 ? "export/origin-x" : "export/origin-y", view.framing.origin[axis], false, px(62));
        view.framing.origin[axis] = std::clamp(view.framing.origin[axis], -1e9, 1e9);
        tooltip(model,
                model.tr("In pixels. Add the width to x for the neighbour on the right, less 1 with a shared edge."));
        ImGui::SameLine(0, axis == 0 ? widthOf("×") + 2 * ImGui::GetStyle().ItemSpacing.x : 0);
    }
    ImGui::NewLine();
    exportRow(model.tr("Zoom"));
    if (base::View trial{.framing = {.zoom = view.framing.zoom}};
        numberBox(model, "export/zoom", trial.framing.zoom, false, px(62)) &&
        model.attempt([&] { exports::checkView(trial); }))
        view.framing.zoom = trial.framing.zoom;
    if (document.lastGood() && document.lastGood()->isAnimated()) {
        ImGui::SameLine(0, px(24));
        label(model.tr("Time"), color::dim);
        ImGui::SameLine();
        // Buffers carry on through a loop, so for them it matters which one this is.
        if (double time = model.remembers() ? view.moment.time : view.moment.timeInLoop();
            numberBox(model, "export/time", time, false, px(62)))
            view.moment.time = std::clamp(time, -1e9, 1e9);
    }
    animationRows(model, isVideo(extension_));

    bool sharedEdge = before.sharedEdge;
    option(model, "export/shared-edge", model.tr("Shared edge"),
           model.tr("The last row and column are the next tile's first, as terrain engines want"), sharedEdge);
    if (size != before.size || sharedEdge != before.sharedEdge)
        resize(document, size, sharedEdge);
}

void ExportDialog::suggestName(const Model& model) {
    const exports::ExportSettings& settings = model.document().exportSettings;
    const std::string maps = settings.maps.size() > 1      ? "-{map}"
                             : settings.writes(map::color) ? ""
                                                           : "-" + settings.maps[0];
    const std::string name = stemOf(model.document()) + maps + (settings.tiles != glm::ivec2(1) ? "-{x}-{y}" : "") +
                             (settings.sheet                                ? "-sheet"
                              : settings.frames > 1 && !isVideo(extension_) ? "-%04d"
                                                                            : "") +
                             extension_;
    if (name == suggested_)
        return;
    base::Path path = name_.empty() ? model.pictureFolder / name : base::Path(name_);
    name_ = (name_.empty() || path.filename() == suggested_ ? path.replace_filename(name)
                                                            : path.replace_extension(extension_))
                .string();
    suggested_ = name;
}

base::Path ExportDialog::file(const Model& model) const {
    const std::string typed(base::trim(name_));
    base::Path path = typed.starts_with("~/") ? model.homeFolder / typed.substr(2) : model.pictureFolder / typed;
    return path.has_extension() ? path : path += extension_;
}

void ExportDialog::optionRows(Model& model) const {
    sketch::Document& document = model.document();
    option(model, "export/flip-y", model.tr("Bottom row first"), model.tr("Writes the rows from bottom to top"),
           document.exportSettings.flipY);
    if ((extension_ == ".png" || extension_ == ".webm") && document.exportSettings.writes(map::color))
        option(model, "export/alpha", model.tr("Keep the shader's alpha"), model.tr("Otherwise the picture is opaque"),
               document.view.keepAlpha);
    if (extension_ == ".png")
        option(model, "export/source", model.tr("Keep the sketch in the PNG"),
               model.tr("Opening the PNG then restores its code, values and view"),
               document.exportSettings.embedSketch);
}

void ExportDialog::fileRow(Model& model) {
    sketch::Document& document = model.document();
    suggestName(model);
    ImGui::SetNextItemWidth(exportRow(model.tr("File")) - ImGui::GetFrameHeight() - px(4));
    ImGui::InputText("##file", &name_, ImGuiInputTextFlags_ElideLeft);
    followName(document.exportSettings, base::extensionOf(file(model)));
    mark(model, "export/file");
    ImGui::SameLine(0, px(4));
    if (iconButton(model, "export/browse", Icon::Folder, model.tr("Choose the folder and name"), Look::Normal))
        model.commands.send(command::ChooseFile{command::ChooseFile::Kind::Save, file(model),
                                                [this](const base::Path& path) { name_ = path.string(); }});
}

void ExportDialog::footer(Model& model) {
    const sketch::Document& document = model.document();
    base::View view = document.view;
    view.in3d = view.in3d && document.exportSettings.writes(map::color);
    const base::Path path = file(model);
    const exports::Engine* engine = engine_ > 0 ? &exports::engines()[engine_ - 1] : nullptr;
    bool possible = document.lastGood() && !model.results.exportProgress;
    std::vector<exports::Part> parts;
    try {
        if (refused_)
            throw base::Failure(refused_->second);
        exports::ExportJob job{render::Request(document.lastGood(), {document.values, view, 0, document.history}),
                               document.exportSettings, path, engine};
        parts = job.request.shader ? checkExport(job) : partsOf(path, view, job.settings, engine);
        for (const base::Message& note : importNotes(engine, parts, view, job.settings))
            paragraph(model.tr(note), color::blue);
    } catch (const base::Failure& failure) {
        paragraph(model.tr(failure.reason), color::error);
        possible = false;
    }
    if (const auto warning = document.lastGood()
                                 ? exports::tilingWarning(render::Request(document.lastGood(), {document.values, view}))
                                 : std::nullopt)
        paragraph(model.tr(*warning), color::warning);
    if (model.remembers() && !document.framed)
        paragraph(
            model.tr.format(
                "The buffers will run again, from frame 0 to {}, at this size and with the present values. A screenshot keeps what is on screen.",
                view.moment.nearestFrame()),
            color::blue);
    if (document.lastGood() && document.lastGood() != document.latest() &&
        (hasErrors(document.diagnostics()) || model.results.status.seconds > 0))
        paragraph(model.tr("The code in the editor has no picture yet, so this exports the last code that had one."),
                  color::warning);
    const bool exists = std::ranges::any_of(parts, [&](const exports::Part& part) {
        return base::fileExists(exports::frameFile(part.file, 0, document.exportSettings.frames).value_or(part.file));
    });
    const std::string start = parts.size() <= 1 ? (exists ? model.tr("Export, replacing the file") : model.tr("Export"))
                              : exists          ? model.tr.format("Export {} files, replacing older ones", parts.size())
                                                : model.tr.format("Export {} files", parts.size());
    ImGui::BeginDisabled(!possible);
    if (button(model, "export/start", start, Look::Primary))
        model.choices.playing = !model.attempt([&] { model.host.startExport(path, engine); }) && model.choices.playing;
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button(model, "export/close", model.tr("Close")))
        model.choices.exportOpen = false;
    sameLineIfRoom(buttonWidth(model.tr("Copy the shader"), Icon::Down));
    if (button(model, "export/copy", model.tr("Copy the shader"), Look::Quiet, Icon::Down))
        ImGui::OpenPopup("copy");
    if (ImGui::BeginPopup("copy")) {
        copyMenuItems(model);
        ImGui::EndPopup();
    }
}

void ExportDialog::draw(Model& model) {
    if (model.hasSwitchedFrom(document_)) {
        engine_ = 0;
        showsSet_ = false;
        refused_.reset();
        extension_ = ".png";
        // The folder stays. The name must not, or one click would replace the last sketch's file.
        name_ = name_.empty() ? "" : (file(model).parent_path() / suggested_).string();
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const bool hasReshaped = std::exchange(room_, window / px(1)) != window / px(1);
    ImGui::SetNextWindowPos({window.x - px(10), px(44)}, hasReshaped ? ImGuiCond_Always : ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSizeConstraints({px(380), 0}, {px(380), window.y - px(54)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(16, 14));
    ImGui::Begin("export", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    // A height map and its normal map must be of one moment.
    model.choices.playing = model.choices.playing && !ImGui::IsWindowAppearing();
    if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy) &&
        !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape))
        model.choices.exportOpen = false;
    heading(model, model.tr("Export"), headingSize);
    ImGui::Spacing();
    // The choices scroll, so that the name and the button stay in sight.
    const float room = window.y - px(72) - ImGui::GetCursorPosY() - footerHeight_;
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, std::max(room, px(150))});
    if (ImGui::BeginChild("choices", {0, 0},
                          ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize | ImGuiChildFlags_NavFlattened,
                          ImGuiWindowFlags_NoBackground)) {
        whatToWrite(model);
        sizeRows(model);
        optionRows(model);
    }
    ImGui::EndChild();
    const float top = ImGui::GetCursorPosY();
    ImGui::Separator();
    fileRow(model);
    footer(model);
    footerHeight_ = ImGui::GetCursorPosY() - top;
    ImGui::End();
}

} // namespace ui
