#include "base/resources.hpp"
#include "checks.hpp"
#include "dialects/standalone.hpp"
#include "image/load.hpp"
#include "sketch/scenes.hpp"
#include "support/program.hpp"

namespace {

using namespace checks;
using testing::ContainsRegex;
using testing::HasSubstr;

// A sketch that draws green at time 2 if it is read as it would be at home.
struct Green {
    const char* name;
    std::string text;
    friend void PrintTo(const Green& sketch, std::ostream* stream) { *stream << sketch.name; }
};

std::string holds(const std::string& globals, const std::string& statements, const std::string& condition) {
    return globals + "\nvoid main() {\n" + statements + "\ngl_FragColor = vec4(0.0, float(" + condition +
           "), 0.0, 1.0);\n}\n";
}

const std::vector<Green> sketches{
    {"Notepad", "\xEF\xBB\xBF#define G \\\r\n 1.0\r\nvoid main() {\r\n gl_FragColor = vec4(0, G, 0, 1); }"},
    {"OldMacLineEnds", "// note\r#define G 1.0\rvoid main() { gl_FragColor = vec4(0, G, 0, 1); }\r"},
    {"ForeignComments", holds("// 山脊\n/* \xC9\xBD\xBC\xB9 */\n// \x95\\\nconst int n = 1;", "", "n == 1")},
    {"WebSpaces", holds("const\u00A0int\u3000n\u200B = 1;", "", "n == 1")},
    {"SkippedProse", holds("#if 0\ndon't “read” this @\n#include \"absent\"\n#endif", "", "true")},
    {"WebGl1", "#version 100\nprecision mediump float;\n#extension GL_OES_standard_derivatives : require\n"
               "void main() { gl_FragData[0] = vec4(0.0, dFdy(gl_FragCoord.y), 0.0, 1.0); }"},
    {"WebGl2", "#version 300 es\nprecision highp float;\nlayout(location = 0) out highp vec4 o;\n"
               "void main() { o = vec4(0, float(7u >> 2), 0, 1); }"},
    {"Desktop460", "#version 460 core\nout vec3 o;\nvoid main() { o.g = 1.0; }"},
    {"InsideGlEs", holds("#ifdef GL_ES\nuniform float u_time;\n#endif", "", "u_time == 2.0")},
    {"Conditions", holds("#define A 3\n#if A > 4 || defined(B)\n#error no\n#elif (A << 1) == 6 && !defined C\n"
                         "#define OK true\n#else\n#error no\n#endif",
                         "", "OK")},
    {"MacrosKeepTokensApart",
     holds("#define SUB(a, b) a-b\n#define CAT(a, b) a##b", "int xy = 2;", "SUB(1,-CAT(x, y)) == 3 && __LINE__ == 5")},
    {"MacroNamingItself", holds("float x = 1.0;\n#define x (x + 1.0)", "", "x == 2.0")},
    {"NewerBuiltins", holds("float trunc(float x) { return 5.0; }\nfloat noise3(vec3 p) { return 1.0; }\n"
                            "mat2 inverse(mat2 m) { return m; }",
                            "", "trunc(0.0) + noise3(vec3(0)) + inverse(mat2(2.0))[0].x == 8.0")},
    {"OverloadedBuiltins", holds("float max(vec2 v) { return max(v.x, v.y); }\nint mod(int a, int b) { return 7; }", "",
                                 "max(vec2(1, 2)) == 2.0 && mod(1, 1) == 7 && mod(vec2(3), 2.0).y == 1.0")},
    {"NewerKeywords", holds("struct patch { float flat, sample; };\nfloat uint(float buffer) { return buffer; }",
                            "patch smooth = patch(1.0, 2.0);", "uint(smooth.sample) == 2.0")},
    {"MemberCalledLength", holds("struct Rod { float length; };", "Rod r = Rod(length(vec2(3, 4))); int a[2];",
                                 "r.length == 5.0 && a.length() == 2")},
    {"SamplerCalledTexture", holds("uniform sampler2D texture;", "", "texture2D(texture, vec2(0.5)).a >= 0.0")},
    {"UniformNamedLikeBuiltin",
     holds("float early() { return step(0.0, 1.0); }\nuniform float step = 2.0, max = 3.0;\nfloat dot = 1.0;",
           "float x; while (x < step) x++;", "early() + x + max + dot == 7.0")},
    {"ParameterRedeclaredInBody",
     holds("float f(float x) { float y = x; float x = 2.0; return x + y; }", "", "f(1.0) == 3.0")},
    {"CounterRedeclaredInBody", holds("", "int n; for (int i = 0; i < 3; i++) { int i = 2; n += i; }", "n == 6")},
    {"ConstantsFromMatrices",
     holds("const mat2 a = mat2(1, 2, 0, 1), b = transpose(inverse(a));\nconst float c = b[1].x;",
           "const float d = c * 2.0;", "d == -4.0")},
    {"DemotionRespectsScope", holds("float f() { const float n = determinant(mat2(2.0)); return n; }",
                                    "const int n = 2; const int m = n; float a[m];", "f() == 4.0 && a[1] == 0.0")},
    {"GlobalsFromUniforms",
     holds("uniform float time;\nfloat t = time * 2.0, u = t + 1.0;\nfloat all[] = float[](t, u);", "",
           "all[1] == 5.0")},
    {"Braces", holds("struct S { vec2 v; int n[2]; };\nconst S s[] = {{{1, 2}, {3, 4}}, {vec2(5), {6, 7},}};",
                     "mat2 m = {{1, 2}, {3, 4}};", "s[1].n[1] == 7 && m[1].x == 3.0")},
    {"Zeroed", holds("struct S { vec3 v; bool b[2]; };\nS g; float big[3000];\nvoid add(out float x) { x += 1.0; }",
                     "float x = 9.0, y; S s; mat2 m; add(x);", "x + y + s.v.z + g.v.x + m[1].y + big[2999] == 1.0")},
    {"ZeroedEveryTurn", holds("", "float sum; for (int i; i < 3; i++) { float x; x += 1.0; sum += x; }", "sum == 3.0")},
    {"ZeroedWithShadowedSize",
     holds("const int N = 2;", "const int N = 3; float a[N], b[int(0.3 / 0.1)];", "a[2] + b[1] == 0.0")},
    {"VariablesNamedLikeStructs",
     holds("struct ray { float t; };\nstruct hit { ray r; };\nvoid aim(out ray ray) { ray.t = 1.0; }",
           "ray ray; hit h; aim(ray); h.r = ray;", "h.r.t == 1.0")},
    {"LocalStructsSharingAName", holds("float f() { struct S { float a; }; S s; s.a = 1.0; return s.a; }",
                                       "struct S { int a, b; }; S s; s.b = 1;", "f() == float(s.b)")},
    {"Packing",
     holds("const uint one = packHalf2x16(vec2(1.0, -2.0));", "",
           "one == 0xC0003C00u && unpackHalf2x16(one).y == -2.0 && packUnorm2x16(vec2(1, 0)) == 65535u && "
           "unpackSnorm2x16(packSnorm2x16(vec2(0, -1))).y == -1.0 && packHalf2x16(vec2(1e6, 0)) == 0x7C00u")},
    {"BookOfShaders", holds("uniform vec2 u_resolution;\nuniform vec4 u_date;\nuniform int u_frame;\n"
                            "uniform float u_delta;\nvarying vec2 v_texcoord;",
                            "",
                            "u_resolution == vec2(33, 17) && u_date.xw == vec2(2000, 2) && u_frame == 60 && "
                            "abs(u_delta * 30.0 - 1.0) < 1e-5 && distance(v_texcoord, vec2(0.5)) < 1e-5")},
    {"Sandbox", holds("uniform vec2 resolution, mouse, surfaceSize;\nvarying vec2 surfacePosition;", "",
                      "resolution.y == 17.0 && mouse == vec2(0.5) && surfaceSize.y == 1.0 && "
                      "length(surfacePosition) < 1e-5")},
    {"ThreeJs", "uniform float uTime;\nvarying vec2 vUv;\nvoid main() {\ngl_FragColor = vec4(0.0, uTime * vUv.y, 0.0, "
                "1.0);\n#include <tonemapping_fragment>\n#include <colorspace_fragment>\n}"},
    {"Shadertoy", "void mainImage(out vec4 c, in vec2 p) { c.g += float(iResolution == vec3(33, 17, 1) && iTime == 2.0 "
                  "&& iFrame == 60 && p == vec2(16.5, 8.5) && iChannelResolution[0].x == 256.0); }"},
    {"MainImageAsAMacro", "#define mainImage(O, U) O = vec4(0, U.x / 16.5, 0, 0)"},
    {"MainImageRenamedForWrapping",
     "#define mainImage inner(out vec4 c, vec2 p); void mainImage(out vec4 c, vec2 p) { inner(c, p); c *= 2.0; } "
     "void inner\nvoid mainImage(out vec4 c, vec2 p) { c.g = 0.5; }"},
    {"MainImageWrappedAfterwards", "void mainImage(out vec4 c, vec2 p) { c.g = 0.5; }\n"
                                   "#define mainImage(c, p) mainImage(c, p); c *= 2.0"},
    {"MacrosLeaveTheWrapperAlone", "#define xy yx\nvoid mainImage(out vec4 c, vec2 p) { c.g = p.x / 16.5; }"},
};

std::string centreAtTimeTwo(const std::string& text) {
    render::Request request = support::textRequest(text, {});
    request.view.moment.time = 2;
    return centreOf(request);
}

class Convention : public testing::TestWithParam<Green> {};

TEST_P(Convention, DrawsAsAtHome) {
    EXPECT_EQ(centreAtTimeTwo(GetParam().text), "0 255 0");
    EXPECT_EQ(complaints(GetParam().text), "");
}

TEST_P(Convention, IsStrictGlslForEveryOutput) {
    const render::Request request = support::textRequest(GetParam().text, {});
    for (const glsl::Output output : {glsl::Output::Color, glsl::Output::Field})
        EXPECT_EQ(glslangErrors(prepare(*request.shader, request.variant(output)).text), "");
}

TEST_P(Convention, DrawsTheSameAsAStandaloneFile) {
    const auto shader = analyzed(GetParam().text);
    const std::string webGl = dialects::standalone(*shader, {}, dialects::Dialect::Es300);
    EXPECT_EQ(glslangErrors(webGl), "");
    EXPECT_EQ(centreAtTimeTwo(webGl), "0 255 0");
    EXPECT_EQ(centreAtTimeTwo(dialects::standalone(*shader, {}, dialects::Dialect::Shadertoy)), "0 255 0");
}

INSTANTIATE_TEST_SUITE_P(All, Convention, testing::ValuesIn(sketches), testing::PrintToStringParamName());

TEST(Conventions, ThreeJsEncodesToSrgb) {
    EXPECT_EQ(
        centreAtTimeTwo("void main() { gl_FragColor = vec4(0.5, 0.002, 0.2, 1);\n#include <colorspace_fragment>\n}"),
        "188 7 124");
}

// llvmpipe often reads an undefined value as zero anyway, so the picture alone proves little.
TEST(Conventions, ZerosAreInThePreparedSource) {
    const auto request = support::textRequest("void f(out vec2 v) {}\nvoid main() { int n, a[2]; }", {});
    EXPECT_THAT(prepared(request).text, HasSubstr("{ v = vec2 ( 0 ) ; }"));
    EXPECT_THAT(prepared(request).text, HasSubstr("n = int ( 0 ) , a [ 2 ] = int [ ] ( int ( 0 ) , int ( 0 ) ) ;"));
}

TEST(Conventions, ScenesAreStrictGlslAndNeedNoGuard) {
    ASSERT_FALSE(sketch::scenes().empty());
    for (const sketch::Scene& scene : sketch::scenes()) {
        render::Request request = support::sceneRequest(scene.name, {});
        EXPECT_EQ(prepared(request).guardedLoops.size(), 0U) << scene.name;
        EXPECT_EQ(glslangErrors(prepared(request).text), "") << scene.name;
        request.baking = glsl::Baking::Switches;
        EXPECT_EQ(glslangErrors(prepared(request).text), "") << scene.name;
    }
}

TEST(Library, ReachesTheDriverOnlyAsFarAsItIsUsed) {
    const std::string text = prepared(support::textRequest("#include <fbmlab/warp.glsl>\n"
                                                           "float unused(vec2 p) { return valueNoise(p, 1); }\n"
                                                           "void main() {}",
                                                           {}))
                                 .text;
    EXPECT_THAT(text, testing::AllOf(HasSubstr("float unused"), HasSubstr("uint scramble")));
    EXPECT_THAT(text, testing::Not(HasSubstr("twoStageWarp")));
}

// Pasted in, so that every function counts as the sketch's own and is kept.
TEST(Library, EveryFileIsStrictGlsl) {
    ASSERT_GE(base::resourcesIn("shaders/lib/", ".glsl").size(), 11U);
    for (const base::Resource& file : base::resourcesIn("shaders/lib/", ".glsl")) {
        const auto request = support::textRequest(std::string(file.bytes) + "void main() {}", {});
        EXPECT_EQ(glslangErrors(prepared(request).text), "") << file.name;
    }
}

TEST(Textures, AnImageRepeatsAndHasMipmaps) {
    image::Picture picture({2, 2}, {0, 0, 0});
    picture.at(1, 0) = {200, 0, 0};
    picture.at(0, 1) = {0, 0, 100};
    const support::TemporaryFolder folder;
    support::savePicture(folder / "a.png", picture);
    const auto lookUp = [&](const std::string& expression) {
        auto request = support::textRequest(
            "uniform sampler2D u_tex;\nuniform vec2 u_texResolution;\nvoid main() { gl_FragColor = " + expression +
                "; }",
            {});
        request.images["u_tex"] = {folder / "a.png"};
        return centreOf(request);
    };
    EXPECT_EQ(lookUp("texture2D(u_tex, vec2(0.75, 0.25))"), "200 0 0");
    EXPECT_EQ(lookUp("texture2D(u_tex, vec2(3.25, -1.25))"), "0 0 100");
    EXPECT_EQ(lookUp("texture2DLodEXT(u_tex, vec2(0.25), 1.0)"), "50 0 25");
    EXPECT_EQ(lookUp("vec4(u_texResolution / 255.0, 0, 1)"), "2 2 0");
}

TEST(Textures, AnUnboundSamplerReadsNoiseWithShiftedChannels) {
    const auto draw = [](const std::string& expression) {
        const std::string text = "void mainImage(out vec4 c, vec2 p) { c = vec4(" + expression + ", 0, 1); }";
        return support::renderer().color(support::textRequest(text, {256, 256}));
    };
    const image::Picture noise = draw("texture(iChannel0, p / 256.0).rb");
    EXPECT_TRUE(noise == draw("texture(iChannel3, (p + vec2(37, 17)) / 256.0).ga"));
    double sum = 0;
    double squares = 0;
    for (const image::Rgba pixel : noise.pixels()) {
        sum += pixel.r / 255.0;
        squares += std::pow(pixel.r / 255.0 - 0.5, 2);
    }
    EXPECT_NEAR(sum / 65536, 0.5, 0.01);
    EXPECT_NEAR(squares / 65536, 1.0 / 12, 0.003);
}

TEST(Textures, WhatCannotBeSuppliedIsNamed) {
    EXPECT_THAT(complaints("void mainImage(out vec4 c, vec2 p) {\nc = texture(iChannel0, vec3(1)); }"),
                ContainsRegex(":2:.*error.*iChannel0 cubemap"));
    EXPECT_THAT(complaints("void mainCubemap(out vec4 c, vec2 p, vec3 o, vec3 d) {}"), HasSubstr("Cube A"));
    EXPECT_THAT(complaints("uniform sampler2DArray v;\nvoid main() { gl_FragColor = texture(v, vec3(1)); }"),
                ContainsRegex(":1:.*error.*sampler2DArray"));
    EXPECT_EQ(complaints("uniform samplerCube unused;\nuniform sampler2D backbuffer;\nvoid main() {}"), "");
}

} // namespace
