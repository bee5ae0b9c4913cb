#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace text {

struct LineChange {
    enum class Kind : std::uint8_t { Removed, Added, Gap }; // a gap stands for lines that stay
    Kind kind;
    std::string text;

    bool operator==(const LineChange&) const = default;
};

// The fewest lines of code to remove and add, in order. Spacing, comments and blank lines do not count.
std::vector<LineChange> changesBetween(std::string_view before, std::string_view after);

} // namespace text
