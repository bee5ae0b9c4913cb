#include "stored/json_fields.hpp"

#include "base/failure.hpp"

namespace stored {

Json bytesToJson(std::string_view bytes) {
    if (base::isUtf8(bytes))
        return bytes;
    std::string widened;
    for (const char byte : bytes)
        widened += base::encodeCharacter(static_cast<unsigned char>(byte));
    return {{"latin1", widened}};
}

std::string bytesFromJson(const Json& json) {
    if (json.is_string())
        return json.get<std::string>();
    std::string bytes;
    for (std::string_view rest = json.at("latin1").get_ref<const std::string&>(); !rest.empty();) {
        const base::Character character = base::firstCharacter(rest);
        bytes += static_cast<char>(character.code);
        rest.remove_prefix(character.bytes);
    }
    return bytes;
}

Json valuesToJson(const glsl::Values& values) {
    Json json = Json::object();
    for (const auto& [name, value] : values) {
        json[name] = value.file.empty() && value.gradient.empty() ? Json(value.numbers)
                                                                  : Json{{"file", bytesToJson(value.file)}};
        if (!value.gradient.empty())
            json[name]["gradient"] = glsl::formatGradient(value.gradient);
    }
    return json;
}

glsl::Values valuesFromJson(const Json& json) {
    glsl::Values values;
    for (const auto& [name, value] : json.items())
        values[name] = value.is_array()
                           ? glsl::Value{value.get<std::array<double, 4>>(), {}}
                           : glsl::Value{{},
                                         bytesFromJson(value.at("file")),
                                         glsl::parseGradient(value.value("gradient", "")).value_or(glsl::Gradient())};
    return values;
}

Json parseVersioned(std::string_view text, int newestVersion, std::string_view name) {
    Json json = Json::parse(text);
    if (const double version = json.at("version").get<double>(); version > newestVersion)
        base::fail("{} was written by a newer fbmlab (format {}; this one reads up to {})", name, version,
                   newestVersion);
    return json;
}

} // namespace stored
