#include "image/font_sheet.hpp"

#include "base/resources.hpp"
#include "image/color.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <memory>
#include <stb/stb_truetype.h>

namespace image {
namespace {

// In cells, and negative inside. Its first row is the top one.
Field distancesOf(const stbtt_fontinfo& font, int character, int side) {
    constexpr float farthest = 0.5F;
    Field distances({side, side});
    std::ranges::fill(distances.pixels(), farthest);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, 0.72F * static_cast<float>(side));
    glm::ivec2 size;
    glm::ivec2 corner;
    const auto release = [](unsigned char* bytes) { stbtt_FreeSDF(bytes, nullptr); };
    const std::unique_ptr<unsigned char, decltype(release)> levels(
        character > ' ' && stbtt_FindGlyphIndex(&font, character) != 0
            ? stbtt_GetCodepointSDF(&font, scale, character, side / 2, 128, 255 / static_cast<float>(side), &size.x,
                                    &size.y, &corner.x, &corner.y)
            : nullptr);
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
    const glm::ivec2 pen((side - static_cast<int>(static_cast<float>(advance) * scale)) / 2, side * 23 / 32);
    for (int y = 0; y < side && levels; ++y)
        for (int x = 0; x < side; ++x)
            if (const glm::ivec2 at = glm::ivec2(x, y) - pen - corner; at == glm::clamp(at, glm::ivec2(0), size - 1))
                distances.at(x, y) = static_cast<float>(128 - levels.get()[at.y * size.x + at.x]) / 255;
    return distances;
}

} // namespace

Picture fontSheet(int side) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font,
                   reinterpret_cast<const unsigned char*>(base::resource("fonts/SourceCodePro-Medium.ttf").data()), 0);
    const int cell = side / 16;
    Picture sheet({side, side});
    for (int character = 0; character < 256; ++character) {
        const Field distances = distancesOf(font, character, cell);
        const auto at = [&](int x, int y) {
            return distances.at(std::clamp(x, 0, cell - 1), std::clamp(y, 0, cell - 1));
        };
        for (int y = 0; y < cell; ++y) {
            for (int x = 0; x < cell; ++x) {
                const glm::vec2 rise(at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1));
                const glm::vec2 direction = 0.5F + 0.5F * rise / std::max(glm::length(rise), 1e-6F);
                sheet.at(character % 16 * cell + x, side - 1 - character / 16 * cell - y) = {
                    toByte(0.5F - at(x, y) * static_cast<float>(cell)), toByte(direction.x), toByte(direction.y),
                    toByte(0.5F + at(x, y))};
            }
        }
    }
    return sheet;
}

} // namespace image
