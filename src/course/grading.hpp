#pragma once

#include "course/lessons.hpp"
#include "render/renderer.hpp"

namespace course {

// One verdict for each check that was made, in order. Only the reader's shader, values and images count: each check
// chooses its own view. A sketch that cannot be judged, such as a flat one or one that does not compile, gets a single
// failing verdict that says why. Throws only base::Cancelled.
std::vector<Verdict> grade(render::Renderer& renderer, const render::Request& readers, const Exercise& exercise,
                           const render::TileBudget& budget = {});

} // namespace course
