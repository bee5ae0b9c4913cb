#pragma once

#include "base/message.hpp"

#include <map>

namespace i18n {

// Looks English text up in assets/translations/LANGUAGE/. What has no entry stays as it is.
class Translator {
public:
    explicit Translator(std::string language = "en");

    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] bool knows(std::string_view english) const { return entries_.contains(english); }

    [[nodiscard]] const char* operator()(const char* english) const;
    [[nodiscard]] std::string operator()(const std::string& english) const { return (*this)(english.c_str()); }
    [[nodiscard]] std::string operator()(const base::Message& message) const;

    // GLSL with each // comment in this language. Every line keeps its number.
    [[nodiscard]] std::string comments(std::string_view code) const;

    template <class... Args>
    [[nodiscard]] std::string format(std::format_string<const Args&...> pattern, const Args&... arguments) const {
        return base::formatArguments((*this)(std::string(pattern.get())), std::make_format_args(arguments...));
    }

private:
    std::string language_;
    std::map<std::string, std::string, std::less<>> entries_;
};

} // namespace i18n
