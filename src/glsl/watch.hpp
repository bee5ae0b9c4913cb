#pragma once

#include <string>

namespace glsl {

// A variable to look at, as it is after a line has run.
struct Watch {
    std::string name; // may go on to a member, a swizzle or an element: `ray.origin.xy`, `heights[2]`
    int line = 0;
    std::string file; // empty for the sketch itself

    bool operator==(const Watch&) const = default;
};

} // namespace glsl
