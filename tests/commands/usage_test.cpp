#include "base/text.hpp"
#include "commands/fixture.hpp"

#include <unistd.h>

namespace commands {
namespace {

using testing::ContainsRegex;
using Usage = Command;
using BadInput = Command;

const std::string controls = "uniform float u_gain; //! slider[0, 0.5, 1] Gain\n"
                             "uniform int u_noise; //! combobox[0, \"Value\", \"Gradient\", \"Simplex\"]\n"
                             "uniform vec3 u_sky; //! color[0.2, 0.4, 0.8]\n"
                             "uniform bool u_tile; //! checkbox[false]\n";
const std::string showControls =
    "gl_FragColor = vec4(p.x < 1.0 ? vec3(u_gain * 50.0, u_noise, u_tile) / 255.0 : u_sky, 1.0);";
const std::string grain = "fract(sin(dot(p, vec2(3.7, 9.1))) * 999.0)"; // does not compress

TEST_F(Usage, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(run("--version").output, ContainsRegex("^fbmlab [0-9]+\\.[0-9]+"));
    for (const std::string command : {"", "list", "check", "render", "analyze", "glsl"}) {
        const Outcome help = run(command + " --help");
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.output, HasSubstr("--set"));
    }
}

TEST_F(Usage, SetTakesEveryKindOfValue) {
    sketch(showControls, controls);
    EXPECT_THAT(render("s.frag --size 2x1").samples, ElementsAre(25, 0, 0, 51, 102, 204));
    EXPECT_THAT(
        render("s.frag --size 2x1 --set u_gain=3 --set u_noise=Simplex --set u_tile=true --set u_sky=1,0,0.2").samples,
        ElementsAre(150, 2, 1, 255, 0, 51));
    EXPECT_THAT(render("--set u_gain=1 --set=u_gain=0.1 --set u_noise=1 --set u_tile=1 s.frag --size 1x1").samples,
                ElementsAre(5, 1, 1));
}

// More than can be relayed through the vertex shader, so that both ways of passing them are used.
TEST_F(Usage, EveryParameterOfManyArrivesExactly) {
    std::string declarations;
    std::string expression = "0.0";
    std::string options;
    for (int i = 0; i < 60; ++i) {
        declarations += base::format("uniform vec2 u{0}; float global{0} = u{0}.y;\n", i);
        expression += base::format(" + (int(p.x) == {0} ? global{0} : 0.0)", i);
        options += base::format(" --set u{0}=0,{0}.1", i);
    }
    fieldSketch(expression, declarations);
    succeed("render s.frag --size 60x1 -o h.exr" + options);
    EXPECT_EQ(readExr(folder / "h.exr").errorFrom([](int x, int) { return static_cast<float>(x + 0.1); }), 0);
}

TEST_F(Usage, ListShowsScenesOrParametersWithoutOpenGl) {
    sketch(showControls, controls);
    const std::string noOpenGl = "MESA_GL_VERSION_OVERRIDE=2.1 fbmlab ";
    EXPECT_THAT(shell(noOpenGl + "list").output, ContainsRegex("(^|\n)fbm +[A-Za-z]"));
    const std::string listed = shell(noOpenGl + "list s.frag").output;
    EXPECT_THAT(listed, ContainsRegex("u_gain +float +0.5 +0 to 1 +Gain\n"));
    EXPECT_THAT(listed, HasSubstr("Value|Gradient|Simplex"));
}

TEST_F(Usage, CheckReportsEverySketchAndDrawsNothing) {
    sketch("while (true) {} gl_FragColor = vec4(1.0);");
    succeed("check s.frag");
    folder.write("地形 测试/坏.frag", "void main() {\n    gl_FragColor = nothing;\n}\n");
    const Outcome outcome = run("check '地形 测试/坏.frag' missing.frag s.frag");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, ContainsRegex("^地形 测试/坏.frag:2:([0-9]+:)? error: "));
    EXPECT_THAT(outcome.errors, HasSubstr("missing.frag"));
}

TEST_F(Usage, GlslPrintsASketchThatDrawsTheSamePicture) {
    sketch(showControls, controls);
    for (const std::string dialect : {"es300", "shadertoy"}) {
        succeed("glsl s.frag --set u_gain=2 --set u_noise=2 --dialect " + dialect + " >alone.frag");
        EXPECT_THAT(render("alone.frag --size 2x1").samples, ElementsAre(100, 2, 0, 51, 102, 204));
    }
}

TEST_F(Usage, TexturesAreUprightAndFoundFromWhereTheyAreNamed) {
    sketch("gl_FragColor = vec4(floor(p) / 255.0, 0.0, 1.0);");
    const Decoded original = render("s.frag --size 5x3");
    std::filesystem::rename(folder / "out.png", folder / "岩石.png");
    folder.write("in/t.frag",
                 "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iChannelResolution[0].xy); }");
    EXPECT_EQ(render("in/t.frag --size 5x3 --texture iChannel0=岩石.png").samples, original.samples);
}

TEST_F(Usage, NumbersAreTheSameUnderADecimalComma) {
    ASSERT_EQ(shell("mkdir locales && localedef -i de_DE -f ISO-8859-1 locales/de_DE").status, 0);
    const std::string german = "export LOCPATH=$PWD/locales LC_ALL=de_DE; ";
    ASSERT_EQ(shell(german + "env printf %.1f 1").output, "1,0");
    sketch(showControls, controls);
    for (const std::string line :
         {"render s.frag --size 2x1 --set u_gain=0.7 --time 1.5 --zoom 1.25 -o o.png && cat o.png", "list o.png",
          "glsl s.frag --set u_sky=0.1,0.2,0.3", "render s.frag --size 33x33 --engine unity --relief 0.33 -o h",
          "render s.frag --size 2x2 --fps 12.5 --frames 2 -o v.gif && cat v.gif"}) {
        const Outcome outcome = shell(german + "fbmlab " + line);
        EXPECT_EQ(outcome.status, 0) << line << outcome.errors;
        EXPECT_EQ(outcome.output, shell("LC_ALL=C fbmlab " + line).output) << line;
    }
}

TEST_F(BadInput, WrongUsageExitsWith2AndNamesTheFaultOrTheLimit) {
    sketch(showControls, controls);
    folder.write("o.png", "precious");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--bogus", "--bogus"},
        {"--size", "--size"},
        {"--size 512", "like 1920x1080"},
        {"--size 1.5x2", "whole"},
        {"--size 0x5", "1 to 16384"},
        {"--size=-4x5", "1 to 16384"},
        {"--size 5x16385", "16384"},
        {"--size 99999999999999x5", "16384"},
        {"--size 1x1 --shared-edge", "2 to 16384"},
        {"--samples 0", "1 to 8"},
        {"--samples 9", "1 to 8"},
        {"--frames 0", "100000"},
        {"--frames 100001", "100000"},
        {"--frames 2", "f%04d.png"},
        {"--fps 0", "fps"},
        {"--zoom 0", "zoom"},
        {"--time nan", "--time"},
        {"--time 1,5", "--time"},
        {"--origin 5", "--origin"},
        {"--origin 1e300,0", "origin"},
        {"--relief inf", "--relief"},
        {"--loop-limit=-1", "--loop-limit"},
        {"--map bump", "color, height, normal"},
        {"--normal-y left", "up or down"},
        {"--view 4d", "2d or 3d"},
        {"--view 3d --map height", "3D view"},
        {"--engine quake", "unity"},
        {"--preset calm", "has no presets"},
        {"--set u_gain", "NAME=VALUE"},
        {"--set u_gian=1", "did you mean u_gain?"},
        {"--set u_gain=much", "u_gain"},
        {"--set u_sky=1,0", "u_sky"},
        {"--set u_noise=3", "Simplex"},
        {"--set u_tile=maybe", "u_tile"},
        {"--texture u_gain=o.png", "u_gain"},
        {"s.frag", "too many"},
        {"-o o.jpg", ".png, .r16"},
        {"-o o.exr --map color", "--map height"},
        {"-o o.mp4 --map height", "video"},
    };
    for (const auto& [options, message] : cases)
        expectFailure("fbmlab render s.frag -o o.png " + options, 2, message);
    expectFailure("fbmlab render s.frag", 2, "-o FILE");
    expectFailure("fbmlab render -o o.png", 2, "sketch");
    expectFailure("fbmlab render fbm o.png", 2, "-o o.png");
    expectFailure("fbmlab rendr fbm -o o.png", 2, "did you mean render?");
    expectFailure("fbmlab analyse fbm", 2, "did you mean analyze?");
    expectFailure("fbmlab check", 2, "sketch");
    expectFailure("fbmlab render fbm -o o.png --set u_octaves=0", 2, "u_octaves");
    expectFailure("fbmlab render fbm -o o.png --set u_scale=0", 2, "u_scale");
}

TEST_F(BadInput, ABadSketchOrTextureExitsWith1) {
    folder.write("o.png", "precious");
    const auto expectBad = [&](const std::string& arguments, const std::string& message) {
        expectFailure("fbmlab render --size 2x2 -o o.png " + arguments, 1, message);
    };
    expectBad("missing.frag", "missing.frag: No such file");
    expectBad("fbn", "the nearest scene is fbm");
    expectBad("marble", "the nearest scene is stone");
    expectBad(folder.write("three.frag", "#include <common>\n"), "three.js");
    expectBad("./", "Is a directory");
    folder.write("utf16.frag", std::string("\xFF\xFEv\0o\0", 6));
    expectBad("utf16.frag", "UTF-16");
    folder.write("huge.frag", std::string((4 << 20) + 1, ' '));
    expectBad("huge.frag", "4 MiB");
    for (int i = 0; i < 34; ++i)
        folder.write(std::to_string(i) + ".glsl", "#include \"" + std::to_string(i + 1) + ".glsl\"\n");
    expectBad("0.glsl", "32");
    sketch("gl_FragColor = texture2D(t, uv);", "uniform sampler2D t;");
    expectBad("s.frag --texture t=missing.png", "missing.png: No such file");
    expectBad("s.frag --texture t=o.png", "as an image");
    folder.write("wide.pgm", "P5 16385 1 255 " + std::string(16385, 'x'));
    expectBad("s.frag --texture t=wide.pgm", "16384");
}

TEST_F(BadInput, TheLoopLimitCanBeMoved) {
    sketch("float n = 0.0; while (n < 200.0 + u_time) n++; gl_FragColor = vec4(n / 255.0);");
    expectFailure("fbmlab render s.frag --size 1x1 --loop-limit 100 -o o.png", 1, "at most 100 loop turns");
    expectFailure("fbmlab render s.frag --size 1x1 --time 1e6 -o o.png", 1, "at most 60000 loop turns");
    EXPECT_THAT(render("s.frag --size 1x1").samples, ElementsAre(200, 200, 200));
    const Outcome unlimited = shell("LIBGL_ALWAYS_SOFTWARE=1 fbmlab render s.frag --size 1x1 --loop-limit 0 -o o.png");
    EXPECT_EQ(unlimited.status, 0);
    EXPECT_THAT(unlimited.errors, HasSubstr("65,535"));
}

// A limit on file size fails a write as a full disk does.
TEST_F(BadInput, AFullDiskHarmsNoFile) {
    fieldSketch(grain);
    const support::TemporaryFolder cache;
    const std::string full = "ulimit -f 1; MESA_SHADER_CACHE_DIR='" + cache.path().string() + "' ";
    for (const std::string name : {"o.png", "h.png --map height", "h.r16", "h.exr", "v.gif", "v.mp4", "v.webm"}) {
        folder.write(name.substr(0, name.find(' ')), "precious");
        // The smaller file still fits in a buffer, so its write fails only when it is closed.
        for (const std::string size : {"40x40", "200x200"})
            expectFailure(full + "fbmlab render s.frag --size " + size + " -o " + name, 1, "File too large");
    }
    expectFailure("fbmlab glsl s.frag >/dev/full", 1, "No space left");
}

TEST_F(BadInput, AFileThatCannotBeWrittenIsNamedWithTheReason) {
    fieldSketch("0.5");
    ASSERT_EQ(shell("mkdir folder.png locked && touch kept.png && chmod a-w locked kept.png").status, 0);
    const std::string line = "fbmlab render s.frag --size 1x1 -o ";
    expectFailure(line + "nowhere/o.png", 1, "nowhere/o.png: No such file");
    expectFailure(line + "folder.png", 1, "it is a folder");
    expectFailure(line + std::string(300, 'a') + ".png", 1, "too long");
    // Root may write anywhere, until it gives that up.
    const std::string asUser = geteuid() == 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override " : "";
    if (shell(asUser + "test ! -w locked").status != 0)
        GTEST_SKIP() << "permissions do not bind this user";
    expectFailure(asUser + line + "locked/o.png", 1, "locked/o.png: Permission denied");
    expectFailure(asUser + line + "kept.png", 1, "kept.png: Permission denied");
}

TEST_F(BadInput, AReplacedFileKeepsItsLinkAndPermissions) {
    fieldSketch("0.5");
    ASSERT_EQ(shell("mkdir 图 && touch 图/真.png && chmod 640 图/真.png && ln -s 图/真.png link.png").status, 0);
    succeed("render s.frag --size 3x1 -o link.png");
    EXPECT_EQ(readPng(folder / "图/真.png").width, 3);
    EXPECT_EQ(shell("stat -c %a 图/真.png; readlink link.png").output, "640\n图/真.png\n");
}

TEST_F(BadInput, ADriverWithoutOpenGl33IsNamed) {
    fieldSketch("0.5");
    for (const std::string driver : {"MESA_GL_VERSION_OVERRIDE=3.1", "__EGL_VENDOR_LIBRARY_FILENAMES=none.json"})
        for (const std::string command : {" fbmlab check s.frag", " fbmlab render s.frag -o o.png"})
            expectFailure(driver + command, 1, "no OpenGL 3.3");
}

} // namespace
} // namespace commands
