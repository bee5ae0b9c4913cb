#include "image/png_chunks.hpp"

#include "base/failure.hpp"

#include <fstream>
#include <libdeflate.h>
#include <memory>

namespace image {
namespace {

using namespace std::string_view_literals;

// The keyword, then: not compressed, no language, no translated keyword.
constexpr std::string_view noteHeader = "fbmlab\0\0\0\0\0"sv;

constexpr std::string_view attachmentType = "fbMb";
constexpr std::string_view attachmentVersion = "\1";
constexpr std::size_t planes = 16; // the bytes of four floats

// The same byte of neighbouring numbers is much alike, and compresses better in a row.
std::string regrouped(std::string_view bytes, bool intoPlanes) {
    std::string result(bytes);
    const std::size_t count = bytes.size() / planes;
    for (std::size_t i = 0; i < count; ++i)
        for (std::size_t plane = 0; plane < planes; ++plane)
            result[intoPlanes ? plane * count + i : i * planes + plane] =
                bytes[intoPlanes ? i * planes + plane : plane * count + i];
    return result;
}

// What follows `opening` in the first chunk of that type that starts with it.
std::optional<std::string> readChunk(const base::Path& path, std::string_view type, std::string_view opening,
                                     std::size_t largest) {
    if (!base::readFile(path, pngSignature.size()).starts_with(pngSignature))
        base::fail("{} is not a PNG file", path.string());
    std::ifstream file(path, std::ios::binary);
    const auto read = [&](std::size_t count) {
        std::string bytes(count, '\0');
        if (!file.read(bytes.data(), static_cast<std::streamsize>(count)))
            base::fail("{} is damaged: it ends too early", path.string());
        return bytes;
    };
    read(pngSignature.size());
    while (true) {
        const std::string header = read(8);
        std::size_t length = 0;
        for (const char byte : header.substr(0, 4))
            length = length << 8 | static_cast<unsigned char>(byte);
        if (header.ends_with("IEND"))
            return std::nullopt;
        const std::string start = header.ends_with(type) && length >= opening.size() ? read(opening.size()) : "";
        if (start != opening) {
            file.seekg(static_cast<std::streamoff>(length - start.size() + 4), std::ios::cur);
            continue;
        }
        if (length > largest)
            base::fail("the sketch in {} is larger than the limit of {} MiB", path.string(), largest >> 20);
        std::string note = read(length - start.size());
        if (!pngChunk(type, start + note).ends_with(read(4)))
            base::fail("the sketch in {} is damaged", path.string());
        return note;
    }
}

} // namespace

std::string bigEndian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string pngChunk(std::string_view type, std::string_view data) {
    std::string chunk = bigEndian(static_cast<std::uint32_t>(data.size())).append(type).append(data);
    return chunk += bigEndian(libdeflate_crc32(0, chunk.data() + 4, chunk.size() - 4));
}

std::string pngNoteChunk(std::string_view note) {
    return note.empty() ? "" : pngChunk("iTXt", std::string(noteHeader).append(note));
}

std::optional<std::string> readPngNote(const base::Path& path) {
    return readChunk(path, "iTXt", noteHeader, largestPngNote);
}

std::string pngAttachmentChunk(std::string_view bytes) {
    if (bytes.empty())
        return {};
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> packer(
        libdeflate_alloc_compressor(3), libdeflate_free_compressor);
    std::string packed(libdeflate_zlib_compress_bound(packer.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(packer.get(), regrouped(bytes, true).data(), bytes.size(), packed.data(),
                                           packed.size()));
    return pngChunk(attachmentType, packed.insert(0, attachmentVersion));
}

std::string readPngAttachment(const base::Path& path, std::size_t size) {
    const auto packed = readChunk(path, attachmentType, attachmentVersion, 2 * size + largestPngNote);
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> unpacker(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::string bytes(size, '\0');
    if (!packed || libdeflate_zlib_decompress(unpacker.get(), packed->data(), packed->size(), bytes.data(), size,
                                              nullptr) != LIBDEFLATE_SUCCESS)
        base::fail("the sketch in {} is damaged", path.string());
    return regrouped(bytes, false);
}

} // namespace image
