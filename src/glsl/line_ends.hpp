#pragma once

#include "glsl/outline.hpp"

#include <functional>

namespace glsl {

// A moment in a function, at which something can be put that runs then.
struct Moment {
    enum class Kind : std::uint8_t {
        After,   // the statement
        Before,  // the statement
        Opening, // of the block whose brace the tokens are
        Tested,  // the condition has been worked out
        Returns, // the statement's value has been worked out
    };

    Kind kind = Kind::After;
    Range tokens;

    std::size_t position = 0; // the token at which names mean what they do then
};

// What the variable that is asked about has to do with a line, so that one with several statements can be read.
struct Subject {
    std::function<bool(std::size_t position)> isVisibleAt;
    std::function<bool(Range tokens)> isWrittenIn;
};

// Finds when a line has run. Exactly one of the moments comes each time that it does: its end, or a jump out of it.
// A loop's head, and a loop that is all on the line, run once a turn.
class LineEnds {
public:
    explicit LineEnds(const Outline& outline);

    // The line's end comes first.
    [[nodiscard]] std::vector<Moment> find(const Function& function, int line, const Subject& subject) const;

private:
    class Search;

    const Outline& outline_;
    std::vector<std::size_t> ends_;
};

} // namespace glsl
