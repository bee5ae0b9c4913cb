// Buffers, by the numbers that each host's rules give.
#include "checks.hpp"
#include "glsl/annotation.hpp"
#include "glsl/notation.hpp"
#include "glsl/sections.hpp"
#include "image/stand_ins.hpp"

#include <rapidcheck/gtest.h>

namespace passes_test {
namespace {

using checks::analyzed;
using checks::complaints;
using support::renderer;
using testing::ContainsRegex;
using testing::HasSubstr;

std::string pass(const std::string& name, const std::string& inputs, const std::string& color) {
    return "//! pass " + name + "\n" + inputs + "\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(" + color + "); }\n";
}

std::string reads(int channel, const std::string& buffer, const std::string& options = "") {
    return base::format("//! iChannel{} buffer[\"{}\"] {}\n", channel, buffer, options);
}

// Its field is the expression.
std::string image(const std::string& inputs, const std::string& value) {
    return "//! pass \"Image\"\n" + inputs +
           "\nout float field;\nvoid mainImage(out vec4 c, vec2 p) { field = " + value + "; c = vec4(field); }\n";
}

const std::string own0 = "texelFetch(iChannel0, ivec2(p), 0).r";
const std::string own1 = "texelFetch(iChannel1, ivec2(p), 0).r";
const std::string counter = pass("\"Count\"", reads(0, "Count"), own0 + " + 1.0");

render::Request atFrame(const std::string& text, int frame, const sketch::Assignments& values = {}) {
    render::Request request = support::textRequest(text, {8, 4}, values);
    request.view.moment.goToFrame(frame);
    return request;
}

float valueAt(const std::string& text, int frame, glm::ivec2 pixel = {0, 0}) {
    return renderer().field(atFrame(text, frame)).at(pixel.x, pixel.y);
}

TEST(Passes, EveryFrameRunsOnceInWhateverOrderTheyAreAskedFor) {
    render::Request request = atFrame(counter + image(reads(0, "Count"), own0), 0);
    for (const int frame : {0, 0, 5, 6, 2, 2, 40, 0}) {
        request.view.moment.goToFrame(frame);
        EXPECT_EQ(renderer().field(request).at(7, 3), frame + 1);
    }
    request.view.moment.time = 0.51; // 15.3 frames
    EXPECT_EQ(renderer().field(request).at(0, 0), 16);
}

TEST(Passes, AnEarlierBufferGivesThisFrameAndALaterOneTheLast) {
    const std::string before = pass("\"Before\"", reads(0, "Count"), own0);
    const std::string after = pass("\"After\"", reads(0, "Count"), own0);
    EXPECT_EQ(valueAt(before + counter + after +
                          image(reads(0, "Before") + reads(1, "After"), "100.0 * " + own0 + " + " + own1),
                      6),
              607);
}

TEST(Passes, EachFrameIsToldItsOwnTime) {
    const std::string sums = pass("\"A\"", reads(0, "A"), own0 + " + float(iFrame) + 30.0 * iTime + 30.0 * iTimeDelta");
    EXPECT_NEAR(valueAt(sums + image(reads(0, "A"), own0), 10), 55 + 55 + 11, 1e-3);
}

TEST(Passes, ABufferKeepsAlphaNegativesAndWhatItDiscards) {
    const std::string text =
        "//! pass \"A\"\nvoid mainImage(out vec4 c, vec2 p) { if (iFrame > 1) discard; c = vec4(0, 0, 0, -1234.5); }\n" +
        image(reads(0, "A"), "texture(iChannel0, vec2(0.5)).a");
    EXPECT_EQ(valueAt(text, 7), -1234.5);
}

TEST(Passes, FilterAndWrapAreEachInputsOwn) {
    const auto sampled = [](const std::string& options, const std::string& lookup) {
        return valueAt(pass("\"X\"", "", "p.x - 0.5") + image(reads(0, "X", options), lookup + ".r"), 0);
    };
    EXPECT_EQ(sampled("", "texture(iChannel0, vec2(2.75 / 8.0, 0.5))"), 2.25);
    EXPECT_EQ(sampled("filter[nearest]", "texture(iChannel0, vec2(2.75 / 8.0, 0.5))"), 2);
    EXPECT_EQ(sampled("", "texture(iChannel0, vec2(9.5 / 8.0, 0.5))"), 7);
    EXPECT_EQ(sampled("wrap[repeat]", "texture(iChannel0, vec2(9.5 / 8.0, 0.5))"), 1);
    EXPECT_EQ(sampled("WRAP [ Mirror ]", "texture(iChannel0, vec2(9.5 / 8.0, 0.5))"), 6);
    EXPECT_EQ(sampled("filter[mipmap]", "textureLod(iChannel0, vec2(0.1), 9.0)"), 3.5);
}

TEST(Passes, ABufferMayHaveItsOwnSizeAndFormat) {
    const auto stored = [](const std::string& options, const std::string& value) {
        return valueAt(pass("\"X\" " + options, "", "iResolution.xy, 1.0 / 3.0, 2.0") + image(reads(0, "X"), value), 0);
    };
    EXPECT_EQ(stored("size[0.5]", own0), 4);
    EXPECT_EQ(stored("size[100×20]", own0 + " + iChannelResolution[0].y"), 120);
    EXPECT_EQ(stored("format[byte]", "texture(iChannel0, vec2(0.5)).a"), 1);
    EXPECT_NEAR(stored("format[half]", "texture(iChannel0, vec2(0.5)).b"), 1365.0 / 4096, 1e-6);
}

TEST(Passes, OnlyThePictureIsPannedAndZoomed) {
    render::Request request =
        atFrame(pass("\"X\"", "", "p.x") + image(reads(0, "X"), "texture(iChannel0, p / iResolution.xy).r"), 0);
    request.view.framing.zoom = 2;
    request.view.framing.origin = {1, 0};
    EXPECT_NEAR(renderer().field(request).at(5, 1), request.view.framing.coordinateOf({5.5, 1.5}).x, 0.01);
}

TEST(Passes, ShareCommonCodeAndOneControlForAName) {
    const std::string text = "uniform float u_step; //! slider[0, 2, 9]\nfloat twice(float x) { return 2.0 * x; }\n" +
                             pass("\"A\"", reads(0, "A") + "uniform int u_more; //! slider[0, 1, 9]",
                                  own0 + " + twice(u_step) + float(u_more)") +
                             image(reads(0, "A"), own0 + " + u_step");
    EXPECT_EQ(analyzed(text)->parameters.size(), 2);
    EXPECT_EQ(valueAt(text, 2), 17);
    EXPECT_EQ(renderer().field(atFrame(text, 2, {{"u_step", "3"}, {"u_more", "4"}})).at(0, 0), 33);
}

TEST(Passes, AMistakeIsToldOnceOnItsOwnLine) {
    const std::string last = image(reads(0, "A"), own0);
    EXPECT_THAT(complaints(pass("\"A\"", "", "nothing") + last), ContainsRegex("^test.frag:3:[^\n]*nothing[^\n]*\n$"));
    EXPECT_THAT(complaints("float f() { return missing; }\n" + pass("\"A\"", "", "f()") + last),
                ContainsRegex("^test.frag:1:[^\n]*\n$"));
    EXPECT_THAT(complaints(pass("\"B\"", "", "0") + last),
                ContainsRegex(":5:.*no buffer called A; the buffers are: B"));
    EXPECT_THAT(complaints(counter), HasSubstr("no pass draws the picture"));
    EXPECT_THAT(complaints(counter + counter + last), ContainsRegex(":5:.*already a pass called Count, on line 1"));
    EXPECT_THAT(complaints(pass("\"A\" size[big]", "", "0") + last), ContainsRegex(":1:.*size takes pixels"));
    EXPECT_THAT(complaints("//! pass \"A\"\n" + last), ContainsRegex(":1:.*this pass has no main"));
    EXPECT_THAT(
        complaints("//! pass \"A\"\nvoid mainImage(out vec4 c, vec2 p) {\nwhile (c.x < 1.0) c.x -= p.x; }\n" + last),
        ContainsRegex(":3:.*this loop was stopped"));
}

TEST(Passes, AVariableInABufferAndTheBufferItselfCanBeShown) {
    render::Request request =
        atFrame("//! pass \"A\"\n" + reads(0, "A") + "void mainImage(out vec4 c, vec2 p) {\nfloat was = " + own0 +
                    ";\nc = vec4(was + p.x); }\n" + image(reads(0, "A"), "0.0"),
                3);
    request.inspection.watches = {{"was", 4}};
    EXPECT_EQ(renderer().field(request).at(2, 0), 7.5);
    request.inspection.watches = {{"a"}};
    EXPECT_EQ(renderer().field(request).at(2, 0), 10);
}

TEST(Passes, AKeptStateGoesOnAsTheRunWouldHave) {
    const std::string text = counter + image(reads(0, "Count"), own0);
    auto state = std::make_shared<render::BufferState>(renderer().bufferState(atFrame(text, 20)));
    state->frame = 1000; // so that a run from frame 0 would show
    render::Request later = atFrame(text, 1003);
    later.history.start = state;
    EXPECT_EQ(renderer().field(later).at(1, 1), 24);
}

TEST(Passes, TheKeyboardHasARowEachForHeldPressedAndToggled) {
    render::Request request =
        atFrame(image("//! iChannel2 keyboard", "texelFetch(iChannel2, ivec2(64 + int(p.x), p.y), 0).r"), 0);
    request.view.moment.keys.states['A'] = base::Keys::held | base::Keys::toggled;
    request.view.moment.keys.states['B'] = base::Keys::pressed;
    const image::Field rows = renderer().field(request);
    EXPECT_THAT((std::array{rows.at(1, 0), rows.at(1, 1), rows.at(1, 2), rows.at(2, 0), rows.at(2, 1), rows.at(0, 0)}),
                testing::ElementsAre(1, 0, 1, 0, 1, 0));
}

TEST(Passes, ACubePassIsReadBackByTheDirectionThatDrewIt) {
    const std::string text =
        "//! pass \"Cube A\" size[64x64]\nvoid mainCubemap(out vec4 c, vec2 p, vec3 o, vec3 d) { c = vec4(d, 1); }\n" +
        image(reads(0, "Cube A") +
                  "vec3 way(vec2 p) { return normalize(sin(p.x * vec3(1, 2.3, 4.1) + p.y * vec3(5, 3, 1))); }",
              "distance(texture(iChannel0, way(p)).xyz, way(p))");
    EXPECT_LT(std::ranges::max(renderer().field(atFrame(text, 0)).pixels()), 0.01);
}

TEST(Conventions, GlslViewersBuffersAreFloatLinearAndRepeating) {
    const std::string text = R"(uniform sampler2D u_buffer0; // 4x4
uniform sampler2D u_doubleBuffer0;
void main() {
#if defined(BUFFER_0)
    gl_FragColor = vec4(gl_FragCoord.x);
#elif defined(DOUBLE_BUFFER_0)
    gl_FragColor = texture2D(u_doubleBuffer0, vec2(0.5)) + texture2D(u_buffer0, vec2(1.25, 0.5));
#else
    gl_FragColor = texture2D(u_doubleBuffer0, vec2(0.5));
#endif
})";
    EXPECT_NEAR(valueAt(text, 9), 10, 1e-4);
    EXPECT_EQ(glsl::withNotationMark(text, *analyzed(text)), text);
}

TEST(Conventions, GlslCanvassBufferReadsItselfNearestAndClamped) {
    const std::string text = R"(uniform sampler2D u_buffer0;
#ifdef BUFFER_0
void main() { gl_FragColor = texture2D(u_buffer0, vec2(1.3, 0.5)) + gl_FragCoord.x; }
#else
void main() { gl_FragColor = texture2D(u_buffer0, vec2(0.1, 0.5)); }
#endif
)";
    EXPECT_NEAR(valueAt(text, 2), 15.5, 1e-4);
}

TEST(Conventions, SandboxsBackbufferIsTheLastPictureInBytes) {
    const std::string text =
        "uniform sampler2D backbuffer;\nvoid main() { gl_FragColor = texture2D(backbuffer, vec2(0.5)) + 10.2 / 255.0; }";
    EXPECT_EQ(renderer().color(atFrame(text, 0)).at(0, 0).r, 10);
    EXPECT_EQ(renderer().color(atFrame(text, 9)).at(0, 0).r, 100);
}

TEST(StandIns, HaveTheirSizeAndAreNotBlank) {
    for (const image::StandIn& standIn : image::standIns()) {
        const image::Image drawn = standIn.draw();
        EXPECT_EQ(drawn.bytes.size(), std::size_t{4} * standIn.size.x * standIn.size.y * drawn.layers) << standIn.name;
        std::set<std::byte> reds;
        for (std::size_t i = 0; i < drawn.bytes.size(); i += 4 * (drawn.bytes.size() / 20000 + 1))
            reds.insert(drawn.bytes[i]);
        EXPECT_GE(reds.size(), standIn.name == "sound" || standIn.name == "font" || standIn.name == "nyan-cat" ? 2 : 16)
            << standIn.name;
    }
}

TEST(StandIns, TheNoisesShiftFollowsTheFlip) {
    for (const auto& [options, shift] : {std::pair{"", "239"}, {"flip[true]", "17"}}) {
        const std::string text =
            image(base::format("//! iChannel0 texture[\"shadertoy:rgba-noise-medium\"] {}", options),
                  base::format("abs({} - texelFetch(iChannel0, (ivec2(p) + ivec2(37, {})) & 255, 0).g)", own0, shift));
        EXPECT_EQ(std::ranges::max(renderer().field(atFrame(text, 0)).pixels()), 0) << options;
    }
}

TEST(Notation, PassesAndSamplerOptionsAreMarkedAsVersion2) {
    const std::string main = "\nvoid main() { gl_FragColor = texture(iChannel0, vec2(0)); }\n";
    for (const std::string& text : {counter + image("", "0.0"), "//! iChannel0 keyboard" + main,
                                    "//! iChannel0 texture[\"a.png\"] wrap[clamp]" + main})
        EXPECT_THAT(glsl::withNotationMark(text, *analyzed(text)), testing::EndsWith("//! fbmlab 2\n"));
    for (const std::string& text : {"//! iChannel0 texture[\"a.png\"]" + main, "//! pass the colour on" + main})
        EXPECT_EQ(glsl::withNotationMark(text, *analyzed(text)), text);
}

RC_GTEST_PROP(Sections, CoverTheTextAndKnowTheirLines, ()) {
    const auto lines = *rc::gen::container<std::vector<std::string>>(
        rc::gen::element<std::string>("//! pass \"A\"", "  //！ PASS  \"水\" size[2]", "//! pass Buffer B",
                                      "//! pass \"", "// pass \"no\"", "/* open", "x = 1; //! pass \"no\"", ""));
    const auto end = *rc::gen::element<std::string>("\n", "\r\n", "\r");
    const std::string text = base::join(lines, end);
    std::string joined;
    for (const glsl::Section& section : glsl::sectionsOf(text)) {
        RC_ASSERT(section.name != "no");
        RC_ASSERT(section.text.starts_with(lines.at(section.line - 1)));
        joined += section.text;
    }
    RC_ASSERT(joined.empty() || joined == text);
    RC_ASSERT(analyzed(text)->files[0].text == text);
}

RC_GTEST_PROP(Samplers, AreReadBackAsTheyWereWritten, ()) {
    using glsl::Sampler;
    glsl::Parameter written{.widget = glsl::Widget::Texture,
                            .initial = {{}, *rc::gen::element<std::string>("", "a b.png", "图 [1].png")}};
    written.sampler = {static_cast<Sampler::Shape>(*rc::gen::inRange(0, 3)),
                       static_cast<Sampler::Filter>(*rc::gen::inRange(0, 3)),
                       static_cast<Sampler::Wrap>(*rc::gen::inRange(0, 3)), *rc::gen::arbitrary<bool>()};
    glsl::Parameter read{.type = {glsl::Scalar::Sampler}};
    glsl::readAnnotation(glsl::samplerAnnotation(written), read, false);
    RC_ASSERT(read.sampler == written.sampler && read.initial == written.initial);
}

TEST(Notation, AHalfTypedLineIsAtWorstADiagnosticOnThatSketch) {
    for (const std::string_view line :
         {"//! erode age[1] creep【0.5】 // rain", R"(//! pass "Image" size[64x64] format[half])",
          R"(//! iChannel0 texture["a.png"] filter[linear])"}) {
        for (std::size_t typed = 0; typed <= line.size(); ++typed) {
            const std::string text = base::format("{}\nvoid main() {{ gl_FragColor = texture(iChannel0, vec2(0)); }}\n",
                                                  line.substr(0, typed));
            EXPECT_NO_THROW(glsl::analyze({"a.frag", text})) << text;
        }
    }
    const auto shader = glsl::analyze({"a.frag", "void main() {}\n//! erode age[1] creep[0.\n"});
    ASSERT_EQ(shader->diagnostics.size(), 1);
    EXPECT_THAT(shader->diagnostics[0].text(), testing::StartsWith("a.frag:2: error: erosion takes"));
}

} // namespace
} // namespace passes_test
