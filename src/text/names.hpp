#pragma once

#include "glsl/source.hpp"
#include "reference/builtins.hpp"

namespace text {

// What each name means at one place in a text that may be half typed.
class Names {
public:
    // `includes` are the files that the text was last seen to include.
    Names(std::string_view text, std::size_t offset, std::span<const glsl::SourceFile> includes = {});

    // The text's own, the innermost first, and then those of its own includes.
    [[nodiscard]] const std::vector<reference::Definition>& own() const { return own_; }
    [[nodiscard]] bool isIncluded(const reference::Definition& inLibrary) const;
    // One for a variable, and each overload of a function. The library counts even where it is not included.
    [[nodiscard]] std::vector<reference::Definition> meaningsOf(std::string_view name) const;

private:
    std::vector<reference::Definition> own_;
    std::vector<std::string> libraryFiles_;
};

struct Call {
    std::string name;
    std::size_t offset = 0; // of the name
    int argument = 0;

    bool operator==(const Call&) const = default;
};
// The innermost call whose brackets the caret is in.
std::optional<Call> callAround(std::string_view text, std::size_t caret);

} // namespace text
