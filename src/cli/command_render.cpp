#include "analysis/cautions.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "exports/exporter.hpp"
#include "platform/process.hpp"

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

exports::Map mapFor(const Arguments& arguments, const sketch::Loaded& loaded, const base::Path& file) {
    if (const auto chosen = choiceOption(arguments, "map", exports::mapNames))
        return static_cast<exports::Map>(*chosen);
    const std::string extension = base::extensionOf(file);
    if (extension == ".r16" || extension == ".raw" || extension == ".exr" || arguments.has("engine"))
        return exports::Map::Height;
    const bool asksFor3d = base::lowercase(arguments.last("view").value_or("")) == "3d";
    return loaded.recipe && !asksFor3d ? loaded.recipe->settings.map : exports::Map::Color;
}

} // namespace

int renderCommand(const Arguments& arguments) {
    const auto output = arguments.last("output");
    if (!output)
        base::refuse("name the file to write with -o FILE");
    const sketch::Loaded loaded = sketch::loadSketch(arguments.sketches[0]);
    exports::ExportJob job{{}, loaded.recipe ? loaded.recipe->settings : exports::ExportSettings(), *output};
    base::View defaults = loaded.recipe ? loaded.recipe->view : base::View();
    exports::ExportSettings& settings = job.settings;
    settings.map = mapFor(arguments, loaded, job.file);
    defaults.in3d = defaults.in3d && settings.map == exports::Map::Color;
    const exports::Engine* engine = job.engine = engineOption(arguments);
    if (engine != nullptr)
        engine->applyTo(defaults, settings);
    if (engine != nullptr && !job.file.has_extension())
        job.file += settings.map == exports::Map::Height ? engine->heightExtension : ".png";
    if (const auto choice = choiceOption(arguments, "normal-y", std::to_array<std::string_view>({"up", "down"})))
        settings.normalYDown = *choice == 1;
    settings.flipY = arguments.isOn("flip-y", settings.flipY);
    settings.frames = wholeOption(arguments, "frames").value_or(1);
    settings.embedSketch = !arguments.has("no-source");
    job.request = requestFrom(arguments, loaded, defaults);
    exports::checkExport(job.file, job.request.view, settings);
    exports::checkBuffers(job.request);

    worker::RemoteRenderer renderer(platform::thisProgram(), platform::wasInterrupted);
    const glsl::Output drawn = settings.map == exports::Map::Color ? glsl::Output::Color : glsl::Output::Field;
    prepare(renderer, job.request, loaded, drawn);

    // A loop that runs away everywhere is better told alone than after warnings about a picture that will never be.
    if (analysis::mayNeedCaution(job.request) && !job.request.shader->remembers())
        renderer.field(job.request, {{0, 0}, {1, 1}});
    if (!job.request.inspects())
        printDiagnostics(analysis::cautionsAbout(renderer, job.request, drawn));
    platform::catchInterrupts();
    const auto warnings = [&] {
        ProgressLine progress;
        return exports::runExport(renderer, job, {.cancelled = platform::wasInterrupted},
                                  [&](double fraction) { progress.show(fraction); });
    }();
    for (const base::Message& warning : warnings)
        printWarning(warning);
    if (engine != nullptr)
        printLine(base::format("{}: {}", engine->title,
                               importNotes(*engine, job.file, job.request.view, settings).english()));
    return 0;
}

} // namespace cli
