#pragma once

#include "text/navigation.hpp"

// What the editor's keys do. Each is one step of the history, or part of a run.
namespace text {

// A closing brace on an empty line also steps back out.
void type(TextBuffer& buffer, std::string_view characters);
// Line ends become the text's own.
void paste(TextBuffer& buffer, std::string_view text);
// Keeps the indent, and adds a step after an opening bracket.
void breakLine(TextBuffer& buffer);
// Erases the selection or, if there is none, up to `offset`.
void eraseTo(TextBuffer& buffer, std::size_t offset);
// Within an indent, a whole step of it.
void backspace(TextBuffer& buffer);
void indent(TextBuffer& buffer);
void outdent(TextBuffer& buffer);
void toggleComment(TextBuffer& buffer);
void duplicateLines(TextBuffer& buffer);
// Returns how many there were.
std::size_t replaceAll(TextBuffer& buffer, const Search& search, std::string_view with);

// The lines that the selection touches, with the last one's break.
Selection wholeLines(const TextBuffer& buffer);

} // namespace text
