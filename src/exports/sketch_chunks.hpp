#pragma once

#include "exports/exporter.hpp"

namespace exports {

using Warn = std::function<void(const base::Message&)>;

// The chunks by which that part's PNG remembers its sketch.
std::string sketchChunks(const ExportJob& job, const Part& part, const Warn& warn);

} // namespace exports
