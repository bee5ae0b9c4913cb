#include "exports/settings.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "glsl/maps.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace exports {
namespace {

void requireRange(const base::Message& what, double value, double lowest, double highest) {
    if (!(value >= lowest && value <= highest))
        base::refuse("{} is {}; the limit is {} to {}", what, base::formatNumber(value), base::formatNumber(lowest),
                     base::formatNumber(highest));
}

bool hasBoundedLand(const render::Request& request) {
    return needsLand(request) && !isTiling(request);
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
    if (view.moment.loop != 0)
        requireRange(base::message("the loop's length"), view.moment.loop, 0.01, 3600);
    requireRange(base::message("relief"), view.relief, -100, 100);
    requireRange(base::message("the camera's pitch"), view.terrain.pitch, 1, 89);
    requireRange(base::message("the camera's distance"), view.terrain.distance, 0.1, 10);
}

void checkSettings(const ExportSettings& settings) {
    requireRange(base::message("frames"), settings.frames, 1, base::limits::frames);
    for (const int count : {settings.tiles.x, settings.tiles.y})
        requireRange(base::message("the number of tiles"), count, 1, base::limits::tilesPerSide);
    if (settings.sheet)
        for (const int count : {settings.sheet->x, settings.sheet->y})
            requireRange(base::message("the number of a sheet's columns or rows"), count, 1, 256);
    requireRange(base::message("the width in metres"), settings.metres, 0, 1e9);
    if (settings.maps.empty())
        base::refuse("choose at least one map");
    if (settings.writes(map::pack) && settings.pack.size() != 3 && settings.pack.size() != 4)
        base::refuse("a packed picture takes three or four maps or numbers, as in --pack ao,slope,0");
}

void resolveMaps(const glsl::Shader& sketch, ExportSettings& settings) {
    const auto resolve = [&](std::string& name, std::vector<std::string> names) {
        std::ranges::copy_if(glsl::mapsOf(sketch), std::back_inserter(names),
                             [&](const std::string& own) { return !std::ranges::contains(names, own); });
        auto found = std::ranges::find(names, name);
        if (found == names.end())
            found =
                std::ranges::find(names, base::replaceAll(base::lowercase(name), "colour", "color"), base::lowercase);
        if (found == names.end())
            base::refuse("there is no map called '{}'; choose from: {}. Each `out float` of a sketch is one", name,
                         base::join(names, ", "));
        name = *found;
    };
    std::vector<std::string> unique;
    for (std::string name : settings.maps) {
        if (name != map::pack)
            resolve(name, {map::color, map::height, map::normal});
        if (!std::ranges::contains(unique, name))
            unique.push_back(name);
    }
    settings.maps = unique;
    if (!settings.writes(map::pack))
        return;
    for (std::string& channel : settings.pack) {
        if (const auto number = base::parseNumber(channel))
            requireRange(base::message("a packed number"), *number, 0, 1);
        else
            resolve(channel, {map::height});
    }
}

render::Request requestForMap(render::Request request, const std::string& name) {
    request.view.in3d = request.view.in3d && name == map::color;
    if (name != map::color && name != map::height && name != map::normal)
        request.inspection = {{{name}}};
    return request;
}

std::vector<render::Request> requestsOf(const render::Request& request, const ExportSettings& settings) {
    std::vector<render::Request> requests;
    for (const std::string& name : settings.maps)
        for (const std::string& part : name == map::pack ? settings.pack : std::vector{name})
            if (!base::parseNumber(part))
                requests.push_back(requestForMap(request, part));
    return requests;
}

std::optional<base::Message> tilingWarning(const render::Request& request) {
    const double periods = 1 / request.view.framing.zoom;
    if (!isTiling(request) || request.view.in3d || (periods >= 1 && std::abs(periods - std::round(periods)) < 1e-6))
        return std::nullopt;
    return base::message("a zoomed picture does not tile; set the zoom to 1");
}

void checkReach(const render::Request& request) {
    requireWorkableBuffers(request);
    requireWorkableLand(request);
    const base::Framing& framing = request.view.framing;
    const glm::dvec2 low = framing.coordinateOf({0, 0});
    const glm::dvec2 high = framing.coordinateOf(framing.resolution());
    if (high.x > 0 && high.y > 0 && low.x < framing.resolution().x && low.y < framing.resolution().y)
        return;
    if (!request.shader->buffers.empty())
        base::refuse(
            "a buffer holds only the picture itself, so a sketch with buffers cannot draw a neighbouring tile; draw one larger picture instead");
    if (hasBoundedLand(request))
        base::refuse(
            "rivers are worked out for the picture as a whole, so it has no neighbours; cut it into tiles with --tiles instead");
}

std::optional<base::Message> reachWarning(const render::Request& request) {
    const base::Framing& framing = request.view.framing;
    const glm::dvec2 low = framing.coordinateOf({0, 0});
    const glm::dvec2 beyond = framing.coordinateOf(framing.resolution()) - framing.resolution();
    if (std::max({-low.x, -low.y, beyond.x, beyond.y}) < 0.01)
        return std::nullopt;
    if (!request.shader->buffers.empty())
        return base::message(
            "the buffers end at the picture's own edges; past them, this view only repeats or stretches what they hold");
    if (hasBoundedLand(request))
        return base::message(
            "the rivers end just past the picture's own edges; beyond that, this view shows land that is not eroded");
    return std::nullopt;
}

int framesOfLoop(const base::Moment& moment) {
    return static_cast<int>(std::clamp(std::round(moment.loop * moment.fps), 1.0, 2e9));
}

glm::ivec2 sizeOfTile(const base::Framing& whole, glm::ivec2 tiles) {
    return glm::ivec2(whole.resolution()) / tiles + (whole.sharedEdge ? 1 : 0);
}

glm::ivec2 sizeOfWhole(glm::ivec2 tile, glm::ivec2 tiles, bool sharedEdge) {
    const double edge = sharedEdge ? 1 : 0;
    const glm::dvec2 size = (glm::dvec2(tile) - edge) * glm::dvec2(tiles) + edge;
    if (tiles != glm::ivec2(1) && std::max(size.x, size.y) > base::limits::pixelsPerSide)
        base::refuse("the tiles are {}x{} together; the limit is {} a side", size.x, size.y,
                     base::limits::pixelsPerSide);
    return glm::max(size, -1e9);
}

double metresPerPixel(const base::Framing& whole, const ExportSettings& settings) {
    return settings.metres > 0 ? settings.metres / whole.resolution().x : 1;
}

void reframe(base::Framing& framing, glm::ivec2 size, bool sharedEdge) {
    const double oldHeight = std::max(framing.resolution().y, 1.0);
    framing.size = size;
    framing.sharedEdge = sharedEdge;
    framing.origin *= framing.resolution().y / oldHeight;
}

} // namespace exports
