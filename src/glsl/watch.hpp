#pragma once

#include <string>

namespace glsl {

// A variable to look at, as it is after a line has run. With no line, it is the map or the buffer of that name.
struct Watch {
    std::string name; // may go on to a member, a swizzle or an element: `ray.origin.xy`, `heights[2]`
    int line = 0;
    std::string file; // empty for the sketch itself

    [[nodiscard]] bool isByName() const { return line == 0; }
    [[nodiscard]] bool isIn(const std::string& path) const { return path == file || path.ends_with("/" + file); }
    bool operator==(const Watch&) const = default;
};

} // namespace glsl
