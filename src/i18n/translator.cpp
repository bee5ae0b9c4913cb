#include "i18n/translator.hpp"

#include "base/resources.hpp"
#include "glsl/lexer.hpp"
#include "stored/toml_reader.hpp"

namespace i18n {

Translator::Translator(std::string language) : language_(std::move(language)) {
    for (const base::Resource& file : base::resourcesIn("assets/translations/" + language_ + "/", ".toml")) {
        const toml::table table = stored::parseToml(file.bytes, std::string(file.name));
        for (const auto& [key, value] : table)
            entries_.emplace(key.str(), stored::requiredString(table, key.str()));
    }
}

const char* Translator::operator()(const char* english) const {
    const auto found = entries_.find(english);
    return found == entries_.end() ? english : found->second.c_str();
}

std::string Translator::operator()(const base::Message& message) const {
    return message.inWords([this](const std::string& id) { return (*this)(id); });
}

std::string Translator::comments(std::string_view code) const {
    std::string result;
    for (const glsl::Lexeme& lexeme : glsl::lex(code)) {
        const auto found =
            lexeme.text.starts_with("// ") ? entries_.find(base::trim(lexeme.text.substr(3))) : entries_.end();
        result += found == entries_.end() ? std::string(lexeme.text) : "// " + found->second;
    }
    return result;
}

} // namespace i18n
