#pragma once

#include "exports/exporter.hpp"
#include "exports/recipe.hpp"

// One HTML file that runs the sketch in WebGL 2. Its script is in assets/page.
namespace exports {

// Fails, naming it, on what a page cannot have.
void checkPage(const render::Request& request);
void writePage(const ExportJob& job, const Part& part);

bool isPage(const base::Path& file);
// An image that is no longer where the page says is taken out of the page, into `folder`.
Recipe readPage(const base::Path& file, const base::Path& folder);

} // namespace exports
