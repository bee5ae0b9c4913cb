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

constexpr std::size_t largestKeptBuffers = std::size_t{256} << 20;
// Gives the bytes of the buffers that a recipe lists, one after another. It is told how many there are.
using Attachment = std::function<std::string(std::size_t)>;

std::string encodeRecipe(const Recipe& recipe);
// `file` names the PNG in the failure for a damaged or newer recipe.
Recipe decodeRecipe(std::string_view text, const std::string& file, const Attachment& attachment = {});

} // namespace exports
