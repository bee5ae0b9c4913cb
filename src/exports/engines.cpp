#include "exports/engines.hpp"

#include <algorithm>
#include <cmath>

namespace exports {
namespace {

constexpr std::array unitySizes{33, 65, 129, 257, 513, 1025, 2049, 4097};
constexpr std::array unrealSizes{127, 253, 505, 1009, 2017, 4033, 8129};
// Unity's first row is the terrain's south edge.
constexpr std::array<Engine, 4> engineTable{{
    {"unity", "Unity", unitySizes, 1025, ".raw", true, false, ".raw .r16"},
    {"unreal", "Unreal", unrealSizes, 1009, ".png", false, true, ".png .r16 .raw", true},
    {"godot", "Godot", {}, 1024, ".exr", false, false, ".exr .r16 .raw"},
    {"blender", "Blender", {}, 1025, ".exr", false, false, ".exr .png"},
}};

double rounded(double number, double steps = 1e4) {
    return std::round(number * steps) / steps;
}

// In metres.
struct Measures {
    double pixel = 1;
    glm::dvec2 tile;
    double height = 0; // of a field of 1
};

base::Message heightNote(const Engine& engine, const Part& part, const Measures& metres) {
    const glm::ivec2 size = part.region.size;
    if (engine.name == "unity")
        return base::message("Terrain Settings > Import Raw: Depth 16 bit, Resolution {}, Byte Order Windows, Flip "
                             "Vertically off, Terrain Size X {}, Y {}, Z {}.",
                             size.x, metres.tile.x, metres.height, metres.tile.y);
    // At a Z scale of 100, Unreal's 16 bits span 512 metres.
    if (engine.name == "unreal")
        return base::message("Landscape mode > Import from File: Scale X {0}, Y {0}, Z {1}.",
                             rounded(100 * metres.pixel), rounded(100 * metres.height / 512, 100));
    if (engine.name == "godot" && part.format == FileFormat::Raw)
        return base::message(
            "Terrain3D importer: set Height File Name to this file, R16 Size {} by {}, R16 Range 0 to 1, Import Scale {}, Height Offset 0.",
            size.x, size.y, metres.height);
    if (engine.name == "godot")
        return base::message("Terrain3D importer: set Height File Name to this file, Import Scale {}, Height Offset 0.",
                             metres.height);
    // With these settings each vertex takes one pixel, so that tiles meet.
    return base::message(
        "Add a Grid, {} by {} m, with X Subdivisions {} and Y Subdivisions {}. Give it a Displace modifier: Coordinates UV, "
        "Midlevel 0, Strength {}. For its texture, this image as Non-Color, with Extension: Extend and Interpolation off.",
        metres.tile.x, metres.tile.y, size.x - 1, size.y - 1, metres.height);
}

// Unreal and Godot lay an image's rows along an axis from its first, which is the top one.
base::Message placeNote(const Engine& engine, const Measures& metres, int rows) {
    const double unit = engine.name == "unreal" ? 100 : 1;
    const bool runsDown = engine.name == "unreal" || engine.name == "godot";
    const auto times = [&](double length, const std::string& count) {
        return base::format("{} × {}", base::formatNumber(unit * length), count);
    };
    return base::message("Do so for each tile, and place tile x, y at X = {}, {} = {} ({}).", times(metres.tile.x, "x"),
                         engine.name == "unity" || engine.name == "godot" ? "Z" : "Y",
                         times(metres.tile.y, runsDown ? base::format("({} - y)", rows - 1) : "y"),
                         unit == 1 ? "m" : "cm");
}

base::Message textureNote(std::string_view name) {
    return name == map::color ? base::message("Import it as an sRGB colour texture.")
           : name == map::normal
               ? base::message("Import it as a normal map, not as sRGB colour. Leave the green channel as it is.")
               : base::message("Import it as linear data, not as sRGB colour.");
}

} // namespace

void Engine::applyTo(base::View& view, ExportSettings& settings) const {
    reframe(view.framing, sizeOfWhole({size, size}, settings.tiles, size % 2 == 1), size % 2 == 1);
    view.in3d = false;
    settings.flipY = flipHeightRows && settings.writes(map::height);
    settings.normalYDown = normalYDown;
}

std::span<const Engine> engines() {
    return engineTable;
}

std::vector<base::Message> engineWarnings(const Engine& engine, const Part& part) {
    std::vector<base::Message> warnings;
    if (part.map != map::height)
        return warnings;
    const glm::ivec2 size = part.region.size;
    if (!engine.sizes.empty() && (size.x != size.y || !std::ranges::contains(engine.sizes, size.x))) {
        std::vector<std::string> sizes;
        std::ranges::transform(engine.sizes, std::back_inserter(sizes), base::formatNumber);
        warnings.push_back(
            base::message("{} wants a square height map with a side of {}", engine.title, base::join(sizes, ", ")));
    }
    if (!engine.readsHeights.contains(base::extensionOf(part.file)))
        warnings.push_back(base::message("{} does not take its heights from a {} file; use {}", engine.title,
                                         base::extensionOf(part.file), engine.heightExtension));
    return warnings;
}

std::vector<base::Message> importNotes(const Engine* engine, std::span<const Part> parts, const base::View& view,
                                       const ExportSettings& settings) {
    const double pixel = metresPerPixel(view.framing, settings);
    const glm::dvec2 whole = pixel * view.framing.resolution();
    const Measures metres{pixel,
                          {rounded(whole.x / settings.tiles.x), rounded(whole.y / settings.tiles.y)},
                          rounded(view.relief * whole.y, pixel < 1 ? 1e4 : 10)};
    std::vector<base::Message> notes;
    if (settings.metres > 0)
        notes.push_back(base::message("The land is {} by {} m, with a pixel every {} m. A height of 1 is {} m.",
                                      rounded(whole.x), rounded(whole.y), rounded(pixel), metres.height));
    if (engine == nullptr)
        return notes;
    if (const auto height = std::ranges::find(parts, map::height, &Part::map); height != parts.end()) {
        notes.push_back(heightNote(*engine, *height, metres));
        if (engine->name == "godot" && pixel != 1)
            notes.push_back(base::message("Set the terrain's Vertex Spacing to {}.", rounded(pixel)));
        if (settings.tiles != glm::ivec2(1))
            notes.push_back(placeNote(*engine, metres, settings.tiles.y));
    }
    std::map<std::string, std::vector<std::string>> alike;
    for (const std::string& name : settings.maps)
        if (name != map::height)
            alike[textureNote(name).english()].push_back(name);
    for (const auto& [english, names] : alike)
        notes.push_back(settings.maps.size() == 1
                            ? textureNote(names[0])
                            : base::message("{}: {}", base::join(names, ", "), textureNote(names[0])));
    return notes;
}

} // namespace exports
