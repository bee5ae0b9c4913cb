#include "image/load.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfTestFile.h>
#include <cstring>
#include <libexif/exif-data.h>
#include <stb/stb_image.h>

namespace image {
namespace {

void requireSize(const base::Path& path, glm::ivec2 size) {
    if (std::max(size.x, size.y) > base::limits::pixelsPerSide)
        base::fail("{} is {}x{}; the limit is {} pixels a side", path.string(), size.x, size.y,
                   base::limits::pixelsPerSide);
}

[[noreturn]] void failToRead(const base::Path& path, std::string_view reason) {
    base::fail(
        "cannot read {} as an image ({}). It is damaged or of another kind; the formats that work are PNG, JPEG, EXR, BMP, TGA and GIF",
        path.string(), reason);
}

// EXIF's numbers, from 1 for rows that run from the top left to 8.
int orientationOf(const base::Path& path) {
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new_from_file(path.string().c_str()),
                                                              exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int orientation =
        entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

// Fills an image of the file's size from the file's rows.
Image standUpright(Image image, const void* rows, int orientation) {
    const glm::ivec2 stored = image.size;
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    image.size = transposed ? glm::ivec2(stored.y, stored.x) : stored;
    const std::size_t pixelBytes = image.bytesPerPixel();
    image.bytes.resize(pixelBytes * stored.x * stored.y);
    const int run = transposed || fromRight ? 1 : stored.x;
    std::byte* target = image.bytes.data();
    for (int y = image.size.y - 1; y >= 0; --y) {
        for (int x = 0; x < image.size.x; x += run, target += run * pixelBytes) {
            const glm::ivec2 at = transposed ? glm::ivec2(y, x) : glm::ivec2(x, y);
            const std::size_t column = fromRight ? stored.x - 1 - at.x : at.x;
            const std::size_t row = fromBottom ? stored.y - 1 - at.y : at.y;
            std::memcpy(target, static_cast<const std::byte*>(rows) + (row * stored.x + column) * pixelBytes,
                        run * pixelBytes);
        }
    }
    return image;
}

Image loadExr(const base::Path& path) {
    Imf::InputFile file(path.string().c_str());
    const Imath::Box2i window = file.header().dataWindow();
    const Imf::ChannelList& channels = file.header().channels();
    Image image{{window.size().x + 1, window.size().y + 1}, Image::Depth::Float, channels.findChannel("G") == nullptr};
    requireSize(path, image.size);
    std::vector<const char*> names{"R", "G", "B", "A"};
    if (image.isGrey)
        names.assign(1, channels.findChannel("Y") != nullptr   ? "Y"
                        : channels.findChannel("R") != nullptr ? "R"
                                                               : channels.begin().name());
    std::vector<float> rows(names.size() * image.size.x * image.size.y);
    Imf::FrameBuffer buffer;
    for (std::size_t i = 0; i < names.size(); ++i)
        buffer.insert(names[i],
                      Imf::Slice::Make(Imf::FLOAT, &rows[i], window, image.bytesPerPixel(), 0, 1, 1, i == 3 ? 1 : 0));
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    return standUpright(image, rows.data(), 1);
}

Image loadWithStb(const base::Path& path) {
    Image image;
    int channels = 0;
    if (stbi_info(path.string().c_str(), &image.size.x, &image.size.y, &channels) != 0)
        requireSize(path, image.size);
    const bool isDeep = stbi_is_16_bit(path.string().c_str()) != 0;
    // stb_image garbles these.
    if (isDeep && base::readFile(path, 1).starts_with('P'))
        failToRead(path, "16-bit PGM or PPM");
    image.depth = isDeep ? Image::Depth::Short : Image::Depth::Byte;
    image.isGrey = isDeep && channels == 1;
    const std::unique_ptr<void, void (*)(void*)> rows(
        isDeep ? static_cast<void*>(
                     stbi_load_16(path.string().c_str(), &image.size.x, &image.size.y, &channels, image.isGrey ? 1 : 4))
               : stbi_load(path.string().c_str(), &image.size.x, &image.size.y, &channels, 4),
        stbi_image_free);
    if (!rows)
        failToRead(path, stbi_failure_reason());
    return standUpright(image, rows.get(), orientationOf(path));
}

} // namespace

Image loadImage(const base::Path& path) {
    base::readFile(path, 0); // names the reason when the file cannot be opened
    try {
        return Imf::isOpenExrFile(path.string().c_str()) ? loadExr(path) : loadWithStb(path);
    } catch (const Iex::BaseExc& error) {
        failToRead(path, error.what());
    }
}

} // namespace image
