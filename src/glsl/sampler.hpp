#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace glsl {

// How a sampler reads what it is given.
struct Sampler {
    enum class Shape : std::uint8_t { Flat, Cube, Volume };
    enum class Filter : std::uint8_t { Nearest, Linear, Mipmap };
    enum class Wrap : std::uint8_t { Clamp, Repeat, Mirror };
    static constexpr std::array<std::string_view, 3> typeNames{"sampler2D", "samplerCube", "sampler3D"};
    static constexpr std::array<std::string_view, 3> annotationNames{"texture", "cubemap", "volume"};
    static constexpr std::array<std::string_view, 3> filterNames{"nearest", "linear", "mipmap"};
    static constexpr std::array<std::string_view, 3> wrapNames{"clamp", "repeat", "mirror"};

    Shape shape = Shape::Flat;
    Filter filter = Filter::Mipmap;
    Wrap wrap = Wrap::Repeat;
    bool isFlipped = false;

    [[nodiscard]] std::string_view typeName() const { return typeNames.at(static_cast<std::size_t>(shape)); }
    auto operator<=>(const Sampler&) const = default;
};

// An image's name that starts so is no file, but a stand-in for one of that site's.
constexpr std::string_view standInPrefix = "shadertoy:";

} // namespace glsl
