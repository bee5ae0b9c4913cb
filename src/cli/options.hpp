#pragma once

#include "cli/arguments.hpp"
#include "exports/engines.hpp"
#include "sketch/loading.hpp"

// What the options mean. Each function throws base::UsageError on a value that cannot be.
namespace cli {

// The index of the option's value among `choices`.
std::optional<std::size_t> choiceOption(const Arguments& arguments, std::string_view name,
                                        std::span<const std::string_view> choices);
// "en" or "zh".
std::optional<std::string> languageOption(const Arguments& arguments);
std::optional<int> wholeOption(const Arguments& arguments, std::string_view name);
// What stands between the commas.
std::vector<std::string> listOption(const Arguments& arguments, std::string_view name, bool joinsRepeats = false);
const exports::Engine* engineOption(const Arguments& arguments);
std::vector<base::Path> includeFolders(const Arguments& arguments);
int loopLimitOption(const Arguments& arguments, int otherwise);

// --preset, then --set, --erode and --texture.
sketch::Assignments assignmentOptions(const Arguments& arguments, const sketch::Loaded& loaded);

// NAME@LINE, or NAME@FILE:LINE for an included file.
glsl::Watch parseWatch(std::string_view text);
// --show and --turn. Whether the sketch has such a variable is not checked.
render::Inspection inspectionOptions(const Arguments& arguments);
glm::ivec2 pixelOption(const Arguments& arguments, glm::ivec2 size);
std::optional<glm::ivec2> gridOption(const Arguments& arguments, std::string_view name);
// --size is that of one of the view's tiles.
void applyViewOptions(const Arguments& arguments, base::View& view, glm::ivec2 tiles = {1, 1});
// For a view that has its size.
void applyMetresOption(const Arguments& arguments, base::View& view, exports::ExportSettings& settings);

// A flag wins over what a PNG stored, and that over `defaults`. Throws render::SketchFailure for a broken sketch.
render::Request requestFrom(const Arguments& arguments, const sketch::Loaded& loaded, const base::View& defaults = {},
                            glm::ivec2 tiles = {1, 1});

} // namespace cli
