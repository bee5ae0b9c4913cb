#pragma once

#include "base/files.hpp"
#include "image/raster.hpp"
#include "platform/atomic_file.hpp"

#include <memory>

namespace image {

// Takes a file's rows one at a time, first row first, so that a large image need never be in memory whole.
template <class Pixel>
class RowWriter {
public:
    RowWriter() = default;
    RowWriter(const RowWriter&) = delete;
    RowWriter& operator=(const RowWriter&) = delete;
    virtual ~RowWriter() = default;
    virtual void write(std::span<const Pixel> row) = 0;
    virtual void finish() = 0;
};

// Colour is tagged as sRGB. Data, such as normals, is not, so that no reader converts it.
enum class PngContent : std::uint8_t { Color, ColorAndAlpha, Data, DataAndAlpha };

// The chunks go before the pixels; see png_chunks.hpp. The file must outlive its writer.
std::unique_ptr<RowWriter<Rgba>> colorPngWriter(platform::AtomicFile& file, glm::ivec2 size, PngContent content,
                                                std::string_view ownChunks);
// Rows of red, green, blue and alpha, from the top.
std::string encodePng(glm::ivec2 size, std::span<const std::uint8_t> bytes, int channels = 4);
std::unique_ptr<RowWriter<float>> heightPngWriter(platform::AtomicFile& file, glm::ivec2 size, std::string_view chunks);
std::unique_ptr<RowWriter<float>> heightRawWriter(platform::AtomicFile& file);
std::unique_ptr<RowWriter<float>> heightExrWriter(platform::AtomicFile& file, glm::ivec2 size);

// 0..1 to 0..65535, clipped. NaN gives 0.
inline std::uint16_t toHeightLevel(float height) {
    return height > 0 ? static_cast<std::uint16_t>(height < 1 ? height * 65535.0 + 0.5 : 65535.0) : 0; // NOLINT
}

} // namespace image
