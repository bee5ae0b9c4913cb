#pragma once

#include "analysis/report.hpp"

namespace analysis {

// The last octave, up to the limit, whose share is at least 1%; 0 if there is none.
int lastUseful(std::span<const Octave> octaves, double Octave::* share, std::optional<int> limit);

// Whether a row's time is too long beside the others', as when the machine was busy with something else.
bool looksDisturbed(std::span<const Octave> octaves, const Octave& row);

// From a report whose statistics and octaves are filled in.
Advice advise(const Report& report);

} // namespace analysis
