#include "glsl/lexer.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace glsl {
namespace {

struct Match {
    Kind kind;
    std::size_t length;
};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordLetter(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// Web pages and input methods leave these where the author saw a space, or nothing.
bool isBlank(char32_t c) {
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || (c >= 0x2000 && c <= 0x200F) ||
           c == 0x202F || c == 0x205F || c == 0x2060 || c == 0x3000 || c == 0xFEFF;
}

std::size_t blankLength(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const base::Character next = base::firstCharacter(text.substr(length));
        if (!isBlank(next.code))
            break;
        length += next.bytes;
    }
    return length;
}

std::size_t lineCommentLength(std::string_view text) {
    std::size_t end = text.find_first_of("\r\n");
    // A backslash continues the comment, unless it is the second byte of a GBK or Shift JIS character.
    while (end != std::string_view::npos && text[end - 1] == '\\' && static_cast<unsigned char>(text[end - 2]) < 0x80)
        end = text.find_first_of("\r\n", end + lineEndLength(text.substr(end)));
    return std::min(end, text.size());
}

std::size_t numberLength(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        const bool exponentSign = !hex && (c == '+' || c == '-') && (text[length - 1] | 0x20) == 'e';
        if (!isWordLetter(c) && c != '.' && !exponentSign)
            break;
    }
    return length;
}

std::size_t symbolLength(std::string_view text) {
    constexpr std::array<std::string_view, 22> operators{
        "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",
        "||",  "^^",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##"};
    for (const std::string_view candidate : operators)
        if (text[0] == candidate[0] && text.starts_with(candidate))
            return candidate.size();
    return 1;
}

Match matchOne(std::string_view text) {
    const char first = text[0];
    if (isDigit(first) || (first == '.' && text.size() > 1 && isDigit(text[1])))
        return {Kind::Number, numberLength(text)};
    if (isWordLetter(first))
        return {Kind::Word, static_cast<std::size_t>(std::ranges::find_if_not(text, isWordLetter) - text.begin())};
    if (const auto length = lineEndLength(text))
        return {Kind::Newline, length};
    if (const auto length = blankLength(text))
        return {Kind::Space, length};
    if (first == '\\' && lineEndLength(text.substr(1)) > 0)
        return {Kind::Space, 1 + lineEndLength(text.substr(1))};
    if (text.starts_with("//"))
        return {Kind::Comment, lineCommentLength(text)};
    if (text.starts_with("/*")) {
        const auto end = text.find("*/", 2);
        return {Kind::Comment, end == std::string_view::npos ? text.size() : end + 2};
    }
    if (first == '"')
        if (const auto end = text.find_first_of("\"\r\n", 1); end != std::string_view::npos && text[end] == '"')
            return {Kind::String, end + 1};
    if (std::string_view("+-*/%<>=!&|^~?:;,.()[]{}#").contains(first))
        return {Kind::Symbol, symbolLength(text)};
    return {Kind::Foreign, base::firstCharacter(text).bytes};
}

} // namespace

std::size_t lineEndLength(std::string_view text) {
    if (text.starts_with("\r\n"))
        return 2;
    return text.starts_with('\n') || text.starts_with('\r') ? 1 : 0;
}

Lexeme firstLexeme(std::string_view text) {
    const auto [kind, length] = matchOne(text);
    return {kind, text.substr(0, length), 1, 1};
}

std::vector<Lexeme> lex(std::string_view source) {
    std::vector<Lexeme> lexemes;
    lexemes.reserve(source.size() / 2);
    int line = 1;
    int column = 1;
    while (!source.empty()) {
        const auto [kind, length] = matchOne(source);
        std::string_view text = source.substr(0, length);
        lexemes.push_back({kind, text, line, column});
        source.remove_prefix(length);
        while (!text.empty()) {
            const std::size_t lineEnd = lineEndLength(text);
            line += lineEnd > 0 ? 1 : 0;
            column = lineEnd > 0 ? 1 : column + 1;
            text.remove_prefix(lineEnd > 0 ? lineEnd : base::firstCharacter(text).bytes);
        }
    }
    return lexemes;
}

bool holdsCode(std::string_view source) {
    for (source = base::withoutByteOrderMark(source); !source.empty();) {
        const Lexeme next = firstLexeme(source);
        if (next.kind != Kind::Space && next.kind != Kind::Newline && next.kind != Kind::Comment)
            return true;
        source.remove_prefix(next.text.size());
    }
    return false;
}

} // namespace glsl
