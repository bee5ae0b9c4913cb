#pragma once

#include "exports/settings.hpp"
#include "render/renderer.hpp"

namespace exports {

struct ExportJob {
    render::Request request;
    ExportSettings settings;
    base::Path file;

    const Engine* engine = nullptr;
};

// Writes the file, or every file of a sequence, or nothing. Returns warnings for the user.
// `progress` hears fractions from 0 to 1.
std::vector<base::Message> runExport(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget = {},
                                     const std::function<void(double)>& progress = {});

} // namespace exports
