#include "text/navigation.hpp"

#include "base/text.hpp"
#include "glsl/bindings.hpp"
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

std::optional<std::size_t> commentAround(std::string_view text, std::size_t offset) {
    for (std::size_t at = text.find('/'); at < offset;) {
        const glsl::Lexeme lexeme = glsl::firstLexeme(text.substr(at));
        const std::size_t end = at + lexeme.text.size();
        const bool isOpen = lexeme.text.starts_with("//") || !lexeme.text.ends_with("*/");
        if (lexeme.kind == glsl::Kind::Comment && offset < end + (isOpen ? 1 : 0))
            return at;
        at = text.find('/', end);
    }
    return std::nullopt;
}

std::vector<std::size_t> findAll(std::string_view text, const Search& search) {
    std::vector<std::size_t> found;
    if (search.wanted.empty())
        return found;
    const std::string haystack = search.matchesCase ? std::string(text) : base::lowercase(text);
    const std::string needle = search.matchesCase ? search.wanted : base::lowercase(search.wanted);
    const auto splitsWord = [&](std::size_t at) {
        return at > 0 && at < text.size() && classOf(text[at - 1]) == Class::Word && classOf(text[at]) == Class::Word;
    };
    for (auto at = haystack.find(needle); at != std::string::npos;) {
        const bool counts = !search.wholeWords || (!splitsWord(at) && !splitsWord(at + needle.size()));
        if (counts)
            found.push_back(at);
        at = haystack.find(needle, at + (counts ? needle.size() : 1));
    }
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

std::string variableAt(std::string_view text, std::size_t offset) {
    Selection span = wordAt(text, offset);
    while (span.anchor > 1 && text[span.anchor - 1] == '.' && classOf(text[span.anchor - 2]) == Class::Word)
        span.anchor = skipBack(text, span.anchor - 1, Class::Word);
    const std::string_view path = text.substr(span.anchor, span.caret - span.anchor);
    const bool isCalled = base::trim(text.substr(span.caret, 8)).starts_with('(');
    const bool isName = !path.empty() && glsl::firstLexeme(path).kind == glsl::Kind::Word && !glsl::isKeyword(path);
    return isName && !isCalled && !commentAround(text, span.anchor) ? std::string(path) : "";
}

std::string variableOf(std::string_view line) {
    const glsl::Code code{glsl::tokenize(line.substr(0, 400), {}), {}};
    const auto isName = [&](std::size_t i) {
        return code.isWord(i) && !glsl::isKeyword(code[i]) && code[i - 1] != "." && code[i + 1] != "(";
    };
    for (std::size_t i = 0; i < code.size() && code[0] != "#"; ++i) {
        if (!isName(i) || !(glsl::isAssigned(code, i) || (code[i - 1] == "return" && code[i + 1] == ";")))
            continue;
        std::string path(code[i]);
        for (; code[i + 1] == "[" ? code[i + 3] == "]" : code[i + 1] == "."; i += code[i + 1] == "." ? 2 : 3)
            path.append(code[i + 1]).append(code[i + 2]).append(code[i + 1] == "[" ? "]" : "");
        return path;
    }
    return {};
}

} // namespace text
