#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The parts into which lines such as `//! pass "Buffer A"` cut a sketch.
namespace glsl {

struct Section {
    enum class Kind : std::uint8_t { Common, Buffer, Cube, Image, Sound };

    std::string name;
    Kind kind = Kind::Common;
    std::string_view text;    // from its own line, up to the next one's
    std::string_view options; // what follows the name on that line
    int line = 1;
};

// None for a sketch with no such line. Text before the first is common. They are found by their lines alone, so that
// a comment that is half typed in one cannot swallow the next.
std::vector<Section> sectionsOf(std::string_view text);
// The one that holds that offset in the text.
std::size_t sectionAt(const std::vector<Section>& sections, std::string_view text, std::size_t offset);

Section::Kind kindOfPass(std::string_view name);
// Case and spaces do not count.
bool isSamePass(std::string_view one, std::string_view other);

} // namespace glsl
