#pragma once

#include "exports/settings.hpp"
#include "render/setup.hpp"

namespace exports {

// What a PNG remembers: enough to draw it again.
struct Recipe : render::Setup {
    std::string name;
    std::string text; // with its local includes pasted in

    ExportSettings settings;

    bool operator==(const Recipe&) const = default;
};

std::string encodeRecipe(const Recipe& recipe);
// `file` names the PNG in the failure for a damaged or newer recipe.
Recipe decodeRecipe(std::string_view text, const std::string& file);

} // namespace exports
