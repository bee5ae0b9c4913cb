#include "exports/recipe.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "stored/json_fields.hpp"

#include <utility>

namespace exports {
namespace {

using stored::Json;

constexpr int newestVersion = 2;

// Version 1 knows three maps, and would draw a tile as the whole picture and a landscape as a diorama. It has no loops
// or sheets.
int versionFor(const Recipe& recipe) {
    const ExportSettings& settings = recipe.settings;
    return settings.isPlain() && settings.tiles == glm::ivec2(1) && !settings.sheet && recipe.view.moment.loop == 0 &&
                   (!recipe.view.in3d || recipe.view.terrain.look != base::Terrain::Look::Landscape)
               ? 1
               : newestVersion;
}

// Lists every plain field once, for both writing and reading.
void forEachField(auto& recipe, const auto& visit) {
    auto& view = recipe.view;
    visit("width", view.framing.size.x);
    visit("height", view.framing.size.y);
    visit("origin_x", view.framing.origin.x);
    visit("origin_y", view.framing.origin.y);
    visit("zoom", view.framing.zoom);
    visit("shared_edge", view.framing.sharedEdge);
    visit("time", view.moment.time);
    visit("fps", view.moment.fps);
    visit("loop", view.moment.loop);
    visit("mouse_drag_x", view.moment.mouse.drag.x);
    visit("mouse_drag_y", view.moment.mouse.drag.y);
    visit("mouse_click_x", view.moment.mouse.click.x);
    visit("mouse_click_y", view.moment.mouse.click.y);
    visit("mouse_held", view.moment.mouse.held);
    visit("mouse_just_clicked", view.moment.mouse.justClicked);
    visit("samples", view.samples);
    visit("alpha", view.keepAlpha);
    visit("in_3d", view.in3d);
    visit("relief", view.relief);
    visit("camera_yaw", view.terrain.yaw);
    visit("camera_pitch", view.terrain.pitch);
    visit("camera_distance", view.terrain.distance);
    visit("sun_azimuth", view.terrain.sunAzimuth);
    visit("sun_elevation", view.terrain.sunElevation);
    visit("water", view.terrain.water);
    visit("water_level", view.terrain.waterLevel);
    visit("normal_y_down", recipe.settings.normalYDown);
    visit("flip_y", recipe.settings.flipY);
    visit("tiles_x", recipe.settings.tiles.x);
    visit("tiles_y", recipe.settings.tiles.y);
    visit("pack", recipe.settings.pack);
    visit("metres", recipe.settings.metres);
    visit("loop_limit", recipe.loopLimit);
}

// A field that is left out keeps its default, so that fields can be added without a new version.
template <class Field>
void readField(const Json& json, const char* key, Field& field) {
    if (!json.contains(key))
        return;
    if (std::is_same_v<Field, int> && !(json[key].get<double>() >= 0 && json[key].get<double>() <= 2e9))
        base::refuse("{} is out of range", key);
    json[key].get_to(field);
}

void readSet(const Json& json, ExportSettings& settings) {
    const std::string list = json.at("map").get<std::string>();
    const auto names = base::split(list, ',');
    settings.maps = {names.begin(), names.end()};
    if (json.at("version") == 1 && list != map::color && list != map::height && list != map::normal)
        base::refuse("{} is out of range", "map");
    if (json.contains("sheet"))
        settings.sheet =
            glm::clamp(glm::dvec2(json["sheet"].at(0).get<double>(), json["sheet"].at(1).get<double>()), 0.0, 1e9);
    checkSettings(settings);
    if (!json.contains("tile"))
        return;
    const glm::dvec2 tile(json["tile"].at(0).get<double>(), json["tile"].at(1).get<double>());
    if (!(tile.x >= 0 && tile.y >= 0 && tile.x < settings.tiles.x && tile.y < settings.tiles.y))
        base::refuse("{} is out of range", "tile");
    settings.tile = tile;
}

Json describe(const render::BufferState& state) {
    Json list = Json::array();
    for (const auto& [name, storage, isTarget, bytes] : state.buffers)
        list.push_back({{"name", name},
                        {"width", storage.size.x},
                        {"height", storage.size.y},
                        {"cube", storage.isCube},
                        {"target", isTarget},
                        {"format", glsl::Storage::formatNames.at(std::to_underlying(storage.format))}});
    return {{"frame", state.frame}, {"list", list}};
}

render::BufferState readBuffers(const Json& json, const Attachment& attachment) {
    render::BufferState state;
    readField(json, "frame", state.frame);
    std::size_t total = 0;
    for (const Json& entry : json.at("list")) {
        render::BufferState::Contents& contents = state.buffers.emplace_back(entry.at("name").get<std::string>());
        glsl::Storage& storage = contents.storage;
        readField(entry, "width", storage.size.x);
        readField(entry, "height", storage.size.y);
        readField(entry, "cube", storage.isCube);
        readField(entry, "target", contents.isTarget);
        const auto* format = std::ranges::find(glsl::Storage::formatNames, entry.at("format").get<std::string>());
        checkView({{storage.size}});
        storage.format = static_cast<glsl::Storage::Format>(format - glsl::Storage::formatNames.begin());
        total += contents.expectedBytes();
        if (format == glsl::Storage::formatNames.end() || total > largestKeptBuffers)
            base::refuse("{} is out of range", "buffers");
    }
    const std::string bytes = total > 0 ? attachment(total) : "";
    std::size_t offset = 0;
    for (render::BufferState::Contents& contents : state.buffers)
        contents.bytes =
            bytes.substr(std::exchange(offset, offset + contents.expectedBytes()), contents.expectedBytes());
    return state;
}

} // namespace

std::string encodeRecipe(const Recipe& recipe) {
    Json json{{"version", versionFor(recipe)},
              {"name", stored::bytesToJson(recipe.name)},
              {"source", stored::bytesToJson(recipe.text)},
              {"values", stored::valuesToJson(recipe.values)},
              {"map", base::join(recipe.settings.maps, ",")}};
    forEachField(recipe, [&](const char* key, const auto& field) { json[key] = field; });
    if (const auto& hover = recipe.view.moment.mouse.hover)
        json["mouse"] = {hover->x, hover->y};
    if (const auto& tile = recipe.settings.tile)
        json["tile"] = {tile->x, tile->y};
    if (const auto& sheet = recipe.settings.sheet)
        json["sheet"] = {sheet->x, sheet->y};
    if (const auto look = recipe.view.terrain.look; look != base::Terrain::Look::Usual)
        json["look"] = base::Terrain::lookNames.at(std::to_underlying(look));
    if (recipe.view.moment.keys != base::Keys())
        json["keys"] = recipe.view.moment.keys.states;
    if (recipe.history.start)
        json["buffers"] = describe(*recipe.history.start);
    return json.dump();
}

Recipe decodeRecipe(std::string_view text, const std::string& file, const Attachment& attachment) {
    try {
        const Json json = stored::parseVersioned(text, newestVersion, file);
        Recipe recipe{{stored::valuesFromJson(json.at("values"))},
                      stored::bytesFromJson(json.at("name")),
                      stored::bytesFromJson(json.at("source"))};
        forEachField(recipe, [&](const char* key, auto& field) { readField(json, key, field); });
        if (json.contains("mouse"))
            recipe.view.moment.mouse.hover = {json["mouse"].at(0).get<double>(), json["mouse"].at(1).get<double>()};
        readSet(json, recipe.settings);
        const auto& looks = base::Terrain::lookNames;
        if (const auto* look = std::ranges::find(looks, json.value("look", "")); look != looks.end())
            recipe.view.terrain.look = static_cast<base::Terrain::Look>(look - looks.begin());
        checkView(recipe.view);
        readField(json, "keys", recipe.view.moment.keys.states);
        if (json.contains("buffers") && attachment)
            recipe.history = {std::make_shared<const render::BufferState>(readBuffers(json["buffers"], attachment)),
                              true};
        return recipe;
    } catch (const Json::exception&) {
        base::fail("the sketch in {} is damaged", file);
    } catch (const base::UsageError&) {
        base::fail("the sketch in {} is damaged", file);
    }
}

} // namespace exports
