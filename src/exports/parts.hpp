#pragma once

#include "base/files.hpp"
#include "exports/settings.hpp"

// The files of an export, and their names.
namespace exports {

struct Engine;

enum class FileFormat : std::uint8_t { Png, Raw, Exr, Html, Mp4, Webm, Gif };

// One tile of one map.
struct Part {
    std::string map;
    glm::ivec2 tile{0, 0};
    render::Region region;
    base::Path file; // may still hold a frame's number, as %04d
    FileFormat format = FileFormat::Png;
    bool flipY = false;
};

// Whether files of that name hold an animation: a video, or numbered images.
bool isAnimation(const base::Path& pattern);

// Map by map. Throws base::UsageError where the settings cannot go in files of that name.
std::vector<Part> partsOf(const base::Path& pattern, const base::View& view, const ExportSettings& settings,
                          const Engine* engine = nullptr);

// The name of a frame, for a pattern such as f%04d.png; nothing if the name holds no pattern.
// Names such as 50%done.png and my%20dog.png hold none.
std::optional<base::Path> frameFile(const base::Path& pattern, int frame, int frames);

} // namespace exports
