#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "explain/conversions.hpp"
#include "glsl/standalone.hpp"

namespace cli {

int glslCommand(const Arguments& arguments) {
    const auto choice = choiceOption(arguments, "dialect", std::to_array<std::string_view>({"shadertoy", "es300"}));
    const render::Request request = requestFrom(arguments, sketch::loadSketch(arguments.sketches[0]));
    printDiagnostics(request.shader->diagnostics);
    printLine(base::trim(standalone(explain::withConversionsWritten(*request.shader), request.values,
                                    choice == 0U ? glsl::Dialect::Shadertoy : glsl::Dialect::Es300)));
    return 0;
}

} // namespace cli
