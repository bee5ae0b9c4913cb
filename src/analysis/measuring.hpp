#pragma once

#include "analysis/report.hpp"
#include "analysis/seam.hpp"
#include "glsl/roles.hpp"
#include "render/renderer.hpp"

// Measuring a sketch from outside, by drawing it. Both functions throw base::Cancelled and render::SketchFailure.
namespace analysis {

constexpr glm::ivec2 largestMeasured{4096, 4096};

struct MeasureOptions {
    // Of a larger picture, this much of the middle is measured, at the picture's own pixel pitch.
    glm::ivec2 largestRegion = largestMeasured; // for the field; what can be seen is judged on all of the default
    bool octaves = true;                        // off: stop after the spectrum, with no rows and no advice
    bool aliasing = true;                       // the costly pass
    bool pictures = true;                       // one for each octave, as large as the region
    bool hollows = false;
    // Called on the measuring thread after each stage but the last, whose report is returned.
    std::function<void(const Report&)> onProgress;
};

Report measure(render::Renderer& renderer, const render::Request& request, const glsl::Roles& roles,
               const MeasureOptions& options = {}, const render::TileBudget& budget = {});

// Compares the pixels just past each edge with those that tiling the flat picture would put there.
Seam measureSeam(render::Renderer& renderer, const render::Request& request, const render::TileBudget& budget = {});

} // namespace analysis
