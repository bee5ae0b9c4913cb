#include "exports/settings.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "glsl/roles.hpp"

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

FileFormat formatOf(const base::Path& file) {
    constexpr std::array<std::pair<std::string_view, FileFormat>, 7> formats{{{".png", FileFormat::Png},
                                                                              {".r16", FileFormat::Raw},
                                                                              {".raw", FileFormat::Raw},
                                                                              {".exr", FileFormat::Exr},
                                                                              {".mp4", FileFormat::Mp4},
                                                                              {".webm", FileFormat::Webm},
                                                                              {".gif", FileFormat::Gif}}};
    for (const auto& [extension, format] : formats)
        if (extension == base::extensionOf(file))
            return format;
    base::refuse("{} must end in .png, .r16, .raw, .exr, .mp4, .webm or .gif", file.string());
}

void requireRange(const base::Message& what, double value, double lowest, double highest) {
    if (!(value >= lowest && value <= highest))
        base::refuse("{} is {}; the limit is {} to {}", what, base::formatNumber(value), base::formatNumber(lowest),
                     base::formatNumber(highest));
}

} // namespace

void checkView(const base::View& view) {
    const int smallest = view.framing.sharedEdge ? 2 : 1;
    requireRange(base::message("the width"), view.framing.size.x, smallest, base::limits::pixelsPerSide);
    requireRange(base::message("the height"), view.framing.size.y, smallest, base::limits::pixelsPerSide);
    requireRange(base::message("samples"), view.samples, 1, base::limits::samplesPerSide);
    requireRange(base::message("zoom"), view.framing.zoom, 1e-6, 1e6);
    requireRange(base::message("origin"), view.framing.origin.x, -1e9, 1e9);
    requireRange(base::message("origin"), view.framing.origin.y, -1e9, 1e9);
    requireRange(base::message("time"), view.moment.time, -1e9, 1e9);
    requireRange(base::message("fps"), view.moment.fps, 0.001, 1000);
    requireRange(base::message("relief"), view.relief, -100, 100);
    requireRange(base::message("the camera's pitch"), view.terrain.pitch, 1, 89);
    requireRange(base::message("the camera's distance"), view.terrain.distance, 0.1, 10);
}

FileFormat checkExport(const base::Path& file, const base::View& view, const ExportSettings& settings) {
    checkView(view);
    requireRange(base::message("frames"), settings.frames, 1, base::limits::frames);
    const FileFormat format = formatOf(file);
    const bool isVideo = format >= FileFormat::Mp4;
    if ((format == FileFormat::Raw || format == FileFormat::Exr) && settings.map != Map::Height)
        base::refuse("a {} file holds a height map; choose --map height", base::extensionOf(file));
    if (isVideo && settings.map == Map::Height)
        base::refuse("a video cannot hold a height map; use numbered files, such as f%04d.png");
    if (view.in3d && settings.map != Map::Color)
        base::refuse("the 3D view is a colour picture; height and normal maps are flat");
    if (settings.frames > 1 && !isVideo && !frameFile(file, 0, settings.frames))
        base::refuse("several frames need a video, or a numbered name such as f%04d.png");
    return format;
}

std::optional<base::Message> tilingWarning(std::span<const glsl::Parameter> parameters, const glsl::Values& values,
                                           const base::View& view) {
    const glsl::Parameter* tile = findParameter(parameters, glsl::role::tile);
    const double periods = 1 / view.framing.zoom;
    if (tile == nullptr || tile->valueIn(values).scalar() == 0 || view.in3d ||
        (periods >= 1 && std::abs(periods - std::round(periods)) < 1e-6))
        return std::nullopt;
    return base::message("a zoomed picture does not tile; set the zoom to 1");
}

void checkBuffers(const render::Request& request) {
    requireWorkableBuffers(request);
    const base::Framing& framing = request.view.framing;
    const glm::dvec2 low = framing.coordinateOf({0, 0});
    const glm::dvec2 high = framing.coordinateOf(framing.resolution());
    if (!request.shader->buffers.empty() &&
        (high.x <= 0 || high.y <= 0 || low.x >= framing.resolution().x || low.y >= framing.resolution().y))
        base::refuse(
            "a buffer holds only the picture itself, so a sketch with buffers cannot draw a neighbouring tile; draw one larger picture instead");
}

std::optional<base::Message> bufferWarning(const glsl::Shader& shader, const base::View& view) {
    const glm::dvec2 low = view.framing.coordinateOf({0, 0});
    const glm::dvec2 beyond = view.framing.coordinateOf(view.framing.size) - view.framing.resolution();
    if (shader.buffers.empty() || std::max({-low.x, -low.y, beyond.x, beyond.y}) < 0.01)
        return std::nullopt;
    return base::message(
        "the buffers end at the picture's own edges; past them, this view only repeats or stretches what they hold");
}

void reframe(base::Framing& framing, glm::ivec2 size, bool sharedEdge) {
    const double oldHeight = std::max(framing.resolution().y, 1.0);
    framing.size = size;
    framing.sharedEdge = sharedEdge;
    framing.origin *= framing.resolution().y / oldHeight;
}

std::optional<base::Path> frameFile(const base::Path& pattern, int frame, int frames) {
    const std::string name = pattern.filename().string();
    for (std::size_t mark = name.find('%'); mark != std::string::npos; mark = name.find('%', mark + 1)) {
        const std::size_t end = name.find_first_not_of("0123456789", mark + 1);
        if (end == std::string::npos || name[end] != 'd' || end - mark > 3)
            continue;
        const int width = static_cast<int>(base::parseNumber(name.substr(mark + 1, end - mark - 1)).value_or(1));
        const bool startsWord = name[end + 1] >= 'a' && name[end + 1] <= 'z';
        constexpr int widest = 12; // %20 and up are escapes from a web address
        if (name[mark + 1] != '0' && (width > widest || (startsWord && (end == mark + 1 || frames == 1))))
            continue;
        return pattern.parent_path() /
               base::format("{}{:0{}}{}", name.substr(0, mark), frame, std::max(width, 1), name.substr(end + 1));
    }
    return std::nullopt;
}

void Engine::applyTo(base::View& view, ExportSettings& settings) const {
    reframe(view.framing, {size, size}, size % 2 == 1);
    view.in3d = false;
    settings.flipY = flipHeightRows && settings.map == Map::Height;
    settings.normalYDown = normalYDown;
}

std::span<const Engine> engines() {
    return engineTable;
}

std::vector<base::Message> engineWarnings(const Engine& engine, const base::Path& file, const base::View& view,
                                          const ExportSettings& settings) {
    std::vector<base::Message> warnings;
    if (settings.map != Map::Height)
        return warnings;
    const glm::ivec2 size = view.framing.size;
    if (!engine.sizes.empty() && (size.x != size.y || !std::ranges::contains(engine.sizes, size.x))) {
        std::vector<std::string> sizes;
        std::ranges::transform(engine.sizes, std::back_inserter(sizes), base::formatNumber);
        warnings.push_back(
            base::message("{} wants a square height map with a side of {}", engine.title, base::join(sizes, ", ")));
    }
    if (!engine.readsHeights.contains(base::extensionOf(file)))
        warnings.push_back(base::message("{} does not take its heights from a {} file; use {}", engine.title,
                                         base::extensionOf(file), engine.heightExtension));
    return warnings;
}

base::Message importNotes(const Engine& engine, const base::Path& file, const base::View& view,
                          const ExportSettings& settings) {
    if (settings.map == Map::Color)
        return base::message("Import it as an sRGB colour texture.");
    if (settings.map == Map::Normal)
        return base::message("Import it as a normal map, not as sRGB colour. Leave the green channel as it is.");
    const glm::dvec2 metres = view.framing.resolution();
    const double height = std::round(view.relief * metres.y * 10) / 10;
    if (engine.name == "unity")
        return base::message("Terrain Settings > Import Raw: Depth 16 bit, Resolution {}, Byte Order Windows, Flip "
                             "Vertically off, Terrain Size X {}, Y {}, Z {}.",
                             view.framing.size.x, metres.x, height, metres.y);
    // At a Z scale of 100, Unreal's 16 bits span 512 metres.
    if (engine.name == "unreal")
        return base::message("Landscape mode > Import from File: Scale X 100, Y 100, Z {}.",
                             std::round(height / 512 * 10000) / 100);
    const glm::ivec2 size = view.framing.size;
    if (engine.name == "godot" && formatOf(file) == FileFormat::Raw)
        return base::message(
            "Terrain3D importer: set Height File Name to this file, R16 Size {} by {}, R16 Range 0 to 1, Import Scale {}, Height Offset 0.",
            size.x, size.y, height);
    if (engine.name == "godot")
        return base::message("Terrain3D importer: set Height File Name to this file, Import Scale {}, Height Offset 0.",
                             height);
    // With these settings each vertex takes one pixel, so that tiles meet.
    return base::message(
        "Add a Grid, {} by {} m, with X Subdivisions {} and Y Subdivisions {}. Give it a Displace modifier: Coordinates UV, "
        "Midlevel 0, Strength {}. For its texture, this image as Non-Color, with Extension: Extend and Interpolation off.",
        metres.x, metres.y, size.x - 1, size.y - 1, height);
}

} // namespace exports
