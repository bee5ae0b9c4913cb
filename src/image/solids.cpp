#include "image/solids.hpp"

#include "base/failure.hpp"
#include "image/load.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <glm/geometric.hpp>
#include <numbers>

namespace image {
namespace {

void appendPixels(Image& to, const Image& from, glm::ivec2 first, int count) {
    const std::byte* start =
        &from.bytes[(static_cast<std::size_t>(first.y) * from.size.x + first.x) * from.bytesPerPixel()];
    to.bytes.insert(to.bytes.end(), start, start + count * from.bytesPerPixel());
}

Image cubeFromPanorama(const Image& panorama) {
    const int side = std::max(panorama.size.x / 4, 1);
    Image cube{{side, side}, panorama.depth, panorama.isGrey, {}, Image::Shape::Cube, 6};
    for (int face = 0; face < 6; ++face) {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const glm::dvec3 ray = cubeDirection(face, {x, y}, side);
                const glm::dvec2 at =
                    glm::dvec2(std::atan2(ray.x, -ray.z) / 2, std::asin(ray.y)) / std::numbers::pi + 0.5;
                appendPixels(cube, panorama, glm::min(glm::ivec2(at * glm::dvec2(panorama.size)), panorama.size - 1),
                             1);
            }
        }
    }
    return cube;
}

Image loadBin(const base::Path& path) {
    struct Header {
        std::array<char, 4> signature;
        std::array<std::uint32_t, 3> size;
        std::uint8_t channels;
        std::uint8_t layout;
        std::uint16_t format;
    } header{};
    constexpr std::size_t largest = std::size_t{64} << 20;
    const std::string bytes = base::readFile(path, largest);
    std::memcpy(&header, bytes.data(), std::min(sizeof header, bytes.size()));
    const auto [width, height, slices] = header.size;
    const double count = static_cast<double>(width) * height * slices * header.channels;
    if (!bytes.starts_with("BIN") || (header.channels != 1 && header.channels != 4) || count < 1 ||
        count + sizeof header != static_cast<double>(bytes.size()))
        base::fail("{} is not one of Shadertoy's volumes, or is damaged", path.string());
    const auto voxels = std::as_bytes(std::span(bytes)).subspan(sizeof header);
    return {{width, height},      Image::Depth::Byte,      header.channels == 1, {voxels.begin(), voxels.end()},
            Image::Shape::Volume, static_cast<int>(slices)};
}

} // namespace

glm::dvec3 cubeDirection(int face, glm::ivec2 pixel, int side) {
    const glm::dvec2 p = (glm::dvec2(pixel) + 0.5) * (2.0 / side) - 1.0;
    const double sign = face % 2 == 0 ? 1 : -1;
    return glm::normalize(face < 2   ? glm::dvec3(sign, -p.y, -sign * p.x)
                          : face < 4 ? glm::dvec3(p.x, sign, sign * p.y)
                                     : glm::dvec3(sign * p.x, -p.y, sign));
}

Image loadCube(const base::Path& path) {
    const Image first = loadImage(path);
    if (first.size.x == 2 * first.size.y)
        return cubeFromPanorama(first);
    Image cube{first.size, first.depth, first.isGrey, {}, Image::Shape::Cube, 6};
    for (int index = 0; index < 6; ++index) {
        const base::Path file = base::Path(path).replace_filename(
            base::format("{}_{}{}", path.stem().string(), index, path.extension().string()));
        Image face = index == 0 ? first : base::fileExists(file) ? loadImage(file) : Image();
        if (face.size != glm::ivec2(first.size.x) || face.depth != first.depth || face.isGrey != first.isGrey)
            base::fail(
                "{} is no cube map: that is a panorama twice as wide as it is high, or six equal squares, the last five named with _1 to _5",
                path.string());
        turnUpsideDown(face);
        cube.bytes.insert(cube.bytes.end(), face.bytes.begin(), face.bytes.end());
    }
    return cube;
}

Image loadVolume(const base::Path& path) {
    if (base::extensionOf(path) == ".bin")
        return loadBin(path);
    const Image sheet = loadImage(path);
    const int side = static_cast<int>(std::lround(std::cbrt(static_cast<double>(sheet.size.x) * sheet.size.y)));
    const int columns = sheet.size.x / side;
    if (sheet.size.x % side != 0 || sheet.size.y % side != 0 || columns * (sheet.size.y / side) != side)
        base::fail("{} is no volume: that is a sheet of N slices, each N pixels square", path.string());
    Image volume{{side, side}, sheet.depth, sheet.isGrey, {}, Image::Shape::Volume, side};
    for (int slice = 0; slice < side; ++slice)
        for (int y = 0; y < side; ++y)
            appendPixels(volume, sheet, {slice % columns * side, sheet.size.y - (slice / columns + 1) * side + y},
                         side);
    return volume;
}

} // namespace image
