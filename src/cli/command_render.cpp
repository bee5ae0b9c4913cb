#include "analysis/cautions.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "exports/exporter.hpp"
#include "exports/page.hpp"
#include "i18n/translator.hpp"
#include "platform/process.hpp"
#include "sketch/presets.hpp"

namespace cli {
namespace {

// Shows a percentage on a terminal, and wipes it when the export ends in any way.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_ >= 0)
            std::fputs("\r\x1B[K", stderr);
    }

    void show(double fraction) {
        const int percent = static_cast<int>(fraction * 100);
        if (percent != shown_ && platform::errorsGoToTerminal())
            std::fputs(base::format("\rRendering {}%", shown_ = percent).c_str(), stderr);
    }

private:
    int shown_ = -1;
};

std::vector<std::string> mapsFor(const Arguments& arguments, const sketch::Loaded& loaded, const base::Path& file) {
    std::vector<std::string> maps = listOption(arguments, "map", file.string().contains("{map}"));
    // The three of release 1 are taken in any case and spelling.
    for (std::string& name : maps)
        for (const char* known : {exports::map::color, exports::map::height, exports::map::normal})
            name = base::replaceAll(base::lowercase(name), "colour", "color") == known ? known : name;
    if (arguments.has("pack"))
        maps.emplace_back(exports::map::pack);
    if (!maps.empty())
        return maps;
    const std::string extension = base::extensionOf(file);
    const bool remembersGrey = loaded.recipe && std::ranges::all_of(loaded.recipe->settings.maps, exports::isGrey);
    if (!remembersGrey &&
        (extension == ".r16" || extension == ".raw" || extension == ".exr" || arguments.has("engine")))
        return {exports::map::height};
    const bool asksFor3d = base::lowercase(arguments.last("view").value_or("")) == "3d" || arguments.has("look");
    return loaded.recipe && !asksFor3d ? loaded.recipe->settings.maps : std::vector<std::string>{exports::map::color};
}

// A tile that is opened again gives that tile, unless the command asks for a set.
void chooseTiles(const Arguments& arguments, const base::Path& file, base::Framing& framing,
                 exports::ExportSettings& settings) {
    const glm::ivec2 each = exports::sizeOfTile(framing, settings.tiles);
    settings.tiles = gridOption(arguments, "tiles").value_or(settings.tiles);
    if (arguments.has("tiles") || file.string().contains("{x}") || file.string().contains("{y}"))
        settings.tile.reset();
    exports::checkSettings(settings);
    // A size that is given takes the place of this one, which may be too large to have so many of.
    const bool isReplaced = arguments.has("tiles") && (arguments.has("size") || arguments.has("engine"));
    exports::reframe(framing,
                     exports::sizeOfWhole(isReplaced ? glm::ivec2(2) : each, settings.tiles, framing.sharedEdge),
                     framing.sharedEdge);
}

// A sheet that is opened again gives that sheet, unless the command asks for something else.
void chooseFrames(const Arguments& arguments, exports::ExportJob& job) {
    exports::ExportSettings& settings = job.settings;
    const base::Moment& moment = job.request.view.moment;
    const bool isAnimation = exports::isAnimation(job.file);
    if (arguments.has("sheet") || arguments.has("frames") || isAnimation || exports::isPage(job.file))
        settings.sheet = gridOption(arguments, "sheet");
    if (settings.sheet && arguments.has("frames"))
        base::refuse("a sheet has a frame for each of its places; leave out --frames");
    settings.frames =
        wholeOption(arguments, "frames").value_or(isAnimation && moment.loop > 0 ? exports::framesOfLoop(moment) : 1);
}

exports::ExportJob jobFrom(const Arguments& arguments, const sketch::Loaded& loaded, const base::Path& file) {
    exports::ExportJob job{
        {}, loaded.recipe ? loaded.recipe->settings : exports::ExportSettings(), file, engineOption(arguments)};
    base::View defaults = loaded.recipe ? loaded.recipe->view : base::View();
    exports::ExportSettings& settings = job.settings;
    settings.maps = mapsFor(arguments, loaded, file);
    if (arguments.has("pack"))
        settings.pack = listOption(arguments, "pack");
    defaults.in3d = defaults.in3d && settings.writes(exports::map::color) && !exports::isPage(file);
    chooseTiles(arguments, file, defaults.framing, settings);
    if (job.engine != nullptr)
        job.engine->applyTo(defaults, settings);
    if (job.engine != nullptr && !file.has_extension())
        job.file += settings.writes(exports::map::height) ? job.engine->heightExtension : ".png";
    if (const auto choice = choiceOption(arguments, "normal-y", std::to_array<std::string_view>({"up", "down"})))
        settings.normalYDown = *choice == 1;
    settings.flipY = arguments.isOn("flip-y", settings.flipY);
    settings.embedSketch = !arguments.has("no-source");
    job.request = requestFrom(arguments, loaded, defaults, settings.tiles);
    applyMetresOption(arguments, job.request.view, settings);
    chooseFrames(arguments, job);
    job.page = sketch::pageExtrasOf(*job.request.shader, loaded.scene);
    job.page.language = languageOption(arguments).value_or("");
    return job;
}

} // namespace

int renderCommand(const Arguments& arguments) {
    const auto output = arguments.last("output");
    if (!output)
        base::refuse("name the file to write with -o FILE");
    // First, so that it starts while the sketch is read.
    worker::RemoteRenderer renderer(platform::thisProgram(), platform::wasInterrupted);
    sketch::Loaded loaded = sketch::loadSketch(arguments.sketches[0]);
    // A page's code is there to be read.
    if (const auto language = languageOption(arguments);
        language && loaded.scene != nullptr && exports::isPage(*output))
        loaded.source.text = i18n::Translator(*language).comments(loaded.source.text);
    exports::ExportJob job = jobFrom(arguments, loaded, *output);
    const std::vector<exports::Part> parts = checkExport(job);

    const glsl::Output drawn = job.settings.writes(exports::map::color) ? glsl::Output::Color : glsl::Output::Field;
    prepare(renderer, job.request, loaded, drawn);

    // A loop that runs away everywhere is better told alone than after warnings about a picture that will never be.
    if (analysis::mayNeedCaution(job.request) && !job.request.shader->remembers())
        renderer.field(beforeErosion(job.request), {{0, 0}, {1, 1}});
    const auto isDrawn = [&](const char* name) { return job.settings.writes(name); };
    if (!job.request.inspects() &&
        std::ranges::any_of(std::array{exports::map::color, exports::map::height, exports::map::normal}, isDrawn))
        printDiagnostics(analysis::cautionsAbout(renderer, job.request, drawn));
    platform::catchInterrupts();
    const auto warnings = [&] {
        ProgressLine progress;
        return exports::runExport(renderer, job, {.cancelled = platform::wasInterrupted},
                                  [&](double fraction) { progress.show(fraction); });
    }();
    for (const base::Message& warning : warnings)
        printWarning(warning);
    for (const base::Message& note : importNotes(job.engine, parts, job.request.view, job.settings))
        printLine(job.engine != nullptr ? base::format("{}: {}", job.engine->title, note.english()) : note.english());
    return 0;
}

} // namespace cli
