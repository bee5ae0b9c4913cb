#pragma once

#include "text/text_buffer.hpp"

#include <optional>

// Finding places in a text. Nothing here changes it.
namespace text {

// A step never lands inside a character or a CRLF.
std::size_t stepForward(std::string_view text, std::size_t offset);
std::size_t stepBack(std::string_view text, std::size_t offset);
std::size_t wordForward(std::string_view text, std::size_t offset);
std::size_t wordBack(std::string_view text, std::size_t offset);
Selection wordAt(std::string_view text, std::size_t offset);

std::string_view indentOf(std::string_view line);
// The first text of the line or, from there, its very start.
std::size_t smartHome(const TextBuffer& buffer, std::size_t offset);
// A diagnostic's place: both count from 1, and the column is in characters, or 0 for the line's first text.
std::size_t offsetAt(const TextBuffer& buffer, int line, int column);

// The bracket beside the caret and its partner. Brackets in comments do not count.
std::optional<std::pair<std::size_t, std::size_t>> matchBrackets(std::string_view text, std::size_t caret);
// Where the comment starts that the offset is inside of, or at the end of if that is a line's.
std::optional<std::size_t> commentAround(std::string_view text, std::size_t offset);

struct Search {
    std::string wanted;
    bool matchesCase = false;
    bool wholeWords = false;

    bool operator==(const Search&) const = default;
};
// Where each match starts.
std::vector<std::size_t> findAll(std::string_view text, const Search& search);

// A decimal literal under the offset, with its minus sign if that is not a subtraction.
std::optional<Selection> numberAt(std::string_view text, std::size_t offset);
// The literal moved by some steps of about 1% of its size. An integer stays an integer, and a float a float.
std::string nudgeNumber(std::string_view literal, int steps);

// The variable that the offset is on, with the members that lead to it: `ray.origin` on its second word.
std::string variableAt(std::string_view text, std::size_t offset);
// The first variable that a line assigns to, or else the one that it returns. Empty if there is none.
std::string variableOf(std::string_view line);

} // namespace text
