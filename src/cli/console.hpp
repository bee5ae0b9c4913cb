#pragma once

#include "i18n/translator.hpp"
#include "sketch/loading.hpp"
#include "worker/remote_renderer.hpp"

// What the commands that need no display share.
namespace cli {

void printLine(std::string_view text);
void printError(std::string_view text);
void printWarning(const base::Message& message, const i18n::Translator& tr = i18n::Translator());
void printDiagnostics(const glsl::Diagnostics& diagnostics, const i18n::Translator& tr = i18n::Translator());
void printFailure(const base::Failure& failure, const i18n::Translator& tr = i18n::Translator());

// Loads the request's images and compiles it, printing warnings. Throws render::SketchFailure.
void prepare(render::Renderer& renderer, render::Request& request, const sketch::Loaded& loaded, glsl::Output output,
             const i18n::Translator& tr = i18n::Translator());
// For a command that would not otherwise draw the picture, so it does only where there is reason to.
void warnOfBlankness(render::Renderer& renderer, const render::Request& request, glsl::Output output,
                     const i18n::Translator& tr = i18n::Translator());

} // namespace cli
