#pragma once

#include "base/failure.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace glsl {

// Takes words and bracketed arguments from the text after "//!". Throws base::Failure on a malformed one.
class AnnotationReader {
public:
    struct Argument {
        std::vector<double> numbers;
        std::optional<std::string> text;
        std::string_view written;
    };

    explicit AnnotationReader(std::string_view text) : rest_(text) {}

    std::string word() {
        skipSpaces();
        return base::lowercase(takeUntil(" ,()[]\""));
    }

    bool take(char wanted) {
        skipSpaces();
        if (peek() != wanted)
            return false;
        advance();
        return true;
    }

    std::vector<Argument> arguments() {
        std::vector<Argument> list;
        if (!take('['))
            base::fail("expected {} in the annotation", '[');
        do
            list.push_back(argument());
        while (take(','));
        if (!take(']'))
            base::fail("expected {} in the annotation", ']');
        return list;
    }

    // A gradient's stops are more than numbers, so they are one argument.
    std::vector<Argument> bracketedText() {
        if (!take('['))
            base::fail("expected {} in the annotation", '[');
        const std::string_view written = base::trim(takeUntil("]"));
        if (!take(']'))
            base::fail("expected {} in the annotation", ']');
        return {{{}, {}, written}};
    }

    // Whether brackets come next, and are closed.
    [[nodiscard]] bool hasBrackets() const {
        AnnotationReader ahead = *this;
        if (!ahead.take('['))
            return false;
        ahead.takeUntil("]");
        return ahead.take(']');
    }

    // What `name[...]` holds, if that comes next.
    std::optional<std::string> option(std::string_view name) {
        AnnotationReader ahead = *this;
        if (ahead.word() != name || !AnnotationReader(ahead).take('['))
            return std::nullopt;
        const std::string_view written = ahead.bracketedText()[0].written;
        *this = ahead;
        return base::replaceAll(base::replaceAll(base::lowercase(written), "\"", ""), "，", ",");
    }

    // Likewise for one of several words. False if that option does not come next.
    template <class Choice>
    bool choose(std::string_view name, std::span<const std::string_view> choices, Choice& chosen) {
        const auto written = option(name);
        if (!written)
            return false;
        const auto found = std::ranges::find(choices, *written);
        if (found == choices.end())
            base::fail("{} takes {}, not '{}'", name,
                       base::join(std::vector<std::string>(choices.begin(), choices.end()), ", "), *written);
        chosen = static_cast<Choice>(found - choices.begin());
        return true;
    }

    std::optional<std::string_view> quoted() {
        if (!take('"'))
            return std::nullopt;
        const std::string_view text = takeUntil("\"");
        return take('"') ? text : std::optional<std::string_view>();
    }

    // Up to the end, or to a further comment.
    std::string_view label() {
        skipSpaces();
        return base::trim(rest_.substr(0, rest_.find("//")));
    }

private:
    // A Chinese keyboard types these in place of ASCII punctuation, and in a comment no compiler objects.
    static char asciiFor(char32_t code) {
        constexpr std::u32string_view wide = U"，（）【】［］“”\u3000\u00A0\t";
        constexpr std::string_view narrow = ",()[][]\"\"   ";
        const auto found = wide.find(code);
        return found != std::u32string_view::npos ? narrow[found] : code < 0x80 ? static_cast<char>(code) : '?';
    }

    [[nodiscard]] char peek() const { return rest_.empty() ? '\0' : asciiFor(base::firstCharacter(rest_).code); }
    void advance() { rest_.remove_prefix(base::firstCharacter(rest_).bytes); }

    void skipSpaces() {
        while (peek() == ' ')
            advance();
    }

    std::string_view takeUntil(std::string_view stops) {
        const char* start = rest_.data();
        while (!rest_.empty() && !stops.contains(peek()))
            advance();
        return {start, rest_.data()};
    }

    double number() {
        const std::string text = word();
        if (text == "true" || text == "false")
            return text == "true" ? 1 : 0;
        const auto value = base::parseNumber(text.ends_with('f') ? text.substr(0, text.size() - 1) : text);
        if (!value)
            base::fail("'{}' in the annotation is not a number", text);
        return *value;
    }

    Argument argument() {
        skipSpaces();
        const char* start = rest_.data();
        Argument result;
        if (take('"')) {
            result.text = takeUntil("\"");
            if (!base::isUtf8(*result.text))
                base::fail("the text in this annotation is not UTF-8; save the file as UTF-8");
            if (!take('"'))
                base::fail("expected {} in the annotation", '"');
        } else if (take('(')) {
            do
                result.numbers.push_back(number());
            while (take(','));
            if (!take(')'))
                base::fail("expected {} in the annotation", ')');
        } else {
            result.numbers.push_back(number());
        }
        result.written = {start, rest_.data()};
        return result;
    }

    std::string_view rest_;
};

} // namespace glsl
