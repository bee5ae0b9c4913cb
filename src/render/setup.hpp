#pragma once

#include "base/limits.hpp"
#include "base/view.hpp"
#include "glsl/parameter.hpp"
#include "render/buffer_state.hpp"

namespace render {

// Where a sketch's buffers start from, if not from nothing at frame 0.
struct History {
    std::shared_ptr<const BufferState> start;
    bool isSteered = false; // something changed on the way there, so that no run from frame 0 would reach it

    bool operator==(const History&) const = default;
};

// The render parameters: all that a user chooses about a picture, but for its code. A document, a PNG's recipe and a
// request are each one of these, and more.
struct Setup {
    glsl::Values values; // only those that were moved
    base::View view;
    int loopLimit = base::limits::loopTurns;
    History history;

    Setup& setup() { return *this; }
    [[nodiscard]] const Setup& setup() const { return *this; }
    bool operator==(const Setup&) const = default;
};

} // namespace render
