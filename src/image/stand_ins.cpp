#include "image/stand_ins.hpp"

#include "image/color.hpp"
#include "image/font_sheet.hpp"
#include "image/photographs.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

namespace image {
namespace {

using enum StandIn::Kind;
using enum Image::Shape;

constexpr auto table = std::to_array<StandIn>({
    {"rgba-noise-medium", "f735bee5", 30, Noise, {256, 256}},
    {"rgba-noise-small", "3083c722", 16, Noise, {64, 64}},
    {"gray-noise-medium", "0c7bf5fe", 17, GreyNoise, {256, 256}},
    {"gray-noise-small", "0a405623", 15, GreyNoise, {64, 64}},
    {"blue-noise", "cb49c003", 14854, BlueNoise, {1024, 1024}},
    {"bayer", "85a6d686", 28, Bayer, {8, 8}},
    {"font", "08b42b43", 49, Font, {1024, 1024}},
    {"nyan-cat", "cbcbb5a6", 14, Sprite, {256, 32}},
    {"abstract-1", "52d2a8f5", 8, Mottled, {1024, 1024}, Flat, 0x2a1c14, 0xb89c7c},
    {"abstract-2", "bd646477", 9, Mottled, {512, 512}, Flat, 0x50402c, 0xe0d0b0},
    {"abstract-3", "8979352a", 48, Cells, {1024, 1024}, Flat, 0x30404c, 0xc8d0d0},
    {"lichen", "fb918796", 7, Mottled, {1024, 1024}, Flat, 0x38381c, 0xc0b880},
    {"london", "8de3a392", 5, Street, {512, 512}},
    {"organic-1", "cd4c518b", 2, Grain, {1024, 1024}, Flat, 0x301c10, 0xb08858},
    {"organic-2", "92d7758c", 10, Mottled, {1024, 1024}, Flat, 0x502c18, 0xe0b888},
    {"organic-3", "79520a3d", 46, Cells, {1024, 1024}, Flat, 0x2c2418, 0xb0a080},
    {"organic-4", "3871e838", 45, Mottled, {1024, 1024}, Flat, 0x302820, 0xc0b098},
    {"pebbles", "ad56fba9", 47, Cells, {512, 512}, Flat, 0x101010, 0xc0c0c0, true},
    {"rock-tiles", "10eb4fe0", 1, Cells, {512, 512}, Flat, 0x282018, 0xb8a488},
    {"rusty-metal", "95b90082", 3, Mottled, {512, 512}, Flat, 0x401c0c, 0xb88858},
    {"stars", "e6e5631c", 4, Stars, {512, 512}, Flat, 0x020308, 0x303850},
    {"wood", "1f7dca9c", 6, Grain, {1024, 1024}, Flat, 0x582810, 0xc88848},
    {"forest", "94284d43", 26, Sky, {256, 256}, Cube, 0x3c5424, 0x78a0d8},
    {"forest-blurred", "0681c014", 27, Sky, {64, 64}, Cube, 0x3c5424, 0x78a0d8},
    {"basilica", "488bd403", 24, Sky, {256, 256}, Cube, 0x483020, 0x987048},
    {"basilica-blurred", "550a8cce", 25, Sky, {64, 64}, Cube, 0x483020, 0x987048},
    {"gallery", "585f9546", 22, Sky, {256, 256}, Cube, 0x48443c, 0xa8bcd8},
    {"gallery-blurred", "793a1056", 23, Sky, {64, 64}, Cube, 0x48443c, 0xa8bcd8},
    {"rgba-noise-3d", "aea6b99d", 40, Noise, {32, 32}, Volume},
    {"gray-noise-3d", "27012b4e", 39, GreyNoise, {32, 32}, Volume},
    {"video", "", 0, Street, {640, 360}},
    {"sound", "", 0, Silence, {512, 2}},
});

Picture whiteNoise(glm::ivec2 size, bool isRedOnly) {
    Picture picture(size);
    std::mt19937 random(2);
    const auto next = [&] { return static_cast<std::uint8_t>(random() >> 24); };
    for (Rgba& pixel : picture.pixels())
        pixel = isRedOnly ? Rgba{next(), 0, 0} : Rgba{next(), next(), next(), next()};
    return picture;
}

// Taking away the blur removes the low frequencies, and ranking makes the values even again. A few rounds give both.
Picture blueNoise(glm::ivec2 size) {
    constexpr int side = 128; // of the tile that is repeated
    constexpr int count = side * side;
    Picture picture(size);
    std::mt19937 random(3);
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        std::vector<int> ranks(count);
        std::ranges::generate(ranks, [&] { return static_cast<int>(random() % count); });
        for (int round = 0; round < 6; ++round) {
            std::vector<std::pair<int, int>> sharpened;
            for (int i = 0; i < count; ++i) {
                const auto at = [&](int x, int y) {
                    return ranks[(i / side + y + side) % side * side + (i + x + side) % side];
                };
                const int sides = at(1, 0) + at(-1, 0) + at(0, 1) + at(0, -1);
                sharpened.emplace_back(20 * at(0, 0) - 2 * sides - at(1, 1) - at(-1, 1) - at(1, -1) - at(-1, -1), i);
            }
            std::ranges::sort(sharpened);
            for (int rank = 0; rank < count; ++rank)
                ranks[sharpened[rank].second] = rank;
        }
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                picture.at(x, y).*channel = static_cast<std::uint8_t>(ranks[y % side * side + x % side] * 256 / count);
    }
    return picture;
}

Picture bayer() {
    Picture picture({8, 8});
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            int rank = 0;
            for (int bit = 0; bit < 3; ++bit)
                rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
            picture.at(x, 7 - y) = {static_cast<std::uint8_t>(4 * rank), 0, 0};
        }
    }
    return picture;
}

// The first row is the spectrum, and the second the wave, which rests at a half.
Picture silence(glm::ivec2 size) {
    Picture picture(size);
    std::ranges::fill(picture.row(1), Rgba{128, 0, 0});
    return picture;
}

} // namespace

Image imageOf(const Picture& picture) {
    const auto bytes = std::as_bytes(picture.pixels());
    return {.size = picture.size(), .bytes = {bytes.begin(), bytes.end()}};
}

Image noiseTexture(bool flipped, int side) {
    Picture picture({side, side});
    std::mt19937 random(1); // the standard fixes this sequence, so pictures repeat everywhere
    for (Rgba& pixel : picture.pixels()) {
        pixel.r = static_cast<std::uint8_t>(random() >> 24);
        pixel.b = static_cast<std::uint8_t>(random() >> 24);
    }
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Rgba& shifted = picture.at((x + 37) % side, (y + (flipped ? side - 17 : 17)) % side);
            shifted.g = picture.at(x, y).r;
            shifted.a = picture.at(x, y).b;
        }
    }
    return imageOf(picture);
}

Image StandIn::draw() const {
    const int layers = shape == Cube ? 6 : shape == Volume ? size.x : 1;
    const glm::ivec2 stacked(size.x, size.y * layers);
    if (kind == Noise && shape == Flat)
        return noiseTexture(true, size.x);
    Image image = imageOf([&] {
        switch (kind) {
        case Noise:
        case GreyNoise: return whiteNoise(stacked, kind == GreyNoise);
        case BlueNoise: return blueNoise(size);
        case Bayer: return bayer();
        case Font: return fontSheet(size.x);
        case Silence: return silence(size);
        default: return photographFor(*this);
        }
    }());
    std::tie(image.size, image.shape, image.layers) = std::tie(size, shape, layers);
    return image;
}

std::span<const StandIn> standIns() {
    return table;
}

const StandIn* findStandIn(std::string_view name) {
    const auto* found = std::ranges::find(table, name, &StandIn::name);
    return found == table.end() ? nullptr : found;
}

} // namespace image
