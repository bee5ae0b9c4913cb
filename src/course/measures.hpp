#pragma once

#include "course/lessons.hpp"

namespace course {

class Examiner;

// A figure that a check can take from the reader's picture. docs/lessons.md says what each means.
struct Measure {
    std::string_view name;
    double (*take)(Examiner&, const Check&);
    bool isShare = false;                    // and so shown as a percentage
    std::array<std::string_view, 2> needs{}; // the keys that it cannot do without
};

std::span<const Measure> measures();

} // namespace course
