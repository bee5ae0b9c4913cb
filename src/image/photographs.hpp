#pragma once

#include "image/stand_ins.hpp"

namespace image {

// A picture of the same sort as the stand-in's original, made from noise. A cube's faces lie one after another.
Picture photographFor(const StandIn& standIn);

} // namespace image
