#include "exports/parts.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "exports/engines.hpp"

namespace exports {
namespace {

FileFormat formatOf(const base::Path& file) {
    constexpr std::array<std::pair<std::string_view, FileFormat>, 9> formats{{{".png", FileFormat::Png},
                                                                              {".r16", FileFormat::Raw},
                                                                              {".raw", FileFormat::Raw},
                                                                              {".exr", FileFormat::Exr},
                                                                              {".html", FileFormat::Html},
                                                                              {".htm", FileFormat::Html},
                                                                              {".mp4", FileFormat::Mp4},
                                                                              {".webm", FileFormat::Webm},
                                                                              {".gif", FileFormat::Gif}}};
    for (const auto& [extension, format] : formats)
        if (extension == base::extensionOf(file))
            return format;
    base::refuse("{} must end in .png, .r16, .raw, .exr, .mp4, .webm, .gif or .html", file.string());
}

void checkSheet(const base::Path& pattern, const base::View& view, const ExportSettings& settings) {
    if (formatOf(pattern) >= FileFormat::Html || settings.tiles != glm::ivec2(1))
        base::refuse("a sheet is one image of whole frames; it cannot be a video, a page or cut into tiles");
    if (const glm::ivec2 size = *settings.sheet * view.framing.size;
        std::max(size.x, size.y) > base::limits::pixelsPerSide)
        base::refuse("the sheet would be {}x{}; the limit is {} a side, and the size is each frame's", size.x, size.y,
                     base::limits::pixelsPerSide);
}

void checkName(const base::Path& pattern, const base::View& view, const ExportSettings& settings) {
    const FileFormat format = formatOf(pattern);
    const bool isVideo = format >= FileFormat::Mp4;
    const bool hasGrey = std::ranges::any_of(settings.maps, isGrey);
    if ((format == FileFormat::Raw || format == FileFormat::Exr) && !hasGrey)
        base::refuse("a {} file holds a height map; choose --map height", base::extensionOf(pattern));
    if (isVideo && hasGrey)
        base::refuse("a video cannot hold a height map; use numbered files, such as f%04d.png");
    if (isVideo && (settings.maps.size() > 1 || settings.tiles != glm::ivec2(1)))
        base::refuse("a video holds one map and one tile; for a set, use numbered files");
    if (view.in3d && !settings.writes(map::color))
        base::refuse("the 3D view is a colour picture; height and normal maps are flat");
    if (format == FileFormat::Html && (settings.maps != std::vector<std::string>{map::color} ||
                                       settings.tiles != glm::ivec2(1) || settings.frames > 1))
        base::refuse("a page shows the live colour picture; it has no other maps, tiles or frames");
    if (settings.sheet)
        checkSheet(pattern, view, settings);
    else if (settings.frames > 1 && !isVideo && !frameFile(pattern, 0, settings.frames))
        base::refuse("several frames need a video, or a numbered name such as f%04d.png");

    std::vector<std::string> missing;
    const glm::ivec2 tiles = settings.tile ? glm::ivec2(1) : settings.tiles;
    for (const auto& [mark, isNeeded] :
         {std::pair{"{map}", settings.maps.size() > 1}, {"{x}", tiles.x > 1}, {"{y}", tiles.y > 1}})
        if (isNeeded && !pattern.string().contains(mark))
            missing.emplace_back(mark);
    if (!missing.empty())
        base::refuse("each file of a set needs a name of its own; put {} in it, as in {}", base::join(missing, " "),
                     "land-{map}-{x}-{y}.png");
}

} // namespace

bool isAnimation(const base::Path& pattern) {
    return base::isAmong(base::extensionOf(pattern), ".mp4 .webm .gif") || frameFile(pattern, 0, 1);
}

std::vector<Part> partsOf(const base::Path& pattern, const base::View& view, const ExportSettings& settings,
                          const Engine* engine) {
    checkView(view);
    checkSettings(settings);
    checkName(pattern, view, settings);
    const glm::ivec2 size = sizeOfTile(view.framing, settings.tiles);
    const glm::ivec2 step = size - (view.framing.sharedEdge ? 1 : 0);
    std::vector<Part> parts;
    for (const std::string& name : settings.maps) {
        // An engine's format and order of rows are for its heights. The rest of a set are textures to it.
        const bool isTexture = engine != nullptr && settings.writes(map::height) && name != map::height;
        base::Path named = base::replaceAll(pattern.string(), "{map}", name);
        if (const FileFormat format = formatOf(named);
            (format == FileFormat::Raw || format == FileFormat::Exr) && (isTexture || !isGrey(name)))
            named.replace_extension(".png");
        for (glm::ivec2 tile(0); tile.y < settings.tiles.y; ++tile.y) {
            for (tile.x = 0; tile.x < settings.tiles.x; ++tile.x) {
                const base::Path file = base::replaceAll(
                    base::replaceAll(named.string(), "{x}", std::to_string(tile.x)), "{y}", std::to_string(tile.y));
                if (settings.tile.value_or(tile) == tile)
                    parts.push_back({name,
                                     tile,
                                     {tile * step, size},
                                     file,
                                     formatOf(file),
                                     settings.flipY && !(isTexture && engine->flipHeightRows)});
            }
        }
    }
    return parts;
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

} // namespace exports
