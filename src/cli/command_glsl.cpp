#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "exports/tabs.hpp"
#include "glsl/notation.hpp"
#include "glsl/sections.hpp"

namespace cli {

int glslCommand(const Arguments& arguments) {
    const auto choice = choiceOption(arguments, "dialect", std::to_array<std::string_view>({"shadertoy", "es300"}));
    const glsl::Dialect dialect = choice == 0U ? glsl::Dialect::Shadertoy : glsl::Dialect::Es300;
    const render::Request request = requestFrom(arguments, sketch::loadSketch(arguments.sketches[0]));
    printDiagnostics(request.shader->diagnostics);
    const exports::Tabs copy = exports::tabsOf(*request.shader, request.values, dialect);
    for (const base::Message& warning : copy.warnings)
        printWarning(warning);
    std::vector<std::string> names;
    std::ranges::transform(copy.tabs, std::back_inserter(names), &exports::Tab::name);
    if (const auto wanted = arguments.last("pass")) {
        auto found = std::ranges::find_if(copy.tabs,
                                          [&](const exports::Tab& tab) { return glsl::isSamePass(tab.name, *wanted); });
        if (found == copy.tabs.end())
            found = std::ranges::find_if(copy.tabs, [&](const exports::Tab& tab) {
                return !tab.ownName.empty() && glsl::isSamePass(tab.ownName, *wanted);
            });
        if (found == copy.tabs.end())
            base::refuse("--{} takes {}, not '{}'", "pass", base::join(names, " or "), *wanted);
        printLine(base::trim(found->code));
    } else if (dialect == glsl::Dialect::Es300 && copy.tabs.size() > 1) {
        base::refuse(
            "each pass is a shader of its own; choose one with --pass ({}), or get them all with --dialect shadertoy",
            base::join(names, ", "));
    } else {
        printLine(base::trim(copy.whole));
    }
    return 0;
}

} // namespace cli
