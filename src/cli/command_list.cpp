#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "sketch/presets.hpp"

namespace cli {
namespace {

std::string rangeOf(const glsl::Parameter& parameter) {
    if (parameter.widget == glsl::Widget::Combobox)
        return base::join(parameter.choices, "|");
    if (parameter.widget == glsl::Widget::Slider)
        return parameter.format(parameter.minimum) + " to " + parameter.format(parameter.maximum);
    return "";
}

std::string describe(const sketch::Preset& preset) {
    std::string line = base::format("--preset {0}{1}{0}:", preset.name.contains(' ') ? "\"" : "", preset.name);
    for (const auto& [name, value] : preset.values)
        line += base::format(" {}={}", name, value);
    return line;
}

} // namespace

int listCommand(const Arguments& arguments) {
    if (arguments.sketches.empty()) {
        for (const sketch::Scene& scene : sketch::scenes())
            printLine(base::format("{:<13} {}", scene.name, scene.title));
        return 0;
    }
    const sketch::Loaded loaded = sketch::loadSketch(arguments.sketches[0]);
    const render::Request request = requestFrom(arguments, loaded);
    printDiagnostics(request.shader->diagnostics);
    for (const glsl::Parameter& parameter : request.shader->parameters)
        printLine(base::trim(base::format("{:<16} {:<9} {:<15} {:<23} {}", parameter.name, parameter.type.name(),
                                          parameter.format(parameter.valueIn(request.values)), rangeOf(parameter),
                                          parameter.label == parameter.name ? "" : parameter.label)));
    const std::string_view text = request.shader->files[0].text;
    if (const auto expression = sketch::findExpression(text))
        printLine(base::format("{:<16} {:<9} {}", "y", "formula", text.substr(expression->offset, expression->length)));
    if (!request.shader->maps.empty())
        printLine("--map " + base::join(request.shader->maps, ","));
    for (const sketch::Preset& preset : sketch::presetsOf(text, loaded.scene))
        printLine(describe(preset));
    return 0;
}

} // namespace cli
