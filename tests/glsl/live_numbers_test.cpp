// Edits that need no compile.
#include "checks.hpp"
#include "glsl/live_numbers.hpp"
#include "sketch/scenes.hpp"

#include <random>

namespace {

// The last of several texts, each an edit of the one before, as the window would draw it.
render::Request afterEdits(const std::string& pattern, const std::vector<std::string>& numbers) {
    render::Request request;
    for (const std::string& number : numbers) {
        const auto before = request.shader;
        request = support::textRequest(base::replaceAll(pattern, "NUMBER", number), {48, 32});
        if (const auto live = before ? withLiveNumbers(*request.shader, *before) : nullptr)
            request.shader = live;
    }
    request.baking = glsl::Baking::Live;
    return request;
}

std::string driversText(const render::Request& request) {
    return base::replaceAll(checks::prepared(request).text, "\n", " ");
}

std::string withRed(const std::string& globals, const std::string& red) {
    return globals + "\nvoid main() { gl_FragColor = vec4(" + red + ", 0, 0, 1); }";
}

TEST(LiveNumbers, TheSecondEditIsTheSameProgramAndDrawsItsOwnValue) {
    for (const std::string& sketch : {
             withRed("", "NUMBER + 0.5"),
             withRed("", "0.5 - -(NUMBER)"),
             withRed("#define K NUMBER", "0.5 + 0.5 * K + 0.5 * K"),
             withRed("const float k = NUMBER; const vec2 v = vec2(k, 0.5);", "v.x + v.y"),
             withRed("const float k = NUMBER; float half_() { return 0.5; } float sum = k + half_();", "sum"),
             withRed("float parts[] = float[](0.5, NUMBER);", "parts[0] + parts[1]"),
             withRed("float f() { const float k = NUMBER; return k + 0.5; }", "f()"),
             withRed("float f() { return NUMBER; }", "f() + 0.5"),
             std::string("//! pass \"A\"\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(NUMBER); }\n"
                         "//! pass \"Image\"\n//! iChannel0 buffer[\"A\"]\nvoid mainImage(out vec4 c, vec2 p) {\n"
                         "c = vec4(texelFetch(iChannel0, ivec2(0), 0).r + 0.5, 0, 0, 1); }"),
         }) {
        const render::Request first = afterEdits(sketch, {"0.2", "0.3"});
        const render::Request second = afterEdits(sketch, {"0.2", "0.3", "-.1"});
        EXPECT_EQ(first.shader->fingerprints.live, second.shader->fingerprints.live) << sketch;
        EXPECT_NE(first.shader->fingerprints.exact, second.shader->fingerprints.exact) << sketch;
        EXPECT_EQ(driversText(first), driversText(second));
        EXPECT_EQ(checks::glslangErrors(checks::prepared(second).text), "") << sketch;
        EXPECT_EQ(checks::centreOf(first), "204 0 0") << sketch;
        EXPECT_EQ(checks::centreOf(second), "102 0 0") << sketch;
    }
}

TEST(LiveNumbers, ALoopsBoundIsLiveAndStillGuarded) {
    const std::string sketch =
        withRed("float f() { float n = 0.0; for (int i = 0; i < NUMBER; i++) n++; return n; }", "f() / 255.0");
    EXPECT_EQ(checks::centreOf(afterEdits(sketch, {"3", "4", "90"})), "90 0 0");
    EXPECT_THAT(checks::complaints(afterEdits(sketch, {"3", "4", "900000"})), testing::HasSubstr("was stopped"));
}

TEST(LiveNumbers, WhatMustBeConstantStaysSo) {
    for (const std::string& sketch : {
             withRed("float a[NUMBER];", "float(a.length()) / 255.0"),
             withRed("const int n = NUMBER; const int m = n; float a[m];", "float(a.length()) / 255.0"),
             withRed("float f(int k) { switch (k) { case NUMBER: return 3.0; } return 0.0; }", "f(3) / 255.0"),
             withRed("uniform sampler2D s;", "3.0 / 255.0 + 0.0 * textureOffset(s, vec2(0), ivec2(NUMBER)).r"),
         }) {
        const render::Request request = afterEdits(sketch, {"1", "2", "3"});
        EXPECT_THAT(request.shader->liveNumbers, testing::IsEmpty()) << sketch;
        EXPECT_EQ(checks::centreOf(request), "3 0 0") << sketch;
    }
}

TEST(LiveNumbers, MistakesAreThoseOfTheTextAsWritten) {
    for (const auto& [sketch, last] : std::vector<std::pair<std::string, std::string>>{
             {withRed("vec2 v;", "v[NUMBER]"), "7"},
             {withRed("", "float(NUMBER)"), "09"},
             {withRed("int n = NUMBER;", "float(n)"), "2.0"},
             {withRed("", "nothing * float(NUMBER)"), "5"},
         }) {
        const std::string expected = checks::complaints(afterEdits(sketch, {last}));
        EXPECT_THAT(expected, testing::HasSubstr("error")) << sketch;
        EXPECT_EQ(checks::complaints(afterEdits(sketch, {"0", "1", last})), expected);
    }
}

TEST(LiveNumbers, NumbersEditedInTurnAllStayLiveUntilTheCodeChanges) {
    const std::string sketch = "void main() { gl_FragColor = vec4(NUMBER, 1); }";
    const std::vector<std::string> edits{"0.0, 0.0, 0.0", "0.2, 0.0, 0.0", "0.2, 0.4, 0.0", "0.6,  0.4, 0.0 /* 好 */"};
    EXPECT_EQ(afterEdits(sketch, edits).shader->liveNumbers.size(), 2);
    EXPECT_EQ(checks::centreOf(afterEdits(sketch, edits)), "153 102 0");
    EXPECT_THAT(afterEdits(sketch, {edits[0], edits[1], "0.3, 0.0, 0.0 * 2.0"}).shader->liveNumbers,
                testing::IsEmpty());
}

TEST(LiveNumbers, ASharedProgramsWarningsFollowTheirLines) {
    const std::string sketch = "NUMBERvoid main() {\nfloat x = 1 / 2;\ngl_FragColor = vec4(x); }";
    const render::Request first = afterEdits(sketch, {""});
    const render::Request moved = afterEdits(sketch, {"", "// one\r\n// 二\n"});
    EXPECT_EQ(first.shader->fingerprints.exact, moved.shader->fingerprints.exact);
    EXPECT_THAT(checks::complaints(first), testing::StartsWith("test.frag:2:"));
    EXPECT_THAT(checks::complaints(moved), testing::StartsWith("test.frag:4:"));
}

TEST(LiveNumbers, ACommentThatChangesTheProgramChangesItsFingerprint) {
    const std::string passes = "//! pass \"A\" NUMBER\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1); }\n"
                               "//! pass \"Image\"\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1); }";
    EXPECT_NE(afterEdits(passes, {""}).shader->fingerprints.live,
              afterEdits(passes, {"", "size[8x8]"}).shader->fingerprints.live);
    const std::string land = "NUMBER\nout float field;\nvoid main() { field = 0.5; gl_FragColor = vec4(1); }";
    EXPECT_NE(afterEdits(land, {""}).shader->fingerprints.live,
              afterEdits(land, {"", "//! erode age[1]"}).shader->fingerprints.live);
}

TEST(LiveNumbers, ARandomNumberOfEachSceneDrawsAsItsLiteralDoes) {
    std::mt19937 random(1);
    for (const sketch::Scene& scene : sketch::scenes()) {
        const auto original = support::sceneRequest(scene.name, {48, 32}).shader;
        const std::string text(original->files[0].text);
        std::vector<std::string_view> floats;
        for (const glsl::Token& token : original->code.tokens)
            if (const std::string_view own = original->files[0].text;
                token.kind == glsl::Kind::Number && token.text.contains('.') &&
                std::ranges::is_sorted(std::array{own.begin(), token.text.begin(), own.end()}))
                floats.push_back(token.text);
        const std::string_view chosen = floats.at(random() % floats.size());
        const std::string pattern =
            std::string(text).replace(chosen.data() - original->files[0].text.data(), chosen.size(), "NUMBER");
        render::Request live = beforeErosion(afterEdits(pattern, {std::string(chosen), "0.37", "0.83"}));
        ASSERT_FALSE(live.shader->liveNumbers.empty()) << scene.name;
        const image::Picture picture = support::renderer().color(live);
        live.baking = glsl::Baking::Switches;
        const auto isClose = [](image::Rgba a, image::Rgba b) { return std::abs(a.g - b.g) <= 1; };
        EXPECT_TRUE(std::ranges::equal(picture.pixels(), support::renderer().color(live).pixels(), isClose))
            << scene.name << ": " << chosen;
    }
}

} // namespace
