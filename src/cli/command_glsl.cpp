#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "dialects/tabs.hpp"
#include "glsl/notation.hpp"
#include "glsl/sections.hpp"

namespace cli {
namespace {

using dialects::Dialect;

Dialect dialectOption(const Arguments& arguments) {
    constexpr auto names = std::to_array<std::string_view>({"shadertoy", "es300", "godot", "hlsl"});
    constexpr std::array choices{Dialect::Shadertoy, Dialect::Es300, Dialect::Godot, Dialect::Hlsl};
    const Dialect dialect = choices.at(choiceOption(arguments, "dialect", names).value_or(1));
    if (dialect == Dialect::Shadertoy && arguments.has("live"))
        base::refuse("Shadertoy has no uniforms of a sketch's own, so --live cannot be for it");
    return dialect == Dialect::Es300 && arguments.has("live") ? Dialect::LiveEs300 : dialect;
}

} // namespace

int glslCommand(const Arguments& arguments) {
    const Dialect dialect = dialectOption(arguments);
    const render::Request request = requestFrom(arguments, sketch::loadSketch(arguments.sketches[0]));
    printDiagnostics(request.shader->diagnostics);
    const dialects::Tabs copy = dialects::tabsOf(
        *request.shader, {request.values, request.view.moment.loop, request.view.framing.size}, dialect);
    for (const base::Message& warning : copy.warnings)
        printWarning(warning);
    std::vector<std::string> names;
    std::ranges::transform(copy.tabs, std::back_inserter(names), &dialects::Tab::name);
    if (const auto wanted = arguments.last("pass")) {
        auto found = std::ranges::find_if(
            copy.tabs, [&](const dialects::Tab& tab) { return glsl::isSamePass(tab.name, *wanted); });
        if (found == copy.tabs.end())
            found = std::ranges::find_if(copy.tabs, [&](const dialects::Tab& tab) {
                return !tab.ownName.empty() && glsl::isSamePass(tab.ownName, *wanted);
            });
        if (found == copy.tabs.end())
            base::refuse("--{} takes {}, not '{}'", "pass", base::join(names, " or "), *wanted);
        printLine(base::trim(found->code));
    } else if (dialect != Dialect::Shadertoy && copy.tabs.size() > 1) {
        base::refuse(
            "each pass is a shader of its own; choose one with --pass ({}), or get them all with --dialect shadertoy",
            base::join(names, ", "));
    } else {
        printLine(base::trim(copy.whole));
    }
    return 0;
}

} // namespace cli
