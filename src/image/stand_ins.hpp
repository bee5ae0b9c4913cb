#pragma once

#include "image/image.hpp"
#include "image/raster.hpp"

#include <string_view>

// Images that fbmlab makes up, since Shadertoy's own are not free to ship.
namespace image {

struct StandIn {
    enum class Kind : std::uint8_t {
        Noise,
        GreyNoise,
        BlueNoise,
        Bayer,
        Font,
        Sprite,
        Silence,
        Mottled,
        Cells,
        Grain,
        Stars,
        Street,
        Sky
    };

    std::string_view name;
    std::string_view file; // how the site's file begins
    int id;                // in the site's API
    Kind kind;
    glm::ivec2 size;
    Image::Shape shape = Image::Shape::Flat;
    std::uint32_t dark = 0; // as 0xRRGGBB
    std::uint32_t light = 0;
    bool isRedOnly = false; // as the site loads it

    [[nodiscard]] Image draw() const;
};

std::span<const StandIn> standIns();
const StandIn* findStandIn(std::string_view name);

// What an unbound sampler reads: random bytes, whose G and A are its R and B shifted by (37, 17).
// The usual 3D noise lookup reads two slices at once through that shift. Flipped, the shift is (37, -17).
Image noiseTexture(bool flipped, int side = 256);

Image imageOf(const Picture& picture);

} // namespace image
