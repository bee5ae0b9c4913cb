#pragma once

#include <string>

// Shadertoy's JSON, in the site's shape or the API's.
namespace sketch {

bool looksLikeShadertoyJson(std::string_view text);

struct Imported {
    std::string title;
    std::string text; // a sketch in passes, under its author's name and its address
};
// Throws base::Failure, naming `file`.
Imported importShadertoy(std::string_view json, const std::string& file);

} // namespace sketch
