#include "text/navigation.hpp"

#include "base/text.hpp"
#include "glsl/lexer.hpp"

#include <cmath>

namespace text {
namespace {

enum class Class : std::uint8_t { Space, Break, Word, Other };

Class classOf(char byte) {
    if (byte == ' ' || byte == '\t')
        return Class::Space;
    if (byte == '\n' || byte == '\r')
        return Class::Break;
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || std::isalnum(code) != 0 || byte == '_' ? Class::Word : Class::Other;
}

std::size_t skipForward(std::string_view text, std::size_t offset, Class kind) {
    while (offset < text.size() && classOf(text[offset]) == kind)
        ++offset;
    return offset;
}

std::size_t skipBack(std::string_view text, std::size_t offset, Class kind) {
    while (offset > 0 && classOf(text[offset - 1]) == kind)
        --offset;
    return offset;
}

std::size_t offsetOf(const glsl::Lexeme& lexeme, std::string_view text) {
    return lexeme.text.data() - text.data();
}

std::vector<glsl::Lexeme> tokensOf(std::string_view text) {
    std::vector<glsl::Lexeme> lexemes = glsl::lex(text);
    std::erase_if(lexemes, [](const glsl::Lexeme& lexeme) {
        return lexeme.kind == glsl::Kind::Space || lexeme.kind == glsl::Kind::Newline ||
               lexeme.kind == glsl::Kind::Comment;
    });
    return lexemes;
}

} // namespace

std::size_t stepForward(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    return offset + (rest.empty() ? 0 : rest.starts_with("\r\n") ? 2 : base::firstCharacter(rest).bytes);
}

std::size_t stepBack(std::string_view text, std::size_t offset) {
    for (std::size_t length = std::min<std::size_t>(offset, 4); length > 1; --length)
        if (stepForward(text, offset - length) == offset)
            return offset - length;
    return offset - std::min<std::size_t>(offset, 1);
}

std::size_t wordForward(std::string_view text, std::size_t offset) {
    const std::size_t start = skipForward(text, offset, Class::Space);
    if (start == text.size() || classOf(text[start]) == Class::Break)
        return start > offset ? start : stepForward(text, start);
    return skipForward(text, start, classOf(text[start]));
}

std::size_t wordBack(std::string_view text, std::size_t offset) {
    const std::size_t end = skipBack(text, offset, Class::Space);
    if (end == 0 || classOf(text[end - 1]) == Class::Break)
        return end < offset ? end : stepBack(text, end);
    return skipBack(text, end, classOf(text[end - 1]));
}

Selection wordAt(std::string_view text, std::size_t offset) {
    return {skipBack(text, offset, Class::Word), skipForward(text, offset, Class::Word)};
}

std::string_view indentOf(std::string_view line) {
    return line.substr(0, skipForward(line, 0, Class::Space));
}

std::size_t smartHome(const TextBuffer& buffer, std::size_t offset) {
    const int line = buffer.lineOf(offset);
    const std::size_t firstText = buffer.lineStart(line) + indentOf(buffer.line(line)).size();
    return offset == firstText ? buffer.lineStart(line) : firstText;
}

std::size_t offsetAt(const TextBuffer& buffer, int line, int column) {
    line = std::clamp(line - 1, 0, buffer.lineCount() - 1);
    std::size_t offset = buffer.lineStart(line) + (column > 0 ? 0 : indentOf(buffer.line(line)).size());
    for (; column > 1 && offset < buffer.lineEnd(line); --column)
        offset = stepForward(buffer.text(), offset);
    return offset;
}

std::optional<std::pair<std::size_t, std::size_t>> matchBrackets(std::string_view text, std::size_t caret) {
    constexpr std::string_view opening = "([{";
    constexpr std::string_view closing = ")]}";
    if (text.substr(caret - std::min<std::size_t>(caret, 1), 2).find_first_of("([{)]}") == std::string_view::npos)
        return std::nullopt;
    std::optional<std::pair<std::size_t, std::size_t>> beforeCaret;
    std::array<std::vector<std::size_t>, 3> open;
    for (const glsl::Lexeme& token : tokensOf(text)) {
        const std::size_t at = offsetOf(token, text);
        if (const std::size_t kind = opening.find(text[at]); kind < open.size())
            open[kind].push_back(at);
        const std::size_t kind = closing.find(text[at]);
        if (kind >= open.size() || open[kind].empty())
            continue;
        const std::pair pair{open[kind].back(), at};
        open[kind].pop_back();
        if (pair.first == caret || pair.second == caret)
            return pair;
        if (pair.first + 1 == caret || pair.second + 1 == caret)
            beforeCaret = pair;
    }
    return beforeCaret;
}

std::vector<std::size_t> findAll(std::string_view text, std::string_view wanted) {
    std::vector<std::size_t> found;
    if (wanted.empty())
        return found;
    const std::string haystack = base::lowercase(text);
    const std::string needle = base::lowercase(wanted);
    for (auto at = haystack.find(needle); at != std::string::npos; at = haystack.find(needle, at + needle.size()))
        found.push_back(at);
    return found;
}

std::optional<Selection> numberAt(std::string_view text, std::size_t offset) {
    const std::size_t lineStart = offset == 0 ? 0 : text.find_last_of("\r\n", offset - 1) + 1;
    std::string_view line = text.substr(lineStart, text.find_first_of("\r\n", offset) - lineStart);
    // An annotation is a comment, but its default is worth dragging too.
    if (const std::size_t mark = line.find("//!"); mark != std::string_view::npos && lineStart + mark + 3 <= offset)
        line.remove_prefix(mark + 3);
    const std::vector<glsl::Lexeme> tokens = tokensOf(line);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Selection span{offsetOf(tokens[i], text), offsetOf(tokens[i], text) + tokens[i].text.size()};
        if (tokens[i].kind != glsl::Kind::Number || offset < span.anchor || offset > span.caret ||
            tokens[i].text.find_first_not_of("0123456789.") != std::string_view::npos)
            continue;
        const bool followsOperand =
            i >= 2 && tokens[i - 2].text != "return" &&
            (tokens[i - 2].kind != glsl::Kind::Symbol || tokens[i - 2].text == ")" || tokens[i - 2].text == "]");
        if (i >= 1 && tokens[i - 1].text == "-" && text[span.anchor - 1] == '-' && !followsOperand)
            --span.anchor;
        return span;
    }
    return std::nullopt;
}

std::string nudgeNumber(std::string_view literal, int steps) {
    const double start = base::parseNumber(literal).value_or(0);
    if (steps == 0)
        return std::string(literal);
    if (!literal.contains('.'))
        return base::format("{:.0f}", start + std::trunc(steps / 4.0) + 0.0);
    const int exponent = start == 0 ? -2 : static_cast<int>(std::floor(std::log10(std::abs(start)) - 1.3));
    const double step = std::pow(10.0, exponent);
    return base::format("{:.{}f}", (std::round(start / step) + steps) * step, std::max(1, -exponent));
}

std::optional<Definition> findDefinition(std::string_view text, std::string_view name) {
    const std::vector<glsl::Lexeme> tokens = tokensOf(text);
    int depth = 0;
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        depth += tokens[i].text == "{" ? 1 : tokens[i].text == "}" ? -1 : 0;
        if (depth != 0 || tokens[i].text != name || tokens[i - 1].kind != glsl::Kind::Word ||
            (tokens[i + 1].text != "(" && tokens[i + 1].text != "{"))
            continue;
        const TextBuffer lines{std::string(text)};
        const int line = lines.lineOf(offsetOf(tokens[i], text));
        const std::size_t start = lines.lineStart(line);
        Definition found{line + 1,
                         std::string(base::trim(text.substr(start, text.find_first_of("{;", start) - start)))};
        for (int above = line - 1; above >= 0 && base::trim(lines.line(above)).starts_with("//"); --above)
            found.comment.insert(0, std::string(base::trim(base::trim(lines.line(above)).substr(2))) + " ");
        found.comment = base::trim(found.comment);
        return found;
    }
    return std::nullopt;
}

} // namespace text
