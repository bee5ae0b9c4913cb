#pragma once

#include "exports/exporter.hpp"
#include "stored/json_fields.hpp"

// What a page's script is given. assets/page/data.js describes it.
namespace exports {

stored::Json pageData(const ExportJob& job, std::string_view text);
// Each sampler's pixels, by its name.
stored::Json pageImages(const render::Request& request);
// The PNG of a flat 8-bit image among those, or nothing.
std::string pngAmong(const stored::Json& images, const std::string& sampler);

} // namespace exports
