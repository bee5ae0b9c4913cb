#include "sketch/scenes.hpp"

#include "base/resources.hpp"
#include "stored/toml_reader.hpp"

namespace sketch {
namespace {

Scene readScene(const base::Resource& file) {
    const toml::table table = stored::parseToml(file.bytes, std::string(file.name));
    const std::string name = stored::requiredString(table, "name");
    Scene scene{name, stored::requiredString(table, "title"), stored::requiredString(table, "summary"),
                stored::requiredString(table, "group"), base::resource("shaders/scenes/" + name + ".frag")};
    for (const toml::table* preset : stored::tablesOf(table, "preset"))
        scene.presets.push_back({stored::requiredString(*preset, "name"), stored::assignmentsOf(*preset, "set")});
    for (const toml::table* tweak : stored::tablesOf(table, "tweak"))
        scene.tweaks.push_back({stored::requiredString(*tweak, "name"), stored::requiredString(*tweak, "find"),
                                stored::requiredString(*tweak, "replace")});
    return scene;
}

} // namespace

const std::vector<Scene>& scenes() {
    static const std::vector<Scene> all = [] {
        std::vector<Scene> list;
        std::ranges::transform(base::resourcesIn("assets/scenes/", ".toml"), std::back_inserter(list), readScene);
        return list;
    }();
    return all;
}

const Scene* findScene(std::string_view name) {
    const auto found = std::ranges::find(scenes(), name, &Scene::name);
    return found == scenes().end() ? nullptr : &*found;
}

std::string forNegativeGain(std::string_view text) {
    if (!text.contains("<fbmlab/layers.glsl>"))
        return std::string(text);
    const std::string aboutMean = base::format("sum += amplitude * (n - {0}) + abs(amplitude) * {0};",
                                               text.contains("float mean") ? "mean" : "0.5");
    return base::replaceAll(base::replaceAll(text, "sum += amplitude * n;", aboutMean), "total += amplitude;",
                            "total += abs(amplitude);");
}

} // namespace sketch
