#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <string_view>

namespace glsl {

// How a buffer is kept.
struct Storage {
    enum class Format : std::uint8_t { Byte, Half, Float };
    static constexpr std::array<std::string_view, 3> formatNames{"byte", "half", "float"};

    Format format = Format::Float;
    glm::ivec2 size{0, 0}; // or else a multiple of the picture's
    double scale = 1;
    bool isCube = false;

    [[nodiscard]] glm::ivec2 sizeFor(glm::dvec2 picture) const {
        return size.x > 0 ? size : glm::max(glm::ivec2(picture * scale + 1e-9), 1);
    }
    [[nodiscard]] int faces() const { return isCube ? 6 : 1; }
    [[nodiscard]] std::size_t bytesPerPixel() const { return std::size_t{4} << static_cast<int>(format); }
    bool operator==(const Storage&) const = default;
};

} // namespace glsl
