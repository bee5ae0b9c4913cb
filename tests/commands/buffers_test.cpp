// Sketches with buffers, and Shadertoy's files, through the real program.
#include "base/text.hpp"
#include "commands/fixture.hpp"
#include "sketch/shadertoy.hpp"
#include "support/drawing.hpp"

#include <nlohmann/json.hpp>
#include <rapidcheck/gtest.h>

namespace commands {
namespace {

using Json = nlohmann::json;

// Red counts the frames.
constexpr std::string_view counting = R"(uniform int u_step; //! slider[0, 1, 9]
//! pass "Count"
//! iChannel0 buffer["Count"]
void mainImage(out vec4 c, vec2 p) {
    float was = texelFetch(iChannel0, ivec2(p), 0).r;
    c = vec4(was + float(u_step), p, 0);
}
//! pass "Image"
//! iChannel0 buffer["Count"]
void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0) / 255.0; }
)";

Json inputOf(bool isFromApi, const std::string& type, const Json& id, const std::string& file, int channel) {
    return {{isFromApi ? "ctype" : "type", type},
            {isFromApi ? "src" : "filepath", file},
            {"id", id},
            {"channel", channel},
            {"sampler", {{"filter", "linear"}, {"wrap", "clamp"}, {"vflip", "true"}}}};
}

// Its passes are out of order and oddly named, as on the site. Red is three times the count of frames.
Json shadertoy(bool isFromApi) {
    const Json id = isFromApi ? Json(258) : Json("XsXGR8");
    const Json buffer = Json::array({inputOf(isFromApi, "buffer", id, "/media/previz/buffer01.png", 1)});
    const Json shader{
        {"info", {{"id", "AbCd12"}, {"name", "计数"}, {"username", "author_1"}, {"description", "two\r\nlines \\"}}},
        {"renderpass",
         Json::array({{{"type", "image"},
                       {"inputs", buffer},
                       {"code", "void mainImage(out vec4 c, vec2 p) { c = HERE / 255.0; }"}},
                      {{"type", "buffer"},
                       {"name", "Buf ?"},
                       {"inputs", buffer},
                       {"outputs", Json::array({{{"id", id}}})},
                       {"code", "//! pass \"Trap\"\r\nvoid mainImage(out vec4 c, vec2 p) { c = HERE + 3.0; }"}},
                      {{"type", "common"}, {"code", "#define HERE texelFetch(iChannel1, ivec2(p), 0)"}}})}};
    return isFromApi ? Json{{"Shader", shader}} : shader;
}

TEST_F(Command, TimeRunsEveryFrameAndAPngReopensAsTheSamePicture) {
    folder.write("s.frag", counting);
    EXPECT_EQ(render("s.frag --size 8x8").at(0, 0), 1);
    EXPECT_EQ(render("s.frag --size 8x8 --time 1 --fps 60").at(0, 0), 61);
    succeed("render s.frag --size 8x8 --time 0.5 --set u_step=2 --frames 3 -o f%d.png");
    EXPECT_EQ(readPng(folder / "f2.png").at(0, 0), 36);
    EXPECT_EQ(render("f2.png").samples, readPng(folder / "f2.png").samples);
    EXPECT_EQ(render("s.frag --size 8x8 --time 0.5 --samples 3").at(0, 0), 16);
    EXPECT_THAT(run("inspect s.frag was@5 --pixel 1,1 --size 8x8 --time 1 --json").output, HasSubstr("[[30"));
    succeed("render s.frag --size 8x8 --time 1 --show count -o b.exr");
    EXPECT_EQ(readExr(folder / "b.exr").at(3, 3), 31);
}

TEST_F(Command, WhatBuffersCannotDoIsRefusedAtOnce) {
    folder.write("s.frag", counting);
    expectFailure("fbmlab render s.frag --size 16384x16384 -o a.png", 1,
                  "8192 MiB of memory, and the limit is 2048 MiB");
    expectFailure("fbmlab render s.frag --time 1e6 -o a.png", 1, "the limit is 100000");
    expectFailure("fbmlab render s.frag --size 64x64 --origin 64,0 -o a.png", 2, "cannot draw a neighbouring tile");
    expectFailure("fbmlab render s.frag --show Other -o a.png", 2, "hollows, Count");
    expectFailure("fbmlab glsl s.frag", 2, "--pass (Count, Image)");
}

TEST_F(Command, ShadertoysJsonOpensInEitherShapeAndComesBackAsTabs) {
    for (const std::string& json :
         {shadertoy(true).dump(), "\xEF\xBB\xBF" + base::replaceAll(shadertoy(false).dump(2), "\n", "\r\n"),
          Json::array({shadertoy(false)}).dump()}) {
        folder.write("计数.JSON", json);
        EXPECT_EQ(render("计数.JSON --size 4x4 --time 0.5").at(0, 0), 48);
    }
    const std::string text = run("glsl 计数.JSON --dialect shadertoy").output;
    EXPECT_THAT(text, StartsWith("// 计数\n// By author_1\n// https://www.shadertoy.com/view/AbCd12\n"));
    folder.write("s.frag", text);
    EXPECT_EQ(render("s.frag --size 4x4 --time 0.5").at(0, 0), 48);
    EXPECT_EQ(run("glsl s.frag --dialect shadertoy --pass image").output,
              "//! iChannel1 buffer[\"Buffer B\"]\nvoid mainImage(out vec4 c, vec2 p) { c = HERE / 255.0; }\n");
}

TEST_F(Command, JsonThatIsNoShaderSaysWhy) {
    for (const auto& [json, words] :
         {std::pair<std::string, std::string>{shadertoy(true).dump(1).substr(0, 200), "cut short on line"},
          {R"({"Error": "Shader not found"})", "holds no Shadertoy shader"},
          {Json::array({shadertoy(false), shadertoy(false)}).dump(), "holds 2 shaders"}}) {
        folder.write("s.json", json);
        expectFailure("fbmlab render s.json -o a.png", 1, words);
    }
}

TEST_F(Command, StockImagesAreReplacedByNameAndTheRealOneCanBeGiven) {
    const Json inputs{inputOf(true, "texture", 6, "/media/a/1f7dca9c22.jpg", 0),
                      inputOf(true, "cubemap", 26, "/media/a/94284d43be.jpg", 1),
                      inputOf(true, "volume", 39, "/media/a/27012b4ead.bin", 2),
                      inputOf(true, "musicstream", 9, "", 3)};
    const std::string code =
        "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / 4.0);\n"
        "c.gb = vec2(iChannelResolution[2].z, 200.0 * texture(iChannel1, vec3(0, -1, 0)).b + texture(iChannel2, vec3(0)).g + texture(iChannel3, vec2(0)).r) / 255.0; }";
    folder.write("s.json",
                 Json{{"renderpass", Json::array({{{"type", "image"}, {"inputs", inputs}, {"code", code}},
                                                  {{"type", "sound"},
                                                   {"code", "vec2 mainSound(int s, float t) { return vec2(0); }"}}})}}
                     .dump());
    image::Picture real({1, 2});
    real.at(0, 1) = {200, 0, 0};
    support::savePicture(folder / "real.png", real);
    const Outcome outcome = run("render s.json --size 4x4 --texture iChannel0=real.png -o a.png");
    EXPECT_EQ(outcome.status, 0);
    for (const char* words : {"Shadertoy's: forest, gray-noise-3d.", "iChannel3 hears silence", "does not play it"})
        EXPECT_THAT(outcome.errors, HasSubstr(words));
    const Decoded picture = readPng(folder / "a.png");
    EXPECT_THAT(picture.pixel(0, 0), ElementsAre(200, 32, testing::Gt(100))); // flipped, the sky is below
    EXPECT_EQ(picture.at(0, 3), 0);
}

TEST_F(Command, APanoramaIsACubeMapAndASheetAVolume) {
    image::Picture picture({64, 32});
    for (int y = 0; y < 32; ++y)
        std::ranges::fill(picture.row(y), image::Rgba{static_cast<std::uint8_t>(8 * y + 4), 0, 0});
    support::savePicture(folder / "sky.png", picture);
    sketch("gl_FragColor = texture(sky, vec3(0, sin(radians(45.0)), cos(radians(45.0))));",
           "uniform samplerCube sky; //! cubemap[\"sky.png\"]");
    EXPECT_NEAR(render("s.frag --size 2x2").at(0, 0), 192, 2);

    picture = image::Picture({8, 8});
    picture.at(5, 1).r = 99; // the last of four slices, at the bottom right
    support::savePicture(folder / "fog.png", picture);
    sketch("gl_FragColor = texelFetch(fog, ivec3(1, 1, 3), 0);", "uniform sampler3D fog; //! volume[\"fog.png\"]");
    EXPECT_EQ(render("s.frag --size 2x2").at(0, 0), 99);
}

RC_GTEST_PROP(ShadertoyJson, WithAnyValueReplacedOpensOrIsRefusedInWords, ()) {
    const Json leaves = shadertoy(*rc::gen::arbitrary<bool>()).flatten();
    Json json = leaves.unflatten();
    Json::json_pointer place(
        std::next(leaves.begin(), *rc::gen::inRange<int>(0, static_cast<int>(leaves.size()))).key());
    for (int up = *rc::gen::inRange(0, 3); up > 0; --up)
        place = place.parent_pointer();
    json[place] = Json::parse(
        *rc::gen::element<std::string>("null", "-7", "1e99", "\"\"", "\"a\\n\\\"\"", "[]", "{}", "[[1]]", "true"));
    try {
        RC_ASSERT(sketch::importShadertoy(json.dump(), "s.json").text.contains("//! pass \"Image\""));
    } catch (const base::Failure& failure) {
        RC_ASSERT(failure.reason.english().contains("s.json"));
    }
}

} // namespace
} // namespace commands
