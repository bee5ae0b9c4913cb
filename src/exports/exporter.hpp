#pragma once

#include "exports/engines.hpp"
#include "render/renderer.hpp"

namespace exports {

struct ExportJob {
    render::Request request;
    ExportSettings settings;
    base::Path file; // for a set, with {map}, {x} and {y}
    const Engine* engine = nullptr;
};

// Spells the maps as the sketch does, and throws for whatever would stop the export. Returns its files.
std::vector<Part> checkExport(ExportJob& job);
// Writes every file, or nothing. Returns warnings for the user.
// `progress` hears fractions from 0 to 1.
std::vector<base::Message> runExport(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget = {},
                                     const std::function<void(double)>& progress = {});

} // namespace exports
