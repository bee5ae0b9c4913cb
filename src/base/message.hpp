#pragma once

#include "base/text.hpp"

#include <functional>

namespace base {

// Something to tell the user, not yet in any language: an id and its arguments. The id is the English pattern, as in
// gettext, and is the key in assets/translations/. It is put into words at the edge, by the window or a command.
struct Message {
    std::string text;
    bool isId = false; // otherwise the text is shown as it is, in every language
    std::vector<Message> arguments;

    // For what is not fbmlab's to translate: a name, a number, or the words of a driver or a library.
    static Message verbatim(std::string text) { return {std::move(text)}; }

    [[nodiscard]] std::string inWords(const std::function<std::string(const std::string& id)>& patternOf) const;
    [[nodiscard]] std::string english() const { return inWords(std::identity()); }
    [[nodiscard]] bool empty() const { return text.empty(); }
    bool operator==(const Message&) const = default;
};

template <class>
using AsText = std::string;
// Checked when compiled. Every gap is a plain {}, so a number that needs a format is formatted first.
template <class... Args>
using Pattern = std::format_string<const AsText<Args>&...>;

template <class Argument>
Message asArgument(const Argument& argument) {
    if constexpr (std::is_same_v<Argument, Message>)
        return argument;
    else
        return Message::verbatim(base::format("{}", argument));
}

template <class... Args>
Message message(Pattern<Args...> id, const Args&... arguments) {
    return {std::string(id.get()), true, {asArgument(arguments)...}};
}

// PLACE: error: WHAT
Message located(const std::string& place, const Message& what);

} // namespace base
