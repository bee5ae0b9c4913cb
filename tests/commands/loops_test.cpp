// Loops, sheets, and the maps of the scenes that need them.
#include "base/text.hpp"
#include "commands/fixture.hpp"

#include <numbers>

namespace commands {
namespace {

using Loops = Command;

double meanStep(const std::vector<double>& one, const std::vector<double>& other) {
    double sum = 0;
    for (std::size_t i = 0; i < one.size(); ++i)
        sum += std::abs(one[i] - other[i]);
    return sum / static_cast<double>(one.size());
}

TEST_F(Loops, AnAnimationIsOneLoopOfEvenFrames) {
    sketch("gl_FragColor = vec4(vec3(0.5 + 0.5 * sin(loopAngle(1.0, u_time))), 1.0);", "#include <fbmlab/loop.glsl>\n");
    succeed("render s.frag --size 1x1 --loop 0.51 --fps 8 -o f%d.png");
    EXPECT_THAT(folder.files(), ElementsAre("f0.png", "f1.png", "f2.png", "f3.png", "s.frag"));
    EXPECT_EQ(readPng(folder / "f1.png").at(0, 0), 255);
    EXPECT_EQ(readPng(folder / "f3.png").at(0, 0), 0);
    EXPECT_EQ(render("f3.png").at(0, 0), 0);
    EXPECT_THAT(readPng(folder / "f3.png").texts["fbmlab"], HasSubstr("\"version\":2"));
    expectFailure("fbmlab render s.frag --loop -1 -o a.gif", 2, "the loop's length");
}

TEST_F(Loops, AJumpIsMeasuredAndOnlyAJump) {
    sketch("gl_FragColor = vec4(vec3(u_time / 3.0), 1.0);");
    EXPECT_THAT(run("render s.frag --size 4x4 --loop 2 -o a.gif").errors,
                HasSubstr("the loop jumps: its end and its start differ by 167.0 levels"));
    sketch("gl_FragColor = vec4(vec3(0.5 + 0.5 * sin(3.14159265 * u_time + uv.x)), 1.0);");
    succeed("render s.frag --size 4x4 --loop 2 -o a.gif");
}

TEST_F(Loops, FeedbackSettlesBeforeItsLoopIsWritten) {
    succeed("render ink --size 48x32 --loop 2 --fps 10 -o f%02d.png");
    const auto frame = [&](int number) { return readPng(folder / base::format("f{:02}.png", number)).samples; };
    EXPECT_LT(meanStep(frame(19), frame(0)), 1.5 * meanStep(frame(0), frame(1)));
    EXPECT_EQ(render("ink --size 48x32 --loop 2 --fps 10 --time 2").samples, frame(0));
    EXPECT_EQ(render("f07.png").samples, frame(7));
}

TEST_F(Loops, ASheetHoldsItsFramesFromTheTopLeft) {
    sketch("gl_FragColor = vec4(u_time * 80.0, floor(p), 255.0) / 255.0;");
    const Decoded sheet = render("s.frag --size 4x3 --sheet 3x2 --time 1 --fps 8");
    ASSERT_EQ(std::pair(sheet.width, sheet.height), std::pair(12, 6));
    for (int row = 0; row < 6; ++row)
        for (int x = 0; x < 12; ++x)
            EXPECT_THAT(sheet.pixel(x, row),
                        ElementsAre(80 + 10 * (row / 3 * 3 + x / 4), x % 4, 2 - row % 3)); // NOLINT
    succeed("render out.png -o again.png");
    EXPECT_EQ(readPng(folder / "again.png").samples, sheet.samples);
    expectFailure("fbmlab render s.frag --sheet 16x16 -o a.png", 2, "the size is each frame's");
    expectFailure("fbmlab render s.frag --sheet 0x4 -o a.png", 2, "columns or rows");
    expectFailure("fbmlab render s.frag --size 8x8 --sheet 2x2 -o a.gif", 2, "a sheet is one image");
}

TEST_F(Loops, TheVolumesSlicesTileOnAllThreeAxes) {
    const Decoded sheet = render("volume --size 64x64 --loop 1 --sheet 8x8 --map height");
    const auto at = [&](std::array<int, 3> voxel) {
        return sheet.at(voxel[2] % 8 * 64 + voxel[0], voxel[2] / 8 * 64 + voxel[1]);
    };
    for (const int axis : {0, 1, 2}) {
        std::array<double, 64> steps{};
        for (int i = 0; i < 64 * 64 * 64; ++i) {
            const std::array voxel{i % 64, i / 64 % 64, i / 4096};
            std::array next = voxel;
            next.at(axis) = (next.at(axis) + 1) % 64;
            steps.at(voxel.at(axis)) += std::abs(at(next) - at(voxel)) / 65535 / 4096;
        }
        EXPECT_LT(steps[63], 1.2 * std::ranges::max(std::span(steps).first(63))) << axis;
        EXPECT_GT(std::ranges::min(steps), 0.01) << axis;
    }
}

// A height that rises along one axis of space has the same slope at the poles as anywhere.
TEST_F(Loops, TheNormalsOfASpheresMapAreRightAtThePoles) {
    fieldSketch("0.5 + 0.25 * spherePoint(uv).x",
                "#include <fbmlab/sphere.glsl>\nuniform bool u_equirectangular = true;\n");
    const Decoded normals = render("s.frag --size 160x64 --map normal --relief 1");
    const auto expected = [](int x, int y, int channel) {
        const double longitude = 2 * std::numbers::pi * ((x + 0.5) / 160 - 0.5);
        const double latitude = std::numbers::pi * ((y + 0.5) / 64 - 0.5);
        const double east = 0.25 * std::numbers::pi * std::cos(longitude);
        const double north = -0.25 * std::numbers::pi * std::sin(longitude) * std::sin(latitude);
        return 127.5 - 127.5 * (channel == 0 ? east : north) / std::hypot(east, north, 1.0);
    };
    for (const int channel : {0, 1})
        EXPECT_LT(normals.errorFrom([&](int x, int y) { return expected(x, y, channel); }, channel), 1);
    const Decoded map = render("planet --preset 'Flat map' --size 129x65 --shared-edge --map height");
    EXPECT_LT(meanStep(map.crop(0, 0, 1, 65), map.crop(128, 0, 1, 65)), 2);
}

} // namespace
} // namespace commands
