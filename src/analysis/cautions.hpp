#pragma once

#include "render/renderer.hpp"

// Warnings about a picture that is drawn without error, and yet is not what its author meant.
namespace analysis {

// Without drawing: whether a value, the time, a loop or the view is of the kind that goes wrong.
bool mayNeedCaution(const render::Request& request);

// Draws a few rows of the picture, and more only if they are blank.
glsl::Diagnostics cautionsAbout(render::Renderer& renderer, const render::Request& request, glsl::Output output,
                                const render::TileBudget& budget = {});

} // namespace analysis
