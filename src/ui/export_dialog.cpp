#include "ui/export_dialog.hpp"

#include "base/failure.hpp"
#include "ui/actions.hpp"
#include "ui/prose.hpp"
#include "ui/sliders.hpp"

#include <imgui_stdlib.h>

namespace ui {
namespace {

using exports::Map;
using Format = std::pair<std::string, const char*>; // an extension and its title

// Starts a labelled row, and returns the width left in it.
float row(const char* name) {
    label(name, color::dim);
    ImGui::SameLine(px(104));
    return ImGui::GetContentRegionAvail().x;
}

bool wholeBox(Model& model, std::string_view id, int& value) {
    double number = value;
    const bool changed = numberBox(model, id, number, true, px(62));
    value = static_cast<int>(std::clamp(number, -1e9, 1e9));
    return changed;
}

void option(Model& model, std::string_view id, const char* name, const char* help, bool& value) {
    ImGui::SetCursorPosX(px(104));
    checkbox(model, id, name, value);
    tooltip(model, help);
}

std::vector<Format> formatsFor(Map map) {
    if (map == Map::Height)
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
void ExportDialog::resize(base::Framing& framing, glm::ivec2 size, bool sharedEdge) {
    const base::View trial{.framing{.size = size, .sharedEdge = sharedEdge}};
    try {
        exports::checkView(trial);
    } catch (const base::Failure&) {
        refused_ = trial.framing;
        return;
    }
    refused_.reset();
    exports::reframe(framing, size, sharedEdge);
}

void ExportDialog::applyEngine(Model& model) {
    sketch::Document& document = model.document();
    const auto formats = formatsFor(document.exportSettings.map);
    if (!std::ranges::contains(formats, extension_, &Format::first))
        extension_ = ".png";
    if (engine_ == 0)
        return;
    const exports::Engine& engine = exports::engines()[engine_ - 1];
    refused_.reset();
    engine.applyTo(document.view, document.exportSettings);
    extension_ = document.exportSettings.map == Map::Height ? engine.heightExtension : ".png";
}

void ExportDialog::setExtension(exports::ExportSettings& settings, const std::string& extension) {
    if (isVideo(extension) != isVideo(extension_))
        settings.frames = !isVideo(extension) ? 1 : settings.frames > 1 ? settings.frames : 120;
    extension_ = extension;
}

// At once, while the name is typed: rows that came and went on leaving the box would move the button from under a
// click.
void ExportDialog::followName(exports::ExportSettings& settings, const std::string& extension) {
    for (const Map map : {settings.map, Map::Height}) {
        if (std::ranges::contains(formatsFor(map), extension, &Format::first)) {
            settings.map = map;
            setExtension(settings, extension);
            return;
        }
    }
}

void ExportDialog::whatToWrite(Model& model) {
    sketch::Document& document = model.document();
    exports::ExportSettings& settings = document.exportSettings;
    if (const auto& shown = model.results.inside.shown)
        paragraph(model.tr.format("This exports the variable {}, as it is shown.", shown->inspection.watches[0].name),
                  color::accent);
    std::vector<std::string> names{model.tr("None")};
    for (const exports::Engine& engine : exports::engines())
        names.emplace_back(engine.title);
    if (dropdown(model, "export/engine", engine_, names, row(model.tr("Engine")))) {
        settings.map = engine_ > 0 && settings.map == Map::Color ? Map::Height : settings.map;
        settings.flipY = settings.normalYDown = false;
        applyEngine(model);
    }

    row(model.tr("Map"));
    constexpr std::array maps{"Colour", "Height", "Normal"};
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const auto map = static_cast<Map>(i);
        if (i > 0)
            ImGui::SameLine(0, px(2));
        if (!button(model, base::format("export/{}", exports::mapNames[i]), model.tr(maps[i]),
                    settings.map == map ? Look::Selected : Look::Normal))
            continue;
        const base::Framing framing = document.view.framing;
        settings.map = map;
        applyEngine(model);
        document.view.framing = framing; // a height map and its normal map must be of one size
    }

    const auto formats = formatsFor(settings.map);
    int format = 0;
    names.clear();
    for (const auto& [extension, title] : formats) {
        format = extension == extension_ ? static_cast<int>(names.size()) : format;
        names.emplace_back(model.tr(title));
    }
    dropdown(model, "export/format", format, names, row(model.tr("Format")));
    setExtension(settings, formats[format].first);
    if (settings.map != Map::Color)
        sliderWithBox(model, "export/relief", document.view.relief, {0, 1}, row(model.tr("Relief")));
    if (int down = settings.normalYDown ? 1 : 0; settings.map == Map::Normal) {
        dropdown(model, "export/normal-y", down,
                 std::array<std::string, 2>{model.tr("Up (OpenGL)"), model.tr("Down (DirectX)")},
                 row(model.tr("Green points")));
        settings.normalYDown = down == 1;
    }
}

void ExportDialog::sizeRows(Model& model) {
    sketch::Document& document = model.document();
    base::View& view = document.view;
    const base::Framing before = refused_.value_or(view.framing);
    glm::ivec2 size = before.size;
    row(model.tr("Size"));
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
    dropdown(model, "export/samples", index, names, row(model.tr("Samples")));
    view.samples = index + 1;

    row(model.tr("Origin"));
    for (const int axis : {0, 1}) {
        numberBox(model, axis == 0 ? "export/origin-x" : "export/origin-y", view.framing.origin[axis], false, px(62));
        view.framing.origin[axis] = std::clamp(view.framing.origin[axis], -1e9, 1e9);
        tooltip(model,
                model.tr("In pixels. Add the width to x for the neighbour on the right, less 1 with a shared edge."));
        ImGui::SameLine(0, axis == 0 ? widthOf("×") + 2 * ImGui::GetStyle().ItemSpacing.x : 0);
    }
    ImGui::NewLine();
    row(model.tr("Zoom"));
    if (base::View trial{.framing = {.zoom = view.framing.zoom}};
        numberBox(model, "export/zoom", trial.framing.zoom, false, px(62)) &&
        model.attempt([&] { exports::checkView(trial); }))
        view.framing.zoom = trial.framing.zoom;
    if (document.lastGood() && document.lastGood()->isAnimated()) {
        ImGui::SameLine(0, px(24));
        label(model.tr("Time"), color::dim);
        ImGui::SameLine();
        numberBox(model, "export/time", view.moment.time, false, px(62));
        view.moment.time = std::clamp(view.moment.time, -1e9, 1e9);
    }
    row(model.tr("Frames"));
    wholeBox(model, "export/frames", document.exportSettings.frames);
    if (document.exportSettings.frames > 1) {
        ImGui::SameLine(0, widthOf("×") + 2 * ImGui::GetStyle().ItemSpacing.x);
        if (base::View trial{.moment = {.fps = view.moment.fps}};
            numberBox(model, "export/fps", trial.moment.fps, false, px(62)) &&
            model.attempt([&] { exports::checkView(trial); }))
            view.moment.fps = trial.moment.fps;
        ImGui::SameLine();
        label(model.tr("Per second"), color::dim);
    }

    bool sharedEdge = before.sharedEdge;
    option(model, "export/shared-edge", model.tr("Shared edge"),
           model.tr("The last row and column are the next tile's first, as terrain engines want"), sharedEdge);
    if (size != before.size || sharedEdge != before.sharedEdge)
        resize(view.framing, size, sharedEdge);
}

void ExportDialog::suggestName(const Model& model) {
    const exports::ExportSettings& settings = model.document().exportSettings;
    const std::string map = settings.map == Map::Color
                                ? ""
                                : base::format("-{}", exports::mapNames[static_cast<std::size_t>(settings.map)]);
    const std::string name =
        stemOf(model.document()) + map + (settings.frames > 1 && !isVideo(extension_) ? "-%04d" : "") + extension_;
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

void ExportDialog::fileRows(Model& model) {
    sketch::Document& document = model.document();
    option(model, "export/flip-y", model.tr("Bottom row first"), model.tr("Writes the rows from bottom to top"),
           document.exportSettings.flipY);
    if ((extension_ == ".png" || extension_ == ".webm") && document.exportSettings.map == Map::Color)
        option(model, "export/alpha", model.tr("Keep the shader's alpha"), model.tr("Otherwise the picture is opaque"),
               document.view.keepAlpha);
    if (extension_ == ".png")
        option(model, "export/source", model.tr("Keep the sketch in the PNG"),
               model.tr("Opening the PNG then restores its code, values and view"),
               document.exportSettings.embedSketch);
    suggestName(model);
    ImGui::SetNextItemWidth(row(model.tr("File")) - ImGui::GetFrameHeight() - px(4));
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
    view.framing = refused_.value_or(view.framing);
    view.in3d = view.in3d && document.exportSettings.map == Map::Color;
    const base::Path path = file(model);
    bool possible = document.lastGood() && !model.results.exportProgress;
    ImGui::Separator();
    try {
        exports::checkExport(path, view, document.exportSettings);
        if (document.lastGood())
            exports::checkBuffers(render::Request(document.lastGood(), {{}, view, 0, document.history}));
        if (engine_ > 0)
            paragraph(model.tr(importNotes(exports::engines()[engine_ - 1], path, view, document.exportSettings)),
                      color::blue);
    } catch (const base::Failure& failure) {
        paragraph(model.tr(failure.reason), color::error);
        possible = false;
    }
    if (const auto warning = exports::tilingWarning(document.parameters(), document.values, view))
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
    const bool exists = base::fileExists(exports::frameFile(path, 0, document.exportSettings.frames).value_or(path));
    ImGui::BeginDisabled(!possible);
    if (button(model, "export/start", exists ? model.tr("Export, replacing the file") : model.tr("Export"),
               Look::Primary))
        model.choices.playing = !model.attempt([&] {
            model.host.startExport(path, engine_ > 0 ? &exports::engines()[engine_ - 1] : nullptr);
        }) && model.choices.playing;
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button(model, "export/close", model.tr("Close")))
        model.choices.exportOpen = false;
    actionButton(model, "copy-shadertoy", model.tr("Copy for Shadertoy"), Look::Quiet);
    sameLineIfRoom(buttonWidth(model.tr("Copy as GLSL ES 3.00")));
    actionButton(model, "copy-es300", model.tr("Copy as GLSL ES 3.00"), Look::Quiet);
}

void ExportDialog::draw(Model& model) {
    if (model.hasSwitchedFrom(document_)) {
        engine_ = 0;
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
    if (ImGui::IsWindowFocused() && !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape))
        model.choices.exportOpen = false;
    heading(model, model.tr("Export"), headingSize);
    ImGui::Spacing();
    whatToWrite(model);
    sizeRows(model);
    fileRows(model);
    footer(model);
    ImGui::End();
}

} // namespace ui
