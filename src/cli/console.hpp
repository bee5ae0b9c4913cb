#pragma once

#include "sketch/loading.hpp"
#include "worker/remote_renderer.hpp"

// What the commands that need no display share.
namespace cli {

void printLine(std::string_view text);
void printError(std::string_view text);
void printWarning(const base::Message& message);
void printDiagnostics(const glsl::Diagnostics& diagnostics);
void printFailure(const base::Failure& failure);

// Loads the request's images and compiles it, printing warnings. Throws render::SketchFailure.
void prepare(render::Renderer& renderer, render::Request& request, const sketch::Loaded& loaded, glsl::Output output);
// For a command that would not otherwise draw the picture, so it does only where there is reason to.
void warnOfBlankness(render::Renderer& renderer, const render::Request& request, glsl::Output output);

} // namespace cli
