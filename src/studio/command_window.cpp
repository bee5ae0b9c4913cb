#include "studio/command_window.hpp"

#include "cli/options.hpp"
#include "studio/studio.hpp"

namespace studio {
namespace {

// Wrong usage and unreadable files are refused before a window appears. A sketch with errors opens, to be mended.
void checkArguments(const cli::Arguments& arguments, const sketch::Loaded& loaded) {
    if (!loaded.source.path.empty())
        sketch::readSketchFile(loaded.source.path);
    try {
        cli::requestFrom(arguments, loaded);
    } catch (const render::SketchFailure&) {
        return;
    }
}

// A sketch that is named with options shows what `render` would, not what the last launch left. Its text stays, and
// Ctrl+Z brings the values back.
void startAfresh(const cli::Arguments& arguments, const sketch::Loaded& loaded, ui::Model& model) {
    sketch::Document& document = model.document();
    document.held = document.held && document.isEdited();
    model.choices.courseOpen = model.choices.tiled = false;
    model.choices.playing = !loaded.recipe && !document.held;
    constexpr std::array options{"set",    "preset", "texture", "time",  "zoom", "view", "relief",
                                 "camera", "sun",    "water",   "erode", "look", "loop"};
    if (loaded.recipe || std::ranges::none_of(options, [&](const char* name) { return arguments.has(name); }))
        return;
    if (!document.values.empty())
        document.noteControls();
    document.values.clear();
    document.view = {};
    document.history = {};
}

void applyArguments(const cli::Arguments& arguments, const sketch::Loaded& loaded, ui::Model& model) {
    sketch::Document& document = model.document();
    cli::applyViewOptions(arguments, document.view);
    document.loopLimit = cli::loopLimitOption(arguments, document.loopLimit);
    model.choices.playing = model.choices.playing && !arguments.has("time");
    if (const render::Inspection inspection = cli::inspectionOptions(arguments); !inspection.watches.empty()) {
        model.inspect(inspection.watches[0]);
        model.choices.inside.turn = inspection.turn;
    }
    const sketch::Assignments assignments = cli::assignmentOptions(arguments, loaded);
    document.buffer.assign(sketch::textFor(document.buffer.text(), assignments));
    if (assignments.empty())
        return;
    document.compile();
    if (document.latest()->isValid())
        sketch::assignValues(*document.latest(), assignments, document.values);
}

} // namespace

int windowCommand(const cli::Arguments& arguments) {
    const auto language = cli::languageOption(arguments);
    const bool namesLesson = !arguments.sketches.empty() && course::isLessonFile(arguments.sketches[0]);
    if (namesLesson)
        course::readLesson(arguments.sketches[0]);
    const bool namesSketch = !arguments.sketches.empty() && !namesLesson;
    const std::string sketch = namesSketch ? arguments.sketches[0] : "fbm";
    const sketch::Loaded loaded = sketch::loadSketch(sketch);
    checkArguments(arguments, loaded);

    jobs::Pool pool; // first, so that a worker starts while the window opens
    platform::Window window;
    Studio studio(window, pool);
    ui::Model& model = studio.model();
    for (const base::Path& folder : cli::includeFolders(arguments))
        model.workspace.includeFolders.push_back(std::filesystem::absolute(folder));
    model.workspace.loopLimit = cli::loopLimitOption(arguments, model.workspace.loopLimit);
    if (language)
        model.commands.send(ui::command::SetLanguage{*language});
    studio.applyLanguage();
    studio.restore();
    const bool setsValues = arguments.has("set") || arguments.has("preset") || arguments.has("texture");
    if (namesSketch || setsValues || model.workspace.documents().empty()) {
        studio.open(sketch);
        startAfresh(arguments, loaded, model);
    }
    applyArguments(arguments, loaded, model);
    if (namesLesson)
        studio.open(arguments.sketches[0]);
    if (const auto folder = arguments.last("screenshot-dir"))
        model.pictureFolder = std::filesystem::absolute(*folder);
    if (const auto file = arguments.last("report"))
        studio.reportTo(*file);
    studio.run();
    return 0;
}

} // namespace studio
