#pragma once

#include "glsl/lexer.hpp"

#include <map>
#include <memory>
#include <span>
#include <string>

namespace glsl {

struct Location {
    int file = 0; // an index into the shader's files; 0 is the sketch itself
    int line = 1;
    int column = 0;
    bool operator==(const Location&) const = default;
};

struct Token {
    Kind kind = Kind::Symbol;
    std::string_view text;
    std::string_view gap; // the spaces and comments before it
    Location at;
    std::string_view macro; // if it comes from a macro's body: the macro's name, at that use of it
};

// Token indices, from `begin` up to but not including `end`.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
    [[nodiscard]] bool empty() const { return begin >= end; }
    [[nodiscard]] bool contains(std::size_t index) const { return index >= begin && index < end; }
};

// Preprocessed tokens, and the text they point into.
struct Code {
    std::vector<Token> tokens;
    std::vector<std::shared_ptr<const std::string>> storage;

    std::string_view keep(std::string text);
    // Empty past either end, so that patterns can look around freely.
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        return index < tokens.size() ? tokens[index].text : std::string_view();
    }
    [[nodiscard]] bool isWord(std::size_t index) const { return index < size() && tokens[index].kind == Kind::Word; }
    [[nodiscard]] std::size_t size() const { return tokens.size(); }
    [[nodiscard]] std::span<const Token> in(Range range) const;
    [[nodiscard]] bool mentions(std::string_view word) const;
};

// The tokens of text that outlives them, all placed at `at`.
std::vector<Token> tokenize(std::string_view text, Location at);

// Collects changes by token index and makes them in one pass. New text takes the location of its neighbour.
class Rewrite {
public:
    void insertBefore(std::size_t index, std::string_view text) { changes_[index].before += text; }
    // Later calls go nearer the token, so that an inner construct closes before the one around it.
    void insertAfter(std::size_t index, std::string_view text) { changes_[index].after.insert(0, text); }
    void wrap(Range range, std::string_view before, std::string_view after);
    void replace(std::size_t index, std::string_view text);
    void erase(Range range);
    void append(std::span<const Token> tokens) { tail_.insert(tail_.end(), tokens.begin(), tokens.end()); }
    void applyTo(Code& code) const;

private:
    struct Change {
        std::string before;
        std::string after;
        bool erased = false;
    };
    std::map<std::size_t, Change> changes_;
    std::vector<Token> tail_;
};

} // namespace glsl
