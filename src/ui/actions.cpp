#include "ui/actions.hpp"

#include "base/resources.hpp"
#include "exports/page.hpp"
#include "glsl/erosion.hpp"
#include "sketch/shadertoy.hpp"
#include "text/editing.hpp"
#include "text/passes.hpp"

#include <imgui_internal.h>

namespace ui {
namespace {

base::Path folderFor(const Model& model, const sketch::Document& document) {
    if (!document.origin().folder.empty())
        return document.origin().folder;
    const auto& recent = model.settings.recentFiles;
    return recent.empty() ? base::Path(".") : recent.front().parent_path();
}

void newSketch(Model& model, std::string_view resource) {
    const auto& added = model.workspace.addUntitled(model.tr("Untitled"), model.tr.comments(base::resource(resource)));
    model.workspace.show(added.origin(), {});
    model.showCode();
    model.commands.send(command::FocusEditor());
}

void askToOpen(Model& model, command::ChooseFile::Kind kind) {
    model.commands.send(command::ChooseFile{kind, folderFor(model, model.document()) / "",
                                            [&model](const base::Path& file) { model.host.open(file.string()); }});
}

void copyStandalone(Model& model, dialects::Dialect dialect) {
    const sketch::Document& document = model.document();
    dialects::Tabs copy = dialects::tabsOf(
        *document.lastGood(), {document.values, document.view.moment.loop, document.view.framing.size}, dialect);
    if (copy.tabs.size() > 1) {
        model.commands.send(command::ShowTabs{std::move(copy)});
        return;
    }
    ImGui::SetClipboardText(copy.whole.c_str());
    model.say(base::message("Copied the code, with its includes and values, to the clipboard"));
    for (const base::Message& warning : copy.warnings)
        model.say(warning, true);
}

// An edit made from outside the editor is compiled at once, and shown.
void edit(Model& model, const std::function<void(text::TextBuffer&)>& change) {
    change(model.document().buffer);
    model.document().compileSoon();
    model.commands.send(command::RevealCaret());
}

void addPass(Model& model, glsl::Section::Kind kind, std::string_view resource) {
    const std::string code = model.tr.comments(base::resource(resource));
    edit(model, [&](text::TextBuffer& buffer) {
        if (kind == glsl::Section::Kind::Common)
            addCommon(buffer, code);
        else
            text::addPass(buffer, kind, code);
    });
    if (kind != glsl::Section::Kind::Common) {
        const text::TextBuffer& buffer = model.document().buffer;
        const auto sections = glsl::sectionsOf(buffer.text());
        model.inspect({sections[sectionAt(sections, buffer.text(), buffer.selection().caret)].name});
        model.choices.playing = true;
        model.say(
            base::message("The picture shows the new buffer. To use it, read its channel in Image. Esc goes back."));
    }
    model.showCode();
    model.commands.send(command::FocusEditor());
}

bool lacksCommon(const Model& model) {
    return !std::ranges::contains(glsl::sectionsOf(model.document().buffer.text()), glsl::Section::Kind::Common,
                                  &glsl::Section::kind);
}

bool canRemovePass(const Model& model) {
    const text::TextBuffer& buffer = model.document().buffer;
    const auto sections = glsl::sectionsOf(buffer.text());
    return sections.size() > 1 &&
           sections[sectionAt(sections, buffer.text(), buffer.selection().caret)].kind != glsl::Section::Kind::Image;
}

void removePass(Model& model) {
    edit(model, text::removePass);
    model.say(base::message("The pass is removed. Ctrl+Z undoes this."));
}

void toggleErosion(Model& model) {
    sketch::Document& document = model.document();
    if (!model.erodes()) {
        document.erodeTo(1);
    } else if (document.lastGood()->code.mentions("fbmlab_land")) {
        document.erodeTo(0); // the code asks for the land, so its controls stay
    } else {
        document.buffer.assign(glsl::withoutErosion(document.buffer.text()));
        std::erase_if(document.values, [](const auto& entry) { return glsl::isErosionControl(entry.first); });
        document.compileSoon();
    }
}

void stepOneFrame(Model& model) {
    base::Moment& moment = model.document().view.moment;
    moment.goToFrame(moment.nearestFrame() + 1);
    model.choices.playing = false;
}

void travel(Model& model, void (sketch::Document::*step)()) {
    sketch::Document& document = model.document();
    const std::uint64_t revision = document.buffer.revision();
    (document.*step)();
    if (document.buffer.revision() != revision)
        model.commands.send(command::RevealCaret());
}

void revert(Model& model) {
    model.document().revert();
    model.say(base::message("The code is back to its original. Ctrl+Z undoes this."));
}

void compileNow(Model& model) {
    model.document().held = false;
    model.document().compileSoon();
}

void playOrPause(Model& model) {
    model.choices.playing = std::exchange(model.document().held, false) || !model.choices.playing;
}

void toggleLoop(Model& model) {
    base::Moment& moment = model.document().view.moment;
    moment.loop = moment.loop > 0 ? 0 : 8;
}

void share(Model& model) {
    const sketch::Document& document = model.document();
    exports::checkPage(render::Request(document.lastGood(), {document.values}));
    model.commands.send(command::ChooseFile{
        command::ChooseFile::Kind::Share, model.pictureFolder / (stemOf(document) + ".html"),
        [&model](base::Path file) { model.host.share(exports::isPage(file) ? file : file += ".html"); }});
}

void resetView(Model& model) {
    base::View& view = model.document().view;
    view.framing.origin = {0, 0};
    view.framing.zoom = 1;
    const base::Terrain home;
    std::tie(view.terrain.yaw, view.terrain.pitch, view.terrain.distance) =
        std::tie(home.yaw, home.pitch, home.distance);
}

void setView(Model& model, bool in3d, bool tiled) {
    model.document().view.in3d = in3d;
    model.choices.tiled = tiled;
}

void scaleText(Model& model, float step) {
    float& scale = model.settings.textScale;
    if (step > 0 && px(1) * (scale + step) / scale > largestScale(ImGui::GetIO().DisplaySize) + 0.01F)
        model.say(base::message("This is the largest text that fits a window of this size"));
    else
        scale = std::clamp(scale + step, 0.75F, 2.5F);
}

// For the editor, which must be in sight to take it.
void tellEditor(Model& model, const auto& request) {
    model.showCode();
    model.commands.send(request);
}

void toggle(bool& value) {
    value = !value;
}

void foldCode(Model& model) {
    toggle(model.choices.presenting ? model.choices.presentsCode : model.settings.codeFolded);
}

void toggleLab(Model& model) {
    if (model.showsLab())
        model.showCode();
    else
        model.showLab();
}

void present(Model& model) {
    toggle(model.choices.presenting);
    model.choices.presentsCode = model.choices.pictureOnly = false;
}

void openCourse(Model& model) {
    model.choices.courseOpen = true;
    model.settings.guideFolded = false;
}

bool hasPicture(const Model& model) {
    return model.document().lastGood() != nullptr;
}

bool hasControls(const Model& model) {
    return hasPicture(model) && !model.document().parameters().empty();
}

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord ctrlShift = ImGuiMod_Ctrl | ImGuiMod_Shift;

constexpr auto table = std::to_array<Action>({
    {"new-basics", "fBm from nothing", 0, [](Model& m) { newSketch(m, "shaders/scenes/basics.frag"); }},
    {"new-empty", "Empty sketch", 0, [](Model& m) { newSketch(m, "assets/templates/empty.frag"); }},
    {"new", "New sketch, with the library", ctrl | ImGuiKey_N,
     [](Model& m) { newSketch(m, "assets/templates/library.frag"); }},
    {"new-shadertoy", "Shadertoy sketch", 0, [](Model& m) { newSketch(m, "assets/templates/shadertoy.frag"); }},
    {"open", "Open…", ctrl | ImGuiKey_O, [](Model& m) { askToOpen(m, command::ChooseFile::Kind::OpenSketch); }},
    {"paste-shadertoy", "Paste Shadertoy's JSON", ctrlShift | ImGuiKey_V, pasteShadertoy},
    {"open-lesson", "Open a lesson…", 0, [](Model& m) { askToOpen(m, command::ChooseFile::Kind::OpenLesson); }},
    {"save", "Save", ctrl | ImGuiKey_S, [](Model& m) { saveDocument(m, m.workspace.currentHandle()); }},
    {"save-as", "Save as…", ctrlShift | ImGuiKey_S,
     [](Model& m) { saveDocument(m, m.workspace.currentHandle(), true); }},
    {"close", "Close sketch", ctrl | ImGuiKey_W,
     [](Model& m) { m.commands.send(command::CloseSketch{m.workspace.currentHandle()}); },
     [](const Model& m) { return m.document().scene() == nullptr; }},
    {"screenshot", "Screenshot", ImGuiKey_F12, [](Model& m) { m.host.screenshot(); }, hasPicture},
    {"export", "Export…", ctrlShift | ImGuiKey_E, [](Model& m) { toggle(m.choices.exportOpen); }},
    {"copy-shadertoy", "Copy for Shadertoy", 0, [](Model& m) { copyStandalone(m, dialects::Dialect::Shadertoy); },
     hasPicture},
    {"copy-es300", "Copy as GLSL ES 3.00", 0, [](Model& m) { copyStandalone(m, dialects::Dialect::Es300); },
     hasPicture},
    {"copy-live", "Copy for WebGL and three.js", 0, [](Model& m) { copyStandalone(m, dialects::Dialect::LiveEs300); },
     hasPicture},
    {"copy-godot", "Copy for Godot", 0, [](Model& m) { copyStandalone(m, dialects::Dialect::Godot); }, hasPicture},
    {"copy-hlsl", "Copy for Unity and Unreal", 0, [](Model& m) { copyStandalone(m, dialects::Dialect::Hlsl); },
     hasPicture},
    {"share", "Share as a web page…", 0, share, hasPicture},
    {"quit", "Quit", ctrl | ImGuiKey_Q, [](Model& m) { m.commands.send(command::Quit()); }},

    {"undo", "Undo", ctrl | ImGuiKey_Z, [](Model& m) { travel(m, &sketch::Document::undo); },
     [](const Model& m) { return m.document().buffer.canUndo(); }},
    {"redo", "Redo", ctrl | ImGuiKey_Y, [](Model& m) { travel(m, &sketch::Document::redo); },
     [](const Model& m) { return m.document().buffer.canRedo(); }, nullptr, ctrlShift | ImGuiKey_Z},
    {"revert", "Revert code", ctrl | ImGuiKey_R, revert,
     [](const Model& m) { return m.document().isEdited() && !m.document().savedBytes().empty(); }},
    {"find", "Find", ctrl | ImGuiKey_F, [](Model& m) { tellEditor(m, command::OpenFind()); }},
    {"replace", "Replace", ctrl | ImGuiKey_H,
     [](Model& m) { tellEditor(m, command::OpenFind{command::OpenFind::Kind::Replace}); }},
    {"go-to-line", "Go to line", ctrl | ImGuiKey_G,
     [](Model& m) { tellEditor(m, command::OpenFind{command::OpenFind::Kind::Line}); }},
    // Input methods often take Ctrl+Space.
    {"complete", "Complete the word", ctrl | ImGuiKey_Space, [](Model& m) { tellEditor(m, command::Complete()); },
     [](const Model& m) { return m.onScreen.editsSketch; }, nullptr, ctrl | ImGuiKey_J},
    {"inspect", "Show this variable", ctrl | ImGuiKey_I, [](Model& m) { tellEditor(m, command::InspectAtCaret()); },
     hasPicture},
    {"fold-block", "Fold or unfold this block", ctrl | ImGuiKey_K, [](Model& m) { tellEditor(m, command::Fold()); }},
    {"fold-all", "Fold or unfold all functions", ctrlShift | ImGuiKey_K,
     [](Model& m) { tellEditor(m, command::Fold{true}); }},
    {"wrap", "Wrap long lines", ImGuiMod_Alt | ImGuiKey_Z, [](Model& m) { toggle(m.settings.wrapsCode); }, nullptr,
     [](const Model& m) { return m.settings.wrapsCode; }},
    {"comment", "Toggle comment", ctrl | ImGuiKey_Slash, [](Model& m) { edit(m, text::toggleComment); },
     [](const Model& m) { return m.onScreen.editsSketch; }, nullptr, ctrl | ImGuiKey_KeypadDivide},
    {"add-buffer", "Add a buffer", 0,
     [](Model& m) { addPass(m, glsl::Section::Kind::Buffer, "assets/templates/buffer.frag"); }},
    {"add-cube", "Add a cube map pass", 0,
     [](Model& m) { addPass(m, glsl::Section::Kind::Cube, "assets/templates/cube.frag"); }},
    {"add-common", "Add common code", 0,
     [](Model& m) { addPass(m, glsl::Section::Kind::Common, "assets/templates/common.frag"); }, lacksCommon},
    {"remove-pass", "Remove this pass", 0, removePass, canRemovePass},
    {"erode", "Erode with rivers", 0, toggleErosion, hasPicture, [](const Model& m) { return m.erodes(); }},
    {"compile", "Compile now", ctrl | ImGuiKey_Enter, compileNow, nullptr, nullptr, ctrl | ImGuiKey_KeypadEnter},
    {"focus-editor", "Go to the editor", ctrl | ImGuiKey_E, [](Model& m) { tellEditor(m, command::FocusEditor()); }},
    {"save-preset", "Keep these values as a preset…", 0, [](Model& m) { m.commands.send(command::NamePreset()); },
     hasControls},
    {"variations", "Variations to pick from", ctrl | ImGuiKey_U, [](Model& m) { toggle(m.choices.variations.open); },
     hasControls, [](const Model& m) { return m.choices.variations.open; }},
    {"reset-values", "Reset all", 0, [](Model& m) { m.document().values.clear(); },
     [](const Model& m) { return !m.document().values.empty(); }},

    {"play", "Play or pause", ctrl | ImGuiKey_P, playOrPause},
    {"step", "Step one frame", ctrl | ImGuiKey_Period, stepOneFrame},
    {"restart", "Rewind to the start", ctrl | ImGuiKey_Comma, [](Model& m) { m.document().view.moment.time = 0; }},
    {"loop", "Loop", 0, toggleLoop, nullptr, [](const Model& m) { return m.document().view.moment.loop > 0; }},
    {"reset-view", "Reset the view", ctrl | ImGuiKey_0, resetView},
    {"view-2d", "Flat picture", ctrl | ImGuiKey_1, [](Model& m) { setView(m, false, false); }, nullptr,
     [](const Model& m) { return !m.document().view.in3d && !m.choices.tiled; }},
    {"view-3d", "Terrain in 3D", ctrl | ImGuiKey_2, [](Model& m) { setView(m, true, false); }, nullptr,
     [](const Model& m) { return m.document().view.in3d; }},
    {"view-tiles", "Tiled 3×3", ctrl | ImGuiKey_3, [](Model& m) { setView(m, false, true); }, nullptr,
     [](const Model& m) { return !m.document().view.in3d && m.choices.tiled; }},
    {"framed", "Shape of the export", 0, [](Model& m) { toggle(m.document().framed); }, nullptr,
     [](const Model& m) { return m.document().framed; }},
    {"picture-only", "Picture only", ImGuiKey_F11, [](Model& m) { toggle(m.choices.pictureOnly); }, nullptr,
     [](const Model& m) { return m.choices.pictureOnly; }},
    {"present", "Presentation", ImGuiKey_F5, present, nullptr, [](const Model& m) { return m.choices.presenting; }},
    {"fold", "Fold the code away", ctrl | ImGuiKey_B, foldCode, nullptr, [](const Model& m) { return !m.showsSide(); }},
    {"fold-guide", "Fold the scenes and the course away", ctrlShift | ImGuiKey_B,
     [](Model& m) { toggle(m.settings.guideFolded); }, nullptr, [](const Model& m) { return m.settings.guideFolded; }},
    {"lab", "Octave lab", ctrl | ImGuiKey_L, toggleLab, nullptr, [](const Model& m) { return m.showsLab(); }},
    {"advice", "Strip of octaves", 0, [](Model& m) { toggle(m.settings.showAdvice); }, nullptr,
     [](const Model& m) { return m.settings.showAdvice; }},
    {"light", "Light theme", 0, [](Model& m) { toggle(m.settings.lightTheme); }, nullptr,
     [](const Model& m) { return m.settings.lightTheme; }},
    {"larger", "Larger text", ctrl | ImGuiKey_Equal, [](Model& m) { scaleText(m, 0.125F); }, nullptr, nullptr,
     ctrl | ImGuiKey_KeypadAdd},
    {"smaller", "Smaller text", ctrl | ImGuiKey_Minus, [](Model& m) { scaleText(m, -0.125F); }, nullptr, nullptr,
     ctrl | ImGuiKey_KeypadSubtract},
    {"course", "Course", 0, openCourse},
    {"keys", "Keys and mouse", ImGuiKey_F1, [](Model& m) { m.commands.send(command::ShowKeys()); }},
    {"about", "About fbmlab", 0, [](Model& m) { m.commands.send(command::ShowAbout()); }},
});

bool isEnabled(const Model& model, const Action& action) {
    return action.isEnabled == nullptr || action.isEnabled(model);
}

void run(Model& model, const Action& action) {
    if (isEnabled(model, action))
        model.attempt([&] { action.run(model); });
}

} // namespace

std::span<const Action> actions() {
    return table;
}

const Action& action(std::string_view id) {
    return table.at(std::ranges::find(table, id, &Action::id) - table.begin());
}

std::string keysText(ImGuiKeyChord keys) {
    std::string text = keys == 0 ? "" : ImGui::GetKeyChordName(keys);
    for (const auto& [name, sign] :
         {std::pair{"+Slash", "+/"}, {"+Equal", "+="}, {"+Minus", "+-"}, {"+Period", "+."}, {"+Comma", "+,"}})
        text = base::replaceAll(text, name, sign);
    return text;
}

void Shortcuts::listen(Model& model) {

    if (const std::string_view waiting = std::exchange(waiting_, {}); !waiting.empty())
        run(model, action(waiting));
    if (ImGui::GetTopMostPopupModal() != nullptr)
        return;
    for (const Action& entry : table) {
        const bool repeats = entry.id == "undo" || entry.id == "redo";
        const auto isPressed = [&](ImGuiKeyChord keys) {
            return keys != 0 &&
                   ImGui::Shortcut(keys, ImGuiInputFlags_RouteGlobal | (repeats ? ImGuiInputFlags_Repeat : 0));
        };
        if (!isPressed(entry.keys) && !isPressed(entry.otherKeys))
            continue;
        if (model.onScreen.typesNumber) {
            // Leaving the box enters its number during this frame, so that Save, say, has it in the next.
            ImGui::ClearActiveID();
            waiting_ = entry.id;
        } else {
            run(model, entry);
        }
    }
}

void actionMenuItem(Model& model, std::string_view id) {
    const Action& entry = action(id);
    const bool checked = entry.isChecked != nullptr && entry.isChecked(model);
    if (ImGui::MenuItem(model.tr(entry.name), keysText(entry.keys).c_str(), checked, isEnabled(model, entry)))
        run(model, entry);
    mark(model, base::format("menu/{}", id));
}

void copyMenuItems(Model& model) {
    for (const Action& entry : table)
        if (entry.id.starts_with("copy-"))
            actionMenuItem(model, entry.id);
}

void actionButton(Model& model, std::string_view id, std::string_view text, Look look, Icon icon) {
    const Action& entry = action(id);
    ImGui::BeginDisabled(!isEnabled(model, entry));
    const bool pressed =
        button(model, id, text, entry.isChecked != nullptr && entry.isChecked(model) ? Look::Selected : look, icon);
    ImGui::EndDisabled();
    tooltip(model, base::trim(base::format("{}   {}", model.tr(entry.name), keysText(entry.keys))));
    if (pressed)
        run(model, entry);
}

void saveDocument(Model& model, const std::shared_ptr<sketch::Document>& document, bool askForFile) {
    const auto save = [&model, document](const base::Path& file) {
        for (const base::Message& warning : model.workspace.saveAs(*document, file)) {
            model.say(warning, true);
            // The user must see it while there is still something to do about it.
            model.commands.send(command::StayOpen());
        }
        model.settings.noteRecent(file);
        model.say(base::message("Saved {}", document->origin().path.string()));
    };
    const base::Path path = document->origin().path;
    if (askForFile || path.empty()) {
        model.commands.send(command::ChooseFile{
            command::ChooseFile::Kind::Save,
            path.empty() ? folderFor(model, *document) / (stemOf(*document) + ".frag") : path, save});
        return;
    }
    document->lookAtFile();
    if (document->conflict())
        model.say(base::message("{} was not saved, because it changed on disk", document->origin().name), true);
    else
        save(path);
}

void pasteShadertoy(Model& model) {
    const char* pasted = ImGui::GetClipboardText();
    if (pasted == nullptr || !sketch::looksLikeShadertoyJson(pasted))
        base::fail("The clipboard does not hold Shadertoy's JSON");
    const sketch::Imported imported = sketch::importShadertoy(pasted, model.tr("The pasted text"));
    model.workspace.show(
        model.workspace.addUntitled(imported.title.empty() ? model.tr("Untitled") : imported.title, imported.text)
            .origin(),
        {});
    model.showCode();
}

std::string stemOf(const sketch::Document& document) {
    return base::Path(base::replaceAll(document.origin().name, "/", "-")).stem().string();
}

} // namespace ui
