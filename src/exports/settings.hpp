#pragma once

#include "base/files.hpp"
#include "base/message.hpp"
#include "base/view.hpp"
#include "render/request.hpp"

#include <span>
#include <vector>

namespace exports {

enum class Map : std::uint8_t { Color, Height, Normal };
constexpr std::array<std::string_view, 3> mapNames{"color", "height", "normal"};

// What an export holds, beyond the view.
struct ExportSettings {
    Map map = Map::Color;
    bool normalYDown = false;
    bool flipY = false;
    int frames = 1;
    bool embedSketch = true;
    bool operator==(const ExportSettings&) const = default;
};

enum class FileFormat : std::uint8_t { Png, Raw, Exr, Mp4, Webm, Gif };

// The format that the file's name asks for. Throws base::UsageError where the settings cannot go in it.
FileFormat checkExport(const base::Path& file, const base::View& view, const ExportSettings& settings);
// For a sketch whose u_tile is on, if the view shows no whole number of its periods.
std::optional<base::Message> tilingWarning(std::span<const glsl::Parameter> parameters, const glsl::Values& values,
                                           const base::View& view);
// Throws for buffers that are past a limit, or for a view that lies wholly outside them.
void checkBuffers(const render::Request& request);
// For a view that reaches outside them.
std::optional<base::Message> bufferWarning(const glsl::Shader& shader, const base::View& view);
// Throws base::UsageError, naming the limit.
void checkView(const base::View& view);

// Changes the size and the edges, keeping the same part of the sketch in view.
void reframe(base::Framing& framing, glm::ivec2 size, bool sharedEdge);

// The name of a frame, for a pattern such as f%04d.png; nothing if the name holds no pattern.
// Names such as 50%done.png and my%20dog.png hold none.
std::optional<base::Path> frameFile(const base::Path& pattern, int frame, int frames);

struct Engine {
    std::string_view name;
    std::string_view title;
    std::span<const int> sizes; // what it takes; empty for any
    int size;
    std::string_view heightExtension;
    bool flipHeightRows;
    bool normalYDown;
    std::string_view readsHeights;   // the extensions it reads at 16 bits or more
    bool wantsSizeBesideRaw = false; // in a JSON file of the same name

    void applyTo(base::View& view, ExportSettings& settings) const;
};

std::span<const Engine> engines();
// Why the engine would not take this file, if it would not.
std::vector<base::Message> engineWarnings(const Engine& engine, const base::Path& file, const base::View& view,
                                          const ExportSettings& settings);
// What to enter in the engine's import dialog.
base::Message importNotes(const Engine& engine, const base::Path& file, const base::View& view,
                          const ExportSettings& settings);

} // namespace exports
