#pragma once

#include "glsl/parameter.hpp"

#include <nlohmann/json.hpp>

// What the stored formats have in common.
namespace stored {

using Json = nlohmann::json;

// JSON strings must be UTF-8, and sketches and paths need not be: other bytes go as {"latin1": ...}.
Json bytesToJson(std::string_view bytes);
std::string bytesFromJson(const Json& json);

Json valuesToJson(const glsl::Values& values);
glsl::Values valuesFromJson(const Json& json);

// Parses a stored object and checks its "version". Throws Json::exception on damage, and base::Failure where a
// newer fbmlab wrote it.
Json parseVersioned(std::string_view text, int newestVersion, std::string_view name);

} // namespace stored
