#pragma once

#include "base/message.hpp"
#include "base/view.hpp"
#include "render/request.hpp"

#include <span>
#include <vector>

namespace exports {

// What can be written besides the maps of glsl/maps.hpp.
namespace map {
constexpr const char* color = "color";
constexpr const char* height = "height";
constexpr const char* normal = "normal";
constexpr const char* pack = "pack";
} // namespace map

// What an export holds, beyond the view. The view is of all the tiles together.
struct ExportSettings {
    std::vector<std::string> maps{map::color};
    std::vector<std::string> pack; // a map or a number for each channel
    glm::ivec2 tiles{1, 1};
    std::optional<glm::ivec2> tile; // only this one of them
    double metres = 0;              // the view's width; 0 takes a pixel for a metre
    bool normalYDown = false;
    bool flipY = false;
    int frames = 1;
    bool embedSketch = true;
    std::optional<glm::ivec2> sheet; // the frames side by side in one file: columns and rows

    [[nodiscard]] bool writes(std::string_view name) const { return std::ranges::contains(maps, name); }
    // One of colour, height and normal.
    [[nodiscard]] bool isPlain() const {
        return maps.size() == 1 && (writes(map::color) || writes(map::height) || writes(map::normal));
    }
    bool operator==(const ExportSettings&) const = default;
};

// Whether the map is one number a pixel.
inline bool isGrey(std::string_view name) {
    return name != map::color && name != map::normal && name != map::pack;
}

// Each throws base::UsageError, naming the limit.
void checkView(const base::View& view);
void checkSettings(const ExportSettings& settings);
// Spells each map as the sketch does. Throws base::UsageError for one that it does not have.
void resolveMaps(const glsl::Shader& sketch, ExportSettings& settings);

// The request whose colour, or else whose field, is that map.
render::Request requestForMap(render::Request request, const std::string& name);
// One for each map that the export draws.
std::vector<render::Request> requestsOf(const render::Request& request, const ExportSettings& settings);

// For a sketch whose u_tile is on, if the view shows no whole number of its periods.
std::optional<base::Message> tilingWarning(const render::Request& request);
// Buffers and rivers end where the picture does. Throws if they are past a limit, or the view lies wholly outside them.
void checkReach(const render::Request& request);
// For a view that reaches outside them.
std::optional<base::Message> reachWarning(const render::Request& request);

// How many frames a loop takes at about that rate.
int framesOfLoop(const base::Moment& moment);

glm::ivec2 sizeOfTile(const base::Framing& whole, glm::ivec2 tiles);
// Throws base::UsageError past the limit.
glm::ivec2 sizeOfWhole(glm::ivec2 tile, glm::ivec2 tiles, bool sharedEdge);
double metresPerPixel(const base::Framing& whole, const ExportSettings& settings);
// Changes the size and the edges, keeping the same part of the sketch in view.
void reframe(base::Framing& framing, glm::ivec2 size, bool sharedEdge);

} // namespace exports
