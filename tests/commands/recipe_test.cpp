#include "commands/fixture.hpp"
#include "image/png_chunks.hpp"

#include <nlohmann/json.hpp>

namespace commands {
namespace {

using nlohmann::json;

class Recipes : public Command {
protected:
    void SetUp() override {
        sketch("gl_FragColor = vec4(0.2, 0.4, 0.6, 1.0);");
        succeed("render s.frag --size 2x2 --no-source -o plain.png");
    }

    // Writes bad.png: a good picture with this text as its recipe.
    void withNote(const std::string& note) const {
        folder.write("bad.png", folder.read("plain.png").insert(33, image::pngNoteChunk(note)));
    }
};

TEST_F(Recipes, AStoredSwitchCanBeTurnedOff) {
    sketch("gl_FragColor = vec4(uv * u_tint.xy, 0.0, 0.5);", "uniform vec3 u_tint; //! color[1, 1, 1]\n");
    succeed("render s.frag --size 5x5 --flip-y --shared-edge --alpha -o on.png");
    succeed("render on.png --no-flip-y --no-shared-edge --no-alpha --set 'u_tint=#FF3300' --no-source -o off.png");
    succeed("render s.frag --size 5x5 --set u_tint=1,0.2,0 --no-source -o direct.png");
    EXPECT_EQ(folder.read("off.png"), folder.read("direct.png"));
}

TEST_F(Recipes, AZoomThatBreaksTheTilingIsAWarning) {
    succeed("render stone --set u_tile=true --size 8x8 --zoom 0.5 -o tile.png");
    EXPECT_THAT(run("render tile.png --zoom 1.3 -o out.png").errors, HasSubstr("does not tile"));
}

TEST_F(Recipes, DrawTheSamePixelsWithTheSketchAndItsIncludesGone) {
    folder.write("地形/parts/wave.glsl",
                 "\xEF\xBB\xBF// 波\r\n#include <far.glsl>\r\nfloat wave(float x) { return far(x); }");
    folder.write("lib/far.glsl", "// not UTF-8: \xB2\xA8\nfloat far(float x) { return 0.5 + 0.4 * sin(x); }\n");
    folder.write("地形/山.frag", "#include \"parts/wave.glsl\"\n"
                                 "uniform float u_time, u_gain; uniform ivec2 u_cell; uniform bool u_on;\n"
                                 "void main() { vec2 p = gl_FragCoord.xy * u_gain + vec2(u_cell);\n"
                                 "gl_FragColor = vec4(wave(p.x * p.y + u_time), wave(p.y), u_on, wave(p.x)); }");
    const std::array<std::string, 4> variants{"--alpha --samples 3 --flip-y", "--map height --shared-edge",
                                              "--map normal --normal-y down --relief 0.7",
                                              "--view 3d --camera 10,50,1.2 --sun 40,20 --water 0.4"};
    std::vector<Decoded> originals;
    for (const std::string& options : variants) {
        originals.push_back(render("地形/山.frag -I lib --size 21x13 --time 1.7 --origin 3.25,-9 --zoom 1.3 "
                                   "--set u_gain=0.1234567 --set u_cell=2,-1 --set u_on=true " +
                                   options));
        std::filesystem::rename(folder / "out.png", folder / ("图" + std::to_string(originals.size()) + ".PNG"));
    }
    ASSERT_EQ(shell("rm -r 地形 lib").status, 0);
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Decoded again = render("图" + std::to_string(i + 1) + ".PNG");
        EXPECT_EQ(again.samples, originals[i].samples) << variants[i];
        EXPECT_EQ(json::parse(again.texts.at("fbmlab"))["values"],
                  json::parse(originals[i].texts.at("fbmlab"))["values"]);
    }
}

TEST_F(Recipes, AFlagWinsOverWhatWasStoredAndThatOverTheDefault) {
    sketch("gl_FragColor = vec4(a, b, u_time, 255.0) / 255.0;", "uniform float a = 1.0, b = 2.0;");
    succeed("render s.frag --size 1x2 --set a=10 --set b=20 --time 30 -o first.png");
    EXPECT_THAT(render("first.png --set b=21").samples, ElementsAre(10, 21, 30, 10, 21, 30));
    EXPECT_THAT(render("first.png --size 1x1 --time 0").samples, ElementsAre(10, 20, 0));
    EXPECT_EQ(render("first.png --map height").bits, 16);
    EXPECT_THAT(run("list first.png").output, testing::ContainsRegex("b +float +20"));
    succeed("check first.png");
}

TEST_F(Recipes, TexturesGoByNameAndAMissingOneIsReported) {
    ASSERT_EQ(shell("mkdir -p art/parts made moved && cp plain.png art/parts/rock.png").status, 0);
    folder.write("art/parts/rock.glsl", "uniform sampler2D u_rock; //! texture[\"rock.png\"]\n");
    folder.write("art/s.frag",
                 "#include \"parts/rock.glsl\"\nvoid main() { gl_FragColor = texture2D(u_rock, vec2(0)); }");
    succeed("render art/s.frag --size 1x1 -o made/a.png");
    EXPECT_THAT(render("made/a.png").samples, ElementsAre(51, 102, 153));
    ASSERT_EQ(shell("mv made/a.png art/parts/rock.png moved").status, 0);
    EXPECT_THAT(render("moved/a.png").samples, ElementsAre(51, 102, 153));
    std::filesystem::remove(folder / "moved/rock.png");
    expectFailure("fbmlab render moved/a.png -o b.png", 1, "rock.png");
    EXPECT_THAT(render("moved/a.png --texture u_rock=plain.png").samples, ElementsAre(51, 102, 153));
}

TEST_F(Recipes, ABadPngGetsOneClearMessage) {
    EXPECT_TRUE(readPng(folder / "plain.png").texts.empty());
    expectFailure("fbmlab render plain.png -o b.png", 1, "holds no sketch");
    const std::string line = "fbmlab render bad.png -o b.png";
    render("s.frag --size 2x2");
    const std::string good = folder.read("out.png");
    folder.write("bad.png", "GIF89a");
    expectFailure(line, 1, "not a PNG");
    folder.write("bad.png", good.substr(0, 100));
    expectFailure(line, 1, "damaged");
    folder.write("bad.png", std::string(good).replace(good.find("0.4"), 3, "0.5"));
    expectFailure(line, 1, "damaged");
    withNote(std::string(image::largestPngNote + 1, ' '));
    expectFailure(line, 1, "limit of 32 MiB");
    for (const std::string& note : {std::string("{"), std::string("[]"), std::string(200000, '[')}) {
        withNote(note);
        expectFailure(line, 1, "damaged");
    }
}

TEST_F(Recipes, ValuesThatCannotBeAreDamageAndANewerVersionSaysSo) {
    sketch("gl_FragColor = vec4(n);", "uniform int n = 0;");
    const json good = json::parse(render("s.frag --size 2x2").texts.at("fbmlab"));
    const auto expectRefused = [&](const json& change, const std::string& message) {
        SCOPED_TRACE(change.dump().substr(0, 80));
        json recipe = good;
        recipe.update(change);
        withNote(recipe.dump());
        expectFailure("fbmlab render bad.png -o b.png", 1, message);
    };
    for (const char* change :
         {R"({"width": 16385})", R"({"width": 1e300})", R"({"height": 4294967298})", R"({"samples": 0})",
          R"({"zoom": 0})", R"({"loop_limit": -1})", R"({"map": "bump"})", R"({"source": 5})", R"({"alpha": "yes"})",
          R"({"values": {"n": [1e300, 0, 0, 0]}})", R"({"values": {"n": [1]}})", R"({"mouse": []})"})
        expectRefused(json::parse(change), "damaged");
    expectRefused({{"version", 3}}, "newer fbmlab");
    expectRefused({{"source", std::string((4 << 20) + 1, ' ')}}, "4 MiB");
}

// People keep these files. Never write this one again: a change that breaks it needs a new version.
TEST_F(Recipes, AVersion1PngStillOpens) {
    std::filesystem::copy_file(support::projectRoot() / "tests/commands/version1.png", folder / "old.png");
    const Decoded old = readPng(folder / "old.png");
    EXPECT_EQ(json::parse(old.texts.at("fbmlab"))["version"], 1);
    const Decoded again = render("old.png");
    ASSERT_EQ(again.width, old.width);
    EXPECT_THAT(again.samples, testing::Pointwise(testing::DoubleNear(1), old.samples));
}

} // namespace
} // namespace commands
