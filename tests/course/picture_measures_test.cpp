// The measures that exercises use, on shapes whose figures are known.
#include "analysis/statistics.hpp"
#include "course/picture_measures.hpp"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <numbers>
#include <random>

namespace {

constexpr int side = 256;
constexpr double turn = 2 * std::numbers::pi;

// x and y run from -0.5 to 0.5.
template <class Pixel = float>
image::Raster<Pixel> drawn(const auto& valueAt) {
    image::Raster<Pixel> raster({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            raster.at(x, y) = static_cast<Pixel>(valueAt((x + 0.5) / side - 0.5, (y + 0.5) / side - 0.5));
    return raster;
}

TEST(PictureMeasures, RoughnessAndStretch) {
    std::mt19937 bits(1);
    EXPECT_NEAR(analysis::roughness(drawn([&](double, double) { return bits() % 1000; })), std::numbers::sqrt2, 0.02);
    const auto eggBox = [](int across, int up) {
        return drawn([=](double x, double y) { return std::sin(turn * across * x) + std::sin(turn * up * y); });
    };
    EXPECT_NEAR(analysis::roughness(eggBox(8, 8)), turn * 8 / side / std::numbers::sqrt2, 0.002);
    EXPECT_NEAR(course::stretch(eggBox(4, 12)), 3, 0.03);
}

TEST(PictureMeasures, CrestsAndCreases) {
    const auto folded = [](double sign) {
        return drawn([=](double x, double) { return sign * std::abs(std::sin(20 * x)); });
    };
    EXPECT_GT(course::crestShare(folded(-1), -9), 0.99);
    EXPECT_LT(course::crestShare(folded(1), -9), 0.01);
    EXPECT_NEAR(course::crestShare(drawn([](double x, double) { return std::sin(turn * 4 * x); }), -9), 0.5, 0.01);
}

TEST(PictureMeasures, ShapesOfLand) {
    const image::Field discs =
        drawn([](double x, double y) { return std::max(0.2 - std::hypot(x + 0.2, y), 0.1 - std::hypot(x - 0.3, y)); });
    EXPECT_NEAR(course::largestLand(discs, 0).share, 0.8, 0.01);
    EXPECT_NEAR(course::largestLand(discs, 0).coastline, 1, 0.02);
    EXPECT_EQ(course::largestLand(discs, 1).share, 0);
    EXPECT_EQ(course::borderShare(discs, 0), 0);
    const image::Field ramp = drawn([](double x, double) { return 0.5 + 2 * x; });
    EXPECT_DOUBLE_EQ(course::borderShare(ramp, 0.5), 0.5);
    EXPECT_DOUBLE_EQ(course::clippedShare(ramp), 0.5);
}

TEST(PictureMeasures, DriftIsTheSlide) {
    const auto hill = [](double atX, double atY) {
        return drawn([=](double x, double y) { return std::exp(-30 * std::hypot(x - atX, y - atY)); });
    };
    EXPECT_EQ(course::drift(hill(0, 0), hill(0, 0)), 0);
    EXPECT_NEAR(course::drift(hill(0, 0), hill(0.09, -0.12)), 0.15, 0.01);
}

TEST(PictureMeasures, LightingKnowsWhereTheSunIs) {
    const image::Field dome = drawn([](double x, double y) { return 1 - x * x - y * y; });
    const auto litFromTheRight =
        drawn<image::Rgba>([](double x, double) { return image::Rgba{static_cast<std::uint8_t>(128 + 200 * x)}; });
    for (const double degrees : {0, 60, 90, 180})
        EXPECT_NEAR(course::lighting(dome, litFromTheRight, degrees), std::cos(degrees * turn / 360), 0.01);
}

TEST(PictureMeasures, ColoursOfLandAndSea) {
    const image::Field ramp = drawn([](double x, double) { return x; });
    const auto bands = drawn<image::Rgba>([](double x, double) {
        return x < 0       ? image::Rgba{20, 80, 160}
               : x < 0.125 ? image::Rgba{230, 200, 130}
               : x < 0.25  ? image::Rgba{80, 160, 60}
                           : image::Rgba{40, 80, 30};
    });
    EXPECT_EQ(course::blueSeaShare(ramp, bands, 0), 1);
    EXPECT_NEAR(course::blueSeaShare(ramp, bands, 0.25), 2.0 / 3, 0.01);
    EXPECT_EQ(course::hueCount(ramp, bands, 0), 2); // two shades of green are one hue

    const auto paint = [](float height) {
        constexpr image::Rgba paleSand{226, 218, 187};
        return height < 0.125 ? paleSand : height < 0.25 ? image::Rgba{89, 203, 89} : image::Rgba{188, 188, 188};
    };
    image::Picture island(ramp.size());
    std::ranges::transform(ramp.pixels(), island.pixels().begin(), paint);
    EXPECT_GE(course::hueCount(ramp, island, 0), 3);
}

} // namespace
