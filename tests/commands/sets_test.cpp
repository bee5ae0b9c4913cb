// Maps, packed channels, tiles and erosion, through the real program.
#include "base/text.hpp"
#include "commands/fixture.hpp"

#include <cmath>

namespace commands {
namespace {

using testing::Each;

constexpr const char* masks = "out float field, across, stripes;";
constexpr const char* masksBody =
    "field = 0.5 * uv.y; across = uv.x; stripes = step(0.5, fract(p.x)); gl_FragColor = vec4(1);";

TEST_F(Command, AMapIsLinearDataHoweverItIsSampled) {
    sketch(masksBody, masks);
    const Decoded across = render("s.frag --size 16x8 --map Across");
    EXPECT_EQ(across.bits, 16);
    EXPECT_LE(across.errorFrom([](int x, int) { return 65535 * (x + 0.5) / 16; }), 0.51);
    EXPECT_THAT(render("s.frag --size 16x8 --map stripes --samples 2").samples, Each(32768));
    EXPECT_FALSE(folder.read("out.png").contains("sRGB"));
    const double angle = std::atan(0.5 * 0.8) / std::acos(0);
    EXPECT_LE(render("s.frag --size 16x8 --map slope --relief 0.8").errorFrom([&](int, int) { return 65535 * angle; }),
              1);
    EXPECT_THAT(run("list s.frag").output, HasSubstr("--map across,stripes"));
}

TEST_F(Command, ChannelsArePackedFromMapsAndNumbers) {
    sketch(masksBody, masks);
    const Decoded packed = render("s.frag --size 4x4 --samples 2 --pack 'across, stripes,0.2,height'");
    EXPECT_THAT(packed.pixel(3, 0), ElementsAre(223, 128, 51, 112));
    EXPECT_FALSE(folder.read("out.png").contains("sRGB"));
    succeed("render out.png -o again.png");
    EXPECT_EQ(readPng(folder / "again.png").samples, packed.samples);
    EXPECT_EQ(render("s.frag --size 4x4 --pack 0,1,across").channels, 3);
}

TEST_F(Command, TilesAreCutFromOneErodedLandAndMeetExactly) {
    const std::string land = "ridge --erode 1 --shared-edge ";
    succeed("render " + land + "--size 33x41 --tiles 3x2 --map height,flow,ao,normal,color -o {map}-{x}-{y}.png");
    EXPECT_EQ(folder.files().size(), 30);
    for (const std::string map : {"height", "flow", "ao", "normal", "color"}) {
        const Decoded whole = render(land + "--size 97x81 --map " + map);
        for (int tile = 0; tile < 6; ++tile)
            EXPECT_EQ(readPng(folder / base::format("{}-{}-{}.png", map, tile % 3, tile / 3)).samples,
                      whole.crop(32 * (tile % 3), 40 - 40 * (tile / 3), 33, 41))
                << map << tile;
    }
    EXPECT_EQ(render("flow-2-1.png").samples, readPng(folder / "flow-2-1.png").samples);
    succeed("render flow-2-1.png --map height -o again-{x}-{y}.png");
    EXPECT_EQ(readPng(folder / "again-0-0.png").samples, readPng(folder / "height-0-0.png").samples);
}

TEST_F(Command, TheLandIsTheSameOnOneThread) {
    const Decoded many = render("mountains --size 257x257 --map height");
    EXPECT_EQ(
        shell(
            "LP_NUM_THREADS=1 taskset -c $(taskset -pc $$ | grep -oE '[0-9]+$') fbmlab render mountains --size 257x257 --map height -o one.png")
            .status,
        0);
    EXPECT_EQ(readPng(folder / "one.png").samples, many.samples);
}

TEST_F(Command, ALandscapeReopensAsItself) {
    const Decoded first = render("terrain --erode 0.5 --size 64x36 --look landscape --camera 40,6,0.4");
    succeed("render out.png -o again.png");
    EXPECT_EQ(readPng(folder / "again.png").samples, first.samples);
    EXPECT_GT(first.at(32, 0, 2), first.at(32, 0, 0)); // sky
    EXPECT_NE(render("again.png --look diorama").samples, first.samples);
}

TEST_F(Command, ImportNotesFollowTheMetresAndTheTiles) {
    const Outcome outcome = run(
        "render terrain --engine unity --size 33x33 --tiles 2x2 --metres 4000,900 --map height,color,rock -o {map}{x}{y}");
    for (const char* words : {"4000 by 4000 m, with a pixel every 62.5 m", "Size X 2000, Y 900, Z 2000",
                              "X = 2000 × x, Z = 2000 × y", "rock: Import it as linear data"})
        EXPECT_THAT(outcome.output, HasSubstr(words));
    EXPECT_THAT(folder.files(), testing::IsSupersetOf({"height10.raw", "color10.png", "rock10.png"}));
    EXPECT_EQ(readPng(folder / "rock10.png").samples,
              render("terrain --size 65x65 --shared-edge --map rock").crop(32, 32, 33, 33));
    EXPECT_THAT(run("render terrain --engine unreal --size 127x127 --metres 252,256 -o u").output,
                HasSubstr("Scale X 200, Y 200, Z 50."));
}

TEST_F(Command, ASetAppearsWholeOrNotAtAll) {
    sketch("field = 0.0; while (uv.x > 0.5 && field >= 0.0) field += 1.0;", "out float field;");
    expectFailure("fbmlab render s.frag --size 8x8 --tiles 2x1 --map height -o t{x}.png", 1, "loop");
    std::filesystem::create_directory(folder / "t1.png");
    EXPECT_EQ(run("render fbm --size 8x8 --tiles 2x1 -o t{x}.png").status, 1);
    EXPECT_THAT(folder.files(), testing::Not(testing::Contains("t0.png")));
}

TEST_F(Command, WhatCannotBeASetIsRefusedByName) {
    for (const auto& [options, words] : std::vector<std::pair<std::string, std::string>>{
             {"--map height,flow -o a.png", "put {map} in it"},
             {"--tiles 2x2 -o a{x}.png", "put {y} in it"},
             {"--tiles 0x2 -o a{x}{y}.png", "the limit is 1 to 32"},
             {"--tiles 9x9 --size 2000x2000 -o a{x}{y}.png", "18000x18000 together"},
             {"--map rough -o a.png", "veins, roughness, slope"},
             {"--pack ao,roughness -o a.png", "three or four"},
             {"--pack ao,color,0 -o a.png", "no map called 'color'"},
             {"--pack ao,2,0 -o a.png", "the limit is 0 to 1"},
             {"--map color,normal -o {map}.mp4", "one map and one tile"},
             {"--metres 100,0 -o a.png", "above 0"},
             {"--metres 100,20 --relief 1 -o a.png", "not both"},
             {"--erode -1 -o a.png", "an age from 0"},
             {"--erode 1 --size 64x64 --origin 64,0 -o a.png", "--tiles"}})
        expectFailure("fbmlab render stone " + options, 2, words);
    expectFailure("fbmlab render mountains --size 9000x9000 -o a.png", 1, "8193x8193");
}

TEST_F(Command, TheErodeLineIsReadAsPeopleTypeIt) {
    const std::string hills = "0.5 + 0.2 * sin(9.0 * uv.x) * cos(7.0 * uv.y)";
    fieldSketch(hills);
    const Decoded expected = render("s.frag --size 48x48 --map height --erode 0.5 --set erosion.creep=0.7");
    for (const char* line : {"//! erode age[0.5] creep[0.7]", "  //!Erode  CREEP [ .7 ]\tage[0.5] // 河流\r"}) {
        fieldSketch(hills, line);
        EXPECT_EQ(render("s.frag --size 48x48 --map height").samples, expected.samples) << line;
    }
    fieldSketch(hills, "//! erode the hills");
    EXPECT_NE(render("s.frag --size 48x48 --map height").samples, expected.samples);
    for (const char* slip : {"//! erode age=2", "//! erode 2", "//! Erosion age[1]", "//! erode"}) {
        fieldSketch(hills, slip);
        EXPECT_THAT(run("check s.frag").errors, HasSubstr("erodes nothing")) << slip;
    }
    fieldSketch(hills, "//! erode rain[2]");
    expectFailure("fbmlab render s.frag -o a.png", 1, "s.frag:4");
}

} // namespace
} // namespace commands
