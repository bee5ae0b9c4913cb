#include "ui/maps.hpp"

#include "glsl/maps.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

struct Words {
    std::string_view name;
    base::Message title;
    base::Message meaning;
};

std::optional<Words> wordsFor(const Model& model, const std::string& name) {
    using base::message;
    static const std::vector<Words> all{
        {exports::map::color, message("Colour")},
        {exports::map::height, message("Height")},
        {exports::map::normal, message("Normal")},
        {exports::map::pack, message("Packed")},
        {"field", message("Field")},
        {"slope", message("Slope"), message("0 is level and 1 is a wall, at the 3D view's relief.")},
        {"curvature", message("Curvature"), message("A half on an even slope, more on a crest and less in a gully.")},
        {"ao", message("Occlusion"), message("The share of the sky that is open: 1 on a plain.")},
        {"flow", message("Water flow"),
         message("How much land drains through each point: 0 on a crest, and 1 for all of it.")},
        {"sediment", message("Sediment"),
         message("1 where rivers have buried the rock. There is none without erosion.")},
        {"hollows", message("Hollows"), message("1 where rain would stand in a lake, with no way downhill.")}};
    const auto found = std::ranges::find(all, name, &Words::name);
    const auto& shader = model.document().lastGood();
    const bool isOwn = shader && std::ranges::contains(shader->maps, name);
    return found == all.end() || isOwn ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<std::string> mapsOf(const Model& model) {
    return model.document().lastGood() ? glsl::mapsOf(*model.document().lastGood()) : std::vector<std::string>();
}

std::string titleOfMap(const Model& model, const std::string& name) {
    const auto words = wordsFor(model, name);
    return words ? model.tr(words->title) : name;
}

std::string meaningOfMap(const Model& model, const std::string& name) {
    const auto words = wordsFor(model, name);
    return words ? model.tr(words->meaning) : "";
}

void mapChooser(Model& model) {
    std::optional<glsl::Watch>& watch = model.choices.inside.watch;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    ImGui::Dummy({px(170), 0});
    if (listRow(model, "map/picture", model.tr("The picture"), !watch)) {
        watch.reset();
        ImGui::CloseCurrentPopup();
    }
    for (const std::string& name : mapsOf(model)) {
        if (listRow(model, "map/" + name, titleOfMap(model, name), watch == glsl::Watch{name})) {
            model.inspect({name});
            ImGui::CloseCurrentPopup();
        }
        tooltip(model, meaningOfMap(model, name));
    }
    ImGui::PopStyleVar();
}

} // namespace ui
