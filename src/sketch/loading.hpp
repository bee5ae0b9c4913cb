#pragma once

#include "exports/recipe.hpp"
#include "render/request.hpp"
#include "sketch/scenes.hpp"

namespace sketch {

// A sketch as it was found: a built-in scene, a GLSL file, Shadertoy's JSON, or a PNG or a page that fbmlab wrote.
struct Loaded {
    glsl::Source source;
    const Scene* scene = nullptr;
    std::optional<exports::Recipe> recipe;
    base::Path folder;                        // where its textures are looked for
    std::optional<std::string> importedTitle; // its text was made from JSON, and is no file's
};

Loaded loadSketch(const std::string& nameOrPath);
// Never a scene, whatever its name.
Loaded loadFile(const std::string& name);
exports::Recipe readRecipe(const base::Path& png);
// Errors in a plotter's expression that came from the command line, reworded to name it and no line of the sketch.
glsl::Diagnostics blameExpression(const glsl::Shader& shader, const Loaded& loaded, glsl::Diagnostics diagnostics);

// The files that the samplers name. A name is relative to the file that gave it: an include, or the sketch in
// `folder`. Where nothing lies there, a file of that name beside the sketch will do, so that the two can travel.
render::Images findImages(const glsl::Shader& shader, const glsl::Values& values, const base::Path& folder);

} // namespace sketch
