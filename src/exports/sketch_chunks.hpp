#pragma once

#include "exports/exporter.hpp"
#include "exports/recipe.hpp"

namespace exports {

// What draws that file again.
Recipe recipeFor(const ExportJob& job, const Part& part);

using Warn = std::function<void(const base::Message&)>;

// The chunks by which that part's PNG remembers its sketch.
std::string sketchChunks(const ExportJob& job, const Part& part, const Warn& warn);

} // namespace exports
