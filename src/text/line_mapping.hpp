#pragma once

#include "text/text_buffer.hpp"

#include <optional>

namespace text {

// Where the lines of one version of a text are in another. Lines count from 0. Both texts must outlive it.
class LineMapping {
public:
    LineMapping(const TextBuffer& from, const TextBuffer& to);

    // Nothing for a line that has been changed or removed.
    [[nodiscard]] std::optional<int> unchanged(int line) const;
    // Such a line is taken to be where it was.
    [[nodiscard]] int nearest(int line) const;

private:
    const TextBuffer& from_;
    const TextBuffer& to_;
    int head_ = 0; // lines that are the same at the start
    int tail_ = 0;
};

} // namespace text
