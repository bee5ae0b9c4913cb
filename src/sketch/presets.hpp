#pragma once

#include "exports/exporter.hpp"
#include "sketch/scenes.hpp"

// A sketch's own presets, each a line of its text:  //! preset "Stormy" u_gain = 0.7; u_sky = 0.1, 0.2, 0.3
namespace sketch {

// Its scene's, if it is one, and then its own. A later one takes the place of an earlier namesake.
std::vector<Preset> presetsOf(std::string_view text, const Scene* scene);

// Its title, and those of its presets that need no change of the text.
exports::PageExtras pageExtrasOf(const glsl::Shader& shader, const Scene* scene);

// The text with a preset of that name that holds every value but the images. Throws base::UsageError for a bad name.
std::string withPreset(std::string text, std::string_view name, std::span<const glsl::Parameter> parameters,
                       const glsl::Values& values);
std::string withoutPreset(std::string text, std::string_view name);

} // namespace sketch
