#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace image {

// What a sampler reads: pixels as deep as their file's, with the bottom row first.
struct Image {
    enum class Depth : std::uint8_t { Byte, Short, Float };
    // A cube's six faces are in OpenGL's order, each with its top row first.
    enum class Shape : std::uint8_t { Flat, Cube, Volume };

    glm::ivec2 size{0, 0};
    Depth depth = Depth::Byte;
    bool isGrey = false; // one channel, not four
    std::vector<std::byte> bytes;
    Shape shape = Shape::Flat;
    int layers = 1; // faces or slices, one after another

    [[nodiscard]] std::size_t bytesPerPixel() const { return std::size_t{isGrey ? 1U : 4U} << static_cast<int>(depth); }
};

// Top and bottom change places.
void turnUpsideDown(Image& image);

} // namespace image
