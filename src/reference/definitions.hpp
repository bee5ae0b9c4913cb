#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace reference {

// A name that a text gives a meaning.
struct Definition {
    enum class Kind : std::uint8_t { Variable, Function, Struct, Macro };

    Kind kind = Kind::Variable;
    std::string name;
    std::string type;               // a function's result
    std::vector<std::string> parts; // a function's parameters or a struct's members, each as `TYPE NAME`
    bool isArray = false;
    std::string comment; // the one directly above it
    int line = 0;        // from 1
    std::string file;

    // `float noise(vec2 p)`, `vec2 p` or `struct Ray`.
    [[nodiscard]] std::string signature() const;
};

// The globals of a text that may be half typed, in order, and then the locals that can be seen from `offset`.
// Macros are not expanded, and both arms of an #if count.
std::vector<Definition> definitionsIn(std::string_view text, std::optional<std::size_t> offset = {});

// All that the library's files define, by name. A `file` is as it is included: fbmlab/noise.glsl.
std::span<const Definition> library();
const Definition* findInLibrary(std::string_view name);

// The library's files that a text includes, directly or through one another.
std::vector<std::string> libraryFilesOf(std::string_view text);

// Where a new line of each kind belongs: the start of a line.
std::size_t placeForInclude(std::string_view text);
std::size_t placeForUniform(std::string_view text);

} // namespace reference
