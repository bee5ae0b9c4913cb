#include "base/message.hpp"

#include <array>

namespace base {

std::string Message::inWords(const std::function<std::string(const std::string&)>& patternOf) const {
    if (!isId)
        return text;
    std::array<std::string, 8> words;
    for (std::size_t i = 0; i < arguments.size(); ++i)
        words.at(i) = arguments[i].inWords(patternOf);
    return std::apply(
        [&](const auto&... each) { return formatArguments(patternOf(text), std::make_format_args(each...)); }, words);
}

Message located(const std::string& place, const Message& what) {
    return message("{}: error: {}", place, what);
}

} // namespace base
