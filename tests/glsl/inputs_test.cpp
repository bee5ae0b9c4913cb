// Source from other tools, and source that is too large.
#include "glsl/checks.hpp"

namespace {

using checks::complaints;
using testing::HasSubstr;
using testing::Not;

std::string centreOfText(const std::string& text) {
    return checks::centreOf(support::textRequest(text, {}));
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i)
        result += text;
    return result;
}

TEST(Inputs, ABackslashJoinsLinesInsideAnyToken) {
    for (const std::string end : {"\\\n", "\\\r\n"})
        EXPECT_EQ(
            centreOfText(base::replaceAll("#def~ine HA~LF 0.~2\nvoid main() { float gre~e~n = HALF; green +~= HALF;\n"
                                          "gl_FragColor = vec4(0,~green, 0, 1); }",
                                          "~", end)),
            "0 102 0");
}

TEST(Inputs, LineRenumbersTheMacroAndNotTheMessages) {
    const std::string text =
        "#define AT 40\nvoid main() {\n#line AT\n\ngl_FragColor = vec4(__LINE__, 0, 0, 255) / 255.0;\n}";
    EXPECT_EQ(centreOfText(text), "41 0 0");
    EXPECT_THAT(complaints(base::replaceAll(text, "255.0", "lost")), HasSubstr(":5:"));
}

TEST(Inputs, AnIncludeMayEndInASemicolon) {
    EXPECT_EQ(complaints("#include <fbmlab/noise.glsl> ; // as in C\nvoid main() {}"), "");
}

TEST(Inputs, AnInputBlockIsFilledWithOrWithoutAName) {
    const std::string start = "#version 150\nout vec4 color;\nin Data { vec4 v_position; smooth vec2 v_texcoord; }";
    for (const std::string rest : {" data;\nvoid main() { color = vec4(data.v_texcoord, 0, 1); }",
                                   ";\nvoid main() { color = vec4(v_texcoord, 0, 1); }"}) {
        EXPECT_EQ(complaints(start + rest), "");
        EXPECT_THAT(centreOfText(start + rest), testing::MatchesRegex("12[78] 12[78] 0"));
    }
}

TEST(Inputs, TheNoiseTextureSuitsEachFormOfThe3dLookup) {
    for (const std::string step : {"37, 17", "37, 239", "37.0, -17.0"})
        EXPECT_EQ(
            centreOfText("void mainImage(out vec4 c, vec2 p) { c = vec4(0, 1, 0, 1); for (int i = 0; i < 99; ++i)\n"
                         "if (texelFetch(iChannel0, ivec2(i), 0).r != texelFetch(iChannel0, (i + ivec2(" +
                         step + ")) & 255, 0).g) c.g = 0.0; }"),
            "0 255 0")
            << step;
}

TEST(Inputs, AnotherToolsFormatIsNamedInPlaceOfItsSymptoms) {
    for (
        const auto& [text, name] : std::initializer_list<std::pair<const char*, const char*>>{
            {R"(/*{"INPUTS": [{"NAME": "gain"}]}*/ void main() { gl_FragColor = vec4(gain); })", "ISF"},
            {"/*\n{ }*/\nvoid main() { gl_FragColor = vec4(TIME);\ngl_FragColor.xy = RENDERSIZE; }", "ISF"},
            {"shader_type canvas_item;\nvoid fragment() { COLOR = vec4(UV, 0, 1); }", "Godot"},
            {"#pragma glslify: snoise = require('glsl-noise/simplex/2d')\nvoid main() { gl_FragColor = vec4(snoise(vec2(0))); }",
             "glslify"},
            {"o = vec4(FC.xy / r, sin(t), 1);", "twigl"},
            {"void main() { gl_FragColor = vec4(gl_FragCoord.xy / r, 0, 1); }", "twigl"},
            {"#include <shadertoy.glsl>\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1); }", "Synthclipse"},
            {"Shader \"A\" { SubShader { Pass { } } }", "Unity"},
            {"#include <metal_stdlib>\nfragment float4 f() { return 1; }", "Metal"},
            {"float4 main(float2 uv : TEXCOORD0) : SV_Target { return 1; }", "HLSL"},
            {"@fragment fn main() -> @location(0) vec4f { return vec4f(1); }", "WGSL"}}) {
        EXPECT_THAT(complaints(text), testing::MatchesRegex(base::format("[^\n]*error: [^\n]*{}[^\n]*\n?", name)));
    }
}

TEST(Inputs, AHalfConvertedSketchShowsItsOwnMistakes) {
    const std::string isf =
        "/*{\"INPUTS\": [{\"NAME\": \"gain\"}]}*/\nuniform float gain = 1.0;\nvoid main() { gl_FragColor = vec4(gain); }";
    EXPECT_EQ(complaints(isf), "");
    EXPECT_THAT(complaints(base::replaceAll(isf, "vec4(gain)", "vec4(gain * lost)")),
                testing::AllOf(HasSubstr("lost"), Not(HasSubstr("ISF"))));
}

TEST(Inputs, AnAnnotationThatIsIgnoredWarns) {
    for (const std::string line :
         {"#define GAIN 0.5 //! slider[0, 0.5, 1]", "const float gain = 0.5; //！slider【0，0.5，1】",
          "//! slider[0, 0.5, 1]\nuniform float u_gain;"})
        EXPECT_THAT(complaints("\n" + line + "\nvoid main() {}"),
                    testing::ContainsRegex(":2:[0-9]+: warning: this annotation is ignored"));
    EXPECT_EQ(
        complaints(
            "//! A doc comment.\nuniform float u_gain; //! slider[0, 0.5, 1]\n#if 0\nfloat x; //! slider[0, 1, 2]\n#endif\nvoid main() {}"),
        "");
}

TEST(Limits, AnArrayPastTheLimitIsRefusedHoweverItIsWritten) {
    for (const std::string declaration :
         {"float a[65537];", "const int n = 1000; vec2[n * n] a;", "struct S { float m[300]; }; S a[300];",
          "float f(float a[1 << 20]) { return 0.0; }"})
        EXPECT_THAT(complaints(declaration + "void main() {}"), HasSubstr("the limit for an array is 65536"))
            << declaration;
    EXPECT_TRUE(checks::analyzed("float a[65536]; void main() {}")->isValid());
}

TEST(Limits, AnExpressionPastTheLimitIsRefused) {
    const auto sumOf = [](int terms) {
        return "void main() { float x = gl_FragCoord.x; x = x" + repeated(" + x", terms - 1) + "; }";
    };
    EXPECT_TRUE(checks::analyzed(sumOf(10000))->isValid());
    EXPECT_THAT(complaints(sumOf(50000)), HasSubstr("the limit of 10000 operations"));
    EXPECT_TRUE(
        checks::analyzed("float a[] = float[](-1.0" + repeated(", -1.0", 20000) + "); void main() {}")->isValid());
}

TEST(Limits, ManyErrorsGiveTheFirstFiftyWhereverTheyAre) {
    for (const std::string opening : {"", "do {", "for (int i = 0; i < 2; ++i) { if (x > 0.0) {"}) {
        const std::string closing = opening.empty() ? "" : opening == "do {" ? "} while (false);" : "}}";
        const std::string found =
            complaints("float f(float x) {" + opening + "\n" + repeated("x += vec2(1);\n", 40000) + closing +
                       "return x; }\nvoid main() { f(1.0); }");
        EXPECT_THAT(found, testing::AllOf(HasSubstr(":2:"), HasSubstr(":51:"), Not(HasSubstr(":52:")),
                                          Not(HasSubstr("return"))));
    }
}

TEST(Limits, EachOpeningOfALongSourceFailsOnlyAtItsEnd) {
    const std::string text = "void main() { float x = 0.0;\n" +
                             repeated("do { if (x > 1.0) x = 0.0; else { x += 1.0; } } while (false);\n", 4000) + "}";
    const std::vector<std::string> openings =
        glsl::brokenOpenings(checks::prepared(support::textRequest(text, {})).text);
    ASSERT_GE(openings.size(), 2U);
    for (const std::string& opening : openings)
        EXPECT_THAT(
            checks::glslangErrors(base::replaceAll(opening, "void fbmlab_cut() { fbmlab_nothing; }", "void main() {}")),
            Not(HasSubstr("syntax")));
}

} // namespace
