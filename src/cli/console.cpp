#include "cli/console.hpp"

#include "analysis/cautions.hpp"
#include "glsl/probes.hpp"
#include "render/stand_ins.hpp"

#include <cstdio>

namespace cli {
namespace {

bool printTo(std::FILE* stream, std::string_view text) {
    const std::string line = std::string(text) + '\n';
    return std::fwrite(line.data(), 1, line.size(), stream) == line.size();
}

} // namespace

void printLine(std::string_view text) {
    if (!printTo(stdout, text))
        base::fail("cannot write to standard output: {}", base::reasonFor());
}

void printError(std::string_view text) {
    printTo(stderr, text);
}

void printWarning(const base::Message& message, const i18n::Translator& tr) {
    printDiagnostics({{.isError = false, .message = message}}, tr);
}

void printDiagnostics(const glsl::Diagnostics& diagnostics, const i18n::Translator& tr) {
    for (const glsl::Diagnostic& diagnostic : diagnostics)
        printError(tr(diagnostic.withPlace()));
}

void printFailure(const base::Failure& failure, const i18n::Translator& tr) {
    if (const auto* broken = dynamic_cast<const render::SketchFailure*>(&failure))
        printDiagnostics(broken->diagnostics, tr);
    else if (dynamic_cast<const base::LocatedFailure*>(&failure) != nullptr)
        printError(tr(failure.reason));
    else
        printDiagnostics({{.message = failure.reason}}, tr);
}

void prepare(render::Renderer& renderer, render::Request& request, const sketch::Loaded& loaded, glsl::Output output,
             const i18n::Translator& tr) {
    render::requireWorkableBuffers(request);
    request.images = sketch::findImages(*request.shader, request.values, loaded.folder);
    // The sketch's own errors come first: what a name means in broken code is anyone's guess.
    render::Request plain = request;
    plain.inspection = {};
    glsl::Diagnostics diagnostics = renderer.compile(plain, output);
    std::ranges::move(renderer.loadImages(request), std::back_inserter(diagnostics));
    if (hasErrors(diagnostics))
        throw render::SketchFailure(sketch::blameExpression(*request.shader, loaded, diagnostics));
    printDiagnostics(diagnostics, tr);
    printDiagnostics(render::standInWarnings(*request.shader, request.values), tr);
    for (const glsl::Watch& watch : request.inspection.watches)
        glsl::typeOfWatch(*request.shader, watch);
    if (const auto warning = render::loopLimitWarning(renderer.device(), request.loopLimit))
        printWarning(*warning, tr);
}

void warnOfBlankness(render::Renderer& renderer, const render::Request& request, glsl::Output output,
                     const i18n::Translator& tr) {
    if (analysis::mayNeedCaution(request))
        printDiagnostics(analysis::cautionsAbout(renderer, request, output), tr);
}

} // namespace cli
