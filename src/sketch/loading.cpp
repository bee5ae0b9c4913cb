#include "sketch/loading.hpp"

#include "exports/page.hpp"
#include "image/png_chunks.hpp"
#include "platform/folders.hpp"
#include "sketch/assignments.hpp"
#include "sketch/shadertoy.hpp"

namespace sketch {
namespace {

base::Path texturePath(const glsl::Shader& shader, const glsl::Parameter& sampler, const glsl::Value& value,
                       const base::Path& folder) {
    const bool namedInInclude = sampler.at.file != 0 && value.file == sampler.initial.file;
    const base::Path named = (namedInInclude ? shader.files[sampler.at.file].path.parent_path() : folder) / value.file;
    const base::Path beside = folder / named.filename();
    const bool moved = base::Path(value.file).is_relative() && !base::fileExists(named) && base::fileExists(beside);
    return std::filesystem::absolute(moved ? beside : named);
}

} // namespace

exports::Recipe readRecipe(const base::Path& png) {
    const auto note = image::readPngNote(png);
    if (!note)
        base::fail("{} holds no sketch; only a PNG that fbmlab wrote does", png.string());
    return exports::decodeRecipe(*note, png.string(),
                                 [&](std::size_t bytes) { return image::readPngAttachment(png, bytes); });
}

Loaded loadSketch(const std::string& nameOrPath) {
    if (const Scene* scene = findScene(nameOrPath))
        return {{scene->name, std::string(scene->source)}, scene};
    const base::Path path = nameOrPath;
    if (!base::fileExists(path) && !path.has_extension() && !path.has_parent_path()) {
        // The gallery shows titles, and some differ from the name: stone is Marble.
        std::vector<std::string> names;
        for (const Scene& scene : scenes())
            names.insert(names.end(), {scene.name, scene.title});
        const auto nearest = std::ranges::find(names, base::nearestName(nameOrPath, names)) - names.begin();
        base::fail("there is no scene or file called {}; the nearest scene is {}", nameOrPath,
                   scenes()[nearest / 2].name);
    }
    return loadFile(nameOrPath);
}

Loaded loadFile(const std::string& name) {
    const base::Path path = name;
    if (base::extensionOf(path) == ".png" || exports::isPage(path)) {
        const exports::Recipe recipe =
            exports::isPage(path) ? exports::readPage(path, platform::stateFolder() / "page-images") : readRecipe(path);
        return {{name, recipe.text}, nullptr, recipe, path.parent_path()};
    }
    const std::string bytes = base::readFile(path, base::limits::sourceBytes);
    if (base::extensionOf(path) != ".json" && !looksLikeShadertoyJson(bytes))
        return {{name, bytes, path}, nullptr, {}, path.parent_path()};
    const Imported imported = importShadertoy(bytes, name);
    return {{name, imported.text}, nullptr, {}, path.parent_path(), imported.title};
}

glsl::Diagnostics blameExpression(const glsl::Shader& shader, const Loaded& loaded, glsl::Diagnostics diagnostics) {
    const std::string_view text = shader.files[0].text;
    const auto expression = findExpression(text);
    if (!expression || text == loaded.source.text)
        return diagnostics;
    const auto line = std::ranges::count(text.substr(0, expression->offset), '\n') + 1;
    for (glsl::Diagnostic& diagnostic : diagnostics)
        if (diagnostic.file == shader.files[0].name && diagnostic.line == line)
            diagnostic = {.isError = diagnostic.isError,
                          .message = base::message("in the expression for y: {}", diagnostic.message)};
    return diagnostics;
}

render::Images findImages(const glsl::Shader& shader, const glsl::Values& values, const base::Path& folder) {
    render::Images images;
    for (const glsl::Parameter& parameter : shader.parameters) {
        const glsl::Value& value = parameter.valueIn(values);
        if (parameter.type.scalar != glsl::Scalar::Sampler || !value.namesFile())
            continue;
        const base::Path path = texturePath(shader, parameter, value, folder);
        std::error_code ignored;
        images[parameter.name] = {
            path,
            static_cast<std::int64_t>(std::filesystem::last_write_time(path, ignored).time_since_epoch().count())};
    }
    return images;
}

} // namespace sketch
