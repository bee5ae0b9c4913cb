#pragma once

#include "render/renderer.hpp"

namespace render {

// The mean difference between two pictures of one size, in 8-bit levels.
double meanChange(const image::Picture& one, const image::Picture& other);
// Nothing unless the change at the loop's end would be seen beside that of an ordinary frame.
std::optional<base::Message> jumpWarning(double jump, double step);
// Measures that, for a sketch with a loop length and no memory.
std::optional<base::Message> measureJump(Renderer& renderer, Request request, const TileBudget& budget);

} // namespace render
