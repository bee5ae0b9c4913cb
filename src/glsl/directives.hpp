#pragma once

#include "glsl/storage.hpp"

#include <optional>
#include <string>
#include <vector>

// The "//!" lines that are about a pass or the whole sketch, and not about a uniform.
namespace glsl {

struct Heading {
    std::string name;
    std::string_view options;
};
// For text after "//!" such as `pass "Buffer A" size[0.5]`.
std::optional<Heading> readHeading(std::string_view text);
// For text after "//!" such as `erode age[1] creep[0.5]`: each option's name, and the part of the text in its brackets.
// Anything else that follows comes last, with no name.
std::optional<std::vector<std::pair<std::string, std::string_view>>> readErosionLine(std::string_view text);
// Changes what a heading's options name. Throws base::Failure on a malformed one.
void readStorage(std::string_view options, Storage& storage);

} // namespace glsl
