#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace glsl {

enum class Kind : std::uint8_t { Word, Number, Symbol, String, Comment, Space, Newline, Foreign };

struct Lexeme {
    Kind kind;
    std::string_view text;
    int line;
    int column; // in characters, from 1
};

// Cuts any bytes into lexemes that join back into the same bytes. Never fails.
std::vector<Lexeme> lex(std::string_view source);

// The one that non-empty text starts with, for a caller that need not cut it all.
Lexeme firstLexeme(std::string_view text);

// Whether there is anything but spaces and comments.
bool holdsCode(std::string_view source);

// The length of the line end (LF, CRLF or CR) that `text` starts with, or 0.
std::size_t lineEndLength(std::string_view text);

} // namespace glsl
