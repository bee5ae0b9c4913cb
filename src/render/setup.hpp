#pragma once

#include "base/limits.hpp"
#include "base/view.hpp"
#include "glsl/parameter.hpp"

namespace render {

// The render parameters: all that a user chooses about a picture, but for its code. A document, a PNG's recipe and a
// request are each one of these, and more.
struct Setup {
    glsl::Values values; // only those that were moved
    base::View view;
    int loopLimit = base::limits::loopTurns;

    Setup& setup() { return *this; }
    [[nodiscard]] const Setup& setup() const { return *this; }
    bool operator==(const Setup&) const = default;
};

} // namespace render
