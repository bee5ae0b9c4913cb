#pragma once

#include <format>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace base {

std::string formatArguments(std::string_view pattern, std::format_args arguments);

// std::format, with its machinery compiled once instead of in every file.
template <class... Args>
std::string format(std::format_string<const Args&...> pattern, const Args&... arguments) {
    return formatArguments(pattern.get(), std::make_format_args(arguments...));
}

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// Whether it is one of the words, which have a space between each two.
bool isAmong(std::string_view word, std::string_view words);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

// Numbers use a decimal point whatever the locale. Only finite ones are read.
std::optional<double> parseNumber(std::string_view text);
// The shortest text that reads back as the same 32-bit float, or the whole number itself.
std::string formatNumber(double number);

// Two neighbours that changed places count as one edit.
std::size_t editDistance(std::string_view a, std::string_view b);
// The candidate with the smallest edit distance from `name`; empty if there are none.
std::string nearestName(std::string_view name, std::span<const std::string> candidates);

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}
constexpr char32_t replacementCharacter = 0xFFFD;

struct Character {
    char32_t code;
    std::size_t bytes;
};
// The first character of non-empty text. A byte that is not UTF-8 counts as one replacement character.
Character firstCharacter(std::string_view text);
std::string encodeCharacter(char32_t code);
bool isUtf8(std::string_view text);

} // namespace base
