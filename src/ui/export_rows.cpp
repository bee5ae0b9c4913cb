#include "ui/export_rows.hpp"

#include "ui/maps.hpp"
#include "ui/panels.hpp"
#include "ui/sliders.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

namespace map = exports::map;

// The field goes by the name of height here.
std::vector<std::string> withGreyMaps(const Model& model, std::vector<std::string> names) {
    for (const std::string& name : mapsOf(model))
        if (name != "field" && exports::isGrey(name) && !std::ranges::contains(names, name))
            names.push_back(name);
    return names;
}

bool mapBoxes(Model& model) {
    exports::ExportSettings& settings = model.document().exportSettings;
    std::vector<std::string> names = withGreyMaps(model, {map::color, map::height, map::normal});
    // One that the code no longer has stays, so that it can be taken out.
    std::ranges::copy_if(settings.maps, std::back_inserter(names), [&](const std::string& name) {
        return name != map::pack && !std::ranges::contains(names, name);
    });
    names.emplace_back(map::pack);
    const float left = ImGui::GetCursorPosX();
    const float column = ImGui::GetContentRegionAvail().x / 3;
    bool hasChanged = false;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i % 3 > 0)
            ImGui::SameLine(left + column * static_cast<float>(i % 3));
        bool isChosen = settings.writes(names[i]);
        const bool isClicked =
            checkbox(model, "export/set/" + names[i], fitted(titleOfMap(model, names[i]), column - px(30)), isChosen);
        tooltip(model, meaningOfMap(model, names[i]));
        if (isClicked && isChosen)
            settings.maps.push_back(names[i]);
        else if (isClicked && settings.maps.size() > 1)
            std::erase(settings.maps, names[i]);
        hasChanged = hasChanged || isClicked;
    }
    return hasChanged;
}

void packRow(Model& model) {
    std::vector<std::string>& pack = model.document().exportSettings.pack;
    if (const auto& shader = model.document().lastGood(); pack.size() < 3 && shader && shader->maps.size() >= 4)
        pack = {shader->maps.begin(), shader->maps.begin() + 4};
    else if (pack.size() < 3)
        pack = {"ao", "slope", "flow"};
    const float left = ImGui::GetCursorPosX();
    const float half = ImGui::GetContentRegionAvail().x / 2;
    for (std::size_t channel = 0; channel < 4; ++channel) {
        std::vector<std::string> names = withGreyMaps(model, {"0", "1", map::height});
        if (channel == 3)
            names.emplace(names.begin());
        const std::string chosen = channel < pack.size() ? pack[channel] : "";
        if (!std::ranges::contains(names, chosen))
            names.push_back(chosen);
        std::vector<std::string> titles;
        for (const std::string& name : names)
            titles.push_back(name.empty() ? model.tr("None") : titleOfMap(model, name));
        const float start = left + half * static_cast<float>(channel % 2);
        if (channel % 2 == 1)
            ImGui::SameLine(start + px(6));
        label(std::string(1, "RGBA"[channel]), color::dim);
        ImGui::SameLine(start + px(24));
        if (auto index = static_cast<int>(std::ranges::find(names, chosen) - names.begin());
            dropdown(model, base::format("export/pack/{}", "rgba"[channel]), index, titles, half - px(24))) {
            pack.resize(std::max(pack.size(), channel + 1));
            pack[channel] = names[index];
            std::erase(pack, "");
        }
    }
}

void tilesRow(Model& model) {
    base::Framing& framing = model.document().view.framing;
    exports::ExportSettings& settings = model.document().exportSettings;
    exports::ExportSettings wanted = settings;
    exportRow(model.tr("Tiles"));
    wholeBox(model, "export/tiles-x", wanted.tiles.x);
    tooltip(model, model.tr("The picture is cut into so many files, each of the size below"));
    ImGui::SameLine();
    label("×", color::dim);
    ImGui::SameLine();
    wholeBox(model, "export/tiles-y", wanted.tiles.y);
    if (wanted.tiles == settings.tiles)
        return;
    model.attempt([&] {
        checkSettings(wanted);
        exports::reframe(
            framing,
            exports::sizeOfWhole(exports::sizeOfTile(framing, settings.tiles), wanted.tiles, framing.sharedEdge),
            framing.sharedEdge);
        settings = wanted;
    });
}

void metresRow(Model& model) {
    base::View& view = model.document().view;
    exports::ExportSettings& settings = model.document().exportSettings;
    const auto land = [&] { return metresPerPixel(view.framing, settings) * view.framing.resolution(); };
    exportRow(model.tr("Metres"));
    if (double width = std::round(land().x * 1000) / 1000;
        numberBox(model, "export/metres", width, false, px(62)) && width > 0)
        settings.metres = std::min(width, 1e9);
    ImGui::SameLine();
    label(model.tr("wide"), color::dim);
    ImGui::SameLine();
    if (double height = std::round(view.relief * land().y * 10) / 10;
        numberBox(model, "export/metres-high", height, false, px(62))) {
        view.relief = std::clamp(height / land().y, -100.0, 100.0);
        settings.metres = land().x;
    }
    tooltip(model, model.tr("The height of a field of 1"));
    ImGui::SameLine();
    label(model.tr("tall"), color::dim);
}

} // namespace

float exportRow(const char* name) {
    const float left = ImGui::GetCursorPosX();
    label(name, color::dim);
    ImGui::SameLine(left + px(88));
    return ImGui::GetContentRegionAvail().x;
}

bool wholeBox(Model& model, std::string_view id, int& value) {
    double number = value;
    const bool changed = numberBox(model, id, number, true, px(62));
    value = static_cast<int>(std::clamp(number, -1e9, 1e9));
    return changed;
}

void animationRows(Model& model, bool isVideo) {
    exports::ExportSettings& settings = model.document().exportSettings;
    base::Moment& moment = model.document().view.moment;
    const float gap = widthOf("×") + 2 * ImGui::GetStyle().ItemSpacing.x;
    const bool isAnimated = model.document().lastGood() && model.document().lastGood()->isAnimated();
    // An animation of a loop is one loop long.
    const bool followsLoop = moment.loop > 0 && (isVideo || settings.frames > 1);
    settings.frames = followsLoop ? exports::framesOfLoop(moment) : settings.frames;
    exportRow(model.tr("Frames"));
    if (settings.sheet) {
        wholeBox(model, "export/sheet-x", settings.sheet->x);
        ImGui::SameLine();
        label("×", color::dim);
        ImGui::SameLine();
        wholeBox(model, "export/sheet-y", settings.sheet->y);
    } else {
        ImGui::BeginDisabled(followsLoop && isVideo);
        wholeBox(model, "export/frames", settings.frames);
        ImGui::EndDisabled();
    }
    if (!isVideo && (isAnimated || settings.sheet)) {
        ImGui::SameLine(0, settings.sheet ? px(10) : gap);
        if (bool isSheet = settings.sheet.has_value();
            checkbox(model, "export/sheet", model.tr("In one sheet"), isSheet)) {
            settings.sheet = isSheet ? std::optional(glm::ivec2(8)) : std::nullopt;
            settings.frames = 1;
        }
        tooltip(
            model,
            model.tr(
                "A flipbook: the frames side by side, each of the size above. Engines import a 3D texture from one."));
    }
    if (!isVideo && settings.frames <= 1 && !settings.sheet)
        return;
    exportRow(model.tr("Loop"));
    loopBox(model, "export/loop", px(62));
    if (settings.sheet && moment.loop > 0)
        return;
    ImGui::SameLine(0, gap);
    if (base::View trial{.moment = {.fps = moment.fps}};
        numberBox(model, "export/fps", trial.moment.fps, false, px(62)) &&
        model.attempt([&] { exports::checkView(trial); }))
        moment.fps = trial.moment.fps;
    ImGui::SameLine();
    label(model.tr("Frames a second"), color::dim);
}

bool setRows(Model& model) {
    const bool hasChanged = mapBoxes(model);
    if (model.document().exportSettings.writes(map::pack))
        packRow(model);
    tilesRow(model);
    metresRow(model);
    return hasChanged;
}

} // namespace ui
