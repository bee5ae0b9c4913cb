#pragma once

#include "exports/engines.hpp"
#include "render/renderer.hpp"

namespace exports {

// What a web page shows that a request does not hold.
struct PageExtras {
    std::string title;
    std::vector<std::pair<std::string, glsl::Values>> presets;
    std::string language; // empty to follow the browser's
};

struct ExportJob {
    render::Request request;
    ExportSettings settings;
    base::Path file; // for a set, with {map}, {x} and {y}
    const Engine* engine = nullptr;
    PageExtras page;
};

// Spells the maps as the sketch does, and throws for whatever would stop the export. Returns its files.
std::vector<Part> checkExport(ExportJob& job);
// Writes every file, or nothing. Returns warnings for the user.
// `progress` hears fractions from 0 to 1.
std::vector<base::Message> runExport(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget = {},
                                     const std::function<void(double)>& progress = {});

} // namespace exports
