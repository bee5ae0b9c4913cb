// Presets, variations and gradients.
#include "dialects/standalone.hpp"
#include "glsl/notation.hpp"
#include "glsl/slider_range.hpp"
#include "sketch/document.hpp"
#include "sketch/presets.hpp"
#include "sketch/variations.hpp"
#include "stored/json_fields.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

constexpr const char* everyControl = R"(uniform float u_gain; //! slider[0, 0.5, 1]
uniform float u_scale; //! slider[1, 4, 64]
uniform int u_seed; //! slider[0, 0, 3]
uniform vec3 u_sky; //! color[0.2, 0.4, 0.8]
uniform bool u_on;
uniform sampler2D u_ramp; //! gradient[0.25 #ff0000, 0.5 #0000ff, 0.5 #00ff00, 1 #ffffff]
void main() { gl_FragColor = texture(u_ramp, vec2(gl_FragCoord.x / 16.0 - 0.25, 7.0)); }
)";

TEST(Presets, AreReadAsPeopleTypeThem) {
    const auto presets = sketch::presetsOf(
        "//! preset \"A b\" x = 1; y=2, 3;\r\n  //！ Preset “山” x＝4；y = 5，6\n/*\n//! preset \"Hidden\" x = 1\n*/\n"
        "// //! preset \"Out\" x = 1\n//! preset \"Bad\" x 1\n//! presets are below",
        nullptr);
    ASSERT_EQ(presets.size(), 3U);
    EXPECT_THAT(presets[0].values, ElementsAre(Pair("x", "1"), Pair("y", "2, 3")));
    EXPECT_EQ(presets[1].name, "山");
    EXPECT_THAT(presets[1].values, ElementsAre(Pair("x", "4"), Pair("y", "5,6")));
    EXPECT_THAT(presets[2].problem.value_or(base::Message()).english(), HasSubstr("not 'x 1'"));
}

RC_GTEST_PROP(Presets, BringBackAnyValuesAfterTheDefaultsHaveChanged, (unsigned seed)) {
    std::mt19937 random(seed);
    const auto shader = glsl::analyze({"a", everyControl});
    const glsl::Values kept = sketch::varied(shader->parameters, {}, 1, random);
    const std::string text =
        glsl::writeDefaults(everyControl, shader->parameters, sketch::varied(shader->parameters, {}, 1, random));
    const std::string saved =
        sketch::withPreset(sketch::withPreset(text, "mine", shader->parameters, {}), "Mine", shader->parameters, kept);
    sketch::Document document({"a", "a"}, saved);
    const auto presets = sketch::presetsOf(saved, nullptr);
    RC_ASSERT(presets.size() == 1U);
    document.applyPreset(presets[0].values);
    for (const glsl::Parameter& parameter : shader->parameters)
        RC_ASSERT(parameter.format(document.values.at(parameter.name)) == parameter.format(parameter.valueIn(kept)));
    RC_ASSERT(sketch::withoutPreset(saved, "MINE") == text + "\n");
}

RC_GTEST_PROP(Variations, StayOnTheirSlidersAndAlwaysChangeTheSeed, (unsigned seed)) {
    std::mt19937 random(seed);
    const auto shader = glsl::analyze({"a", everyControl});
    RC_ASSERT(sketch::varied(shader->parameters, {}, 0, random).size() == 1U);
    const glsl::Values values = sketch::varied(shader->parameters, {}, 1, random);
    RC_ASSERT(values.contains("u_seed") && !values.contains("u_on"));
    for (const glsl::Parameter& slider : std::span(shader->parameters).first(3))
        RC_ASSERT(slider.valueIn(values).scalar() ==
                  std::clamp(slider.valueIn(values).scalar(), slider.minimum.scalar(), slider.maximum.scalar()));
}

TEST(Sliders, StepByTheirLastDigitAndStopAtTheirEnds) {
    EXPECT_DOUBLE_EQ(glsl::SliderRange().stepped(0.5, 1), 0.51);
    EXPECT_DOUBLE_EQ(glsl::SliderRange().stepped(0.95, 10), 1);
    EXPECT_DOUBLE_EQ(glsl::SliderRange().stepped(3, -1), 2.99);
    EXPECT_DOUBLE_EQ((glsl::SliderRange{1, 12, true}.stepped(6, -1)), 5);
    EXPECT_DOUBLE_EQ((glsl::SliderRange{1, 1000}.stepped(200, 1)), 201);
}

TEST(Gradients, DrawTheirStopsHereAndStandingAlone) {
    const render::Request request = support::textRequest(everyControl, {24, 1});
    for (const std::string& text :
         {std::string(everyControl), dialects::standalone(*request.shader, {}, dialects::Dialect::Es300),
          dialects::standalone(*request.shader, {}, dialects::Dialect::Shadertoy)}) {
        const image::Picture picture = support::renderer().color(support::textRequest(text, {24, 1}));
        for (int x = 0; x < 24; ++x) {
            const double t = (x + 0.5) / 16 - 0.25;
            const double blue = t < 0.5 ? std::clamp((t - 0.25) * 4, 0.0, 1.0) : std::min((t - 0.5) * 2, 1.0);
            EXPECT_NEAR(picture.at(x, 0).r, 255 * (t < 0.5 ? 1 - blue : blue), 0.6) << x << text;
            EXPECT_EQ(picture.at(x, 0).g, t < 0.5 ? 0 : 255) << x;
            EXPECT_NEAR(picture.at(x, 0).b, 255 * blue, 0.6) << x;
        }
    }
}

TEST(Gradients, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(glsl::formatGradient(*glsl::parseGradient(" #FF0000，#00ff00 , #0000ff")),
              "0 #ff0000, 0.5 #00ff00, 1 #0000ff");
    EXPECT_EQ(glsl::formatGradient(*glsl::parseGradient("1#ffffff,.25 #000000")), "0.25 #000000, 1 #ffffff");
    for (const char* wrong : {"", "#ffffff", "0 #fff, 1 #000", "0 #000000, 2 #ffffff", "0 #000000, #ffffff", "0, 1"})
        EXPECT_EQ(glsl::parseGradient(wrong), std::nullopt) << wrong;
}

RC_GTEST_PROP(Gradients, SurviveBeingWrittenAndStored, ()) {
    glsl::Gradient gradient(*rc::gen::inRange<std::size_t>(2, glsl::mostStops + 1));
    for (glsl::Stop& stop : gradient)
        stop = {*rc::gen::inRange(0, 101) / 100.0, *rc::gen::arbitrary<std::array<std::uint8_t, 3>>()};
    std::ranges::stable_sort(gradient, {}, &glsl::Stop::at);
    const glsl::Values values{{"u_ramp", {.gradient = gradient}}};
    RC_ASSERT(stored::valuesFromJson(stored::valuesToJson(values)) == values);
    const std::string text = glsl::writeDefaults(everyControl, glsl::analyze({"a", everyControl})->parameters, values);
    RC_ASSERT(glsl::analyze({"a", text})->parameters.back().initial.gradient == gradient);
}

TEST(Notation, OnlyASketchWithAGradientIsSavedAsVersion2) {
    const support::TemporaryFolder folder;
    sketch::Document document({"a", "a"}, everyControl);
    document.saveAs(folder / "a.frag");
    document.saveAs(folder / "a.frag");
    EXPECT_EQ(folder.read("a.frag"), std::string(everyControl) + "\n//! fbmlab 2\n");
    document.buffer.assign("void main() {}\r\n//! fbmlab 2\r\n//! preset \"A\" x = 1\r\n");
    document.saveAs(folder / "a.frag");
    EXPECT_EQ(folder.read("a.frag"), "void main() {}\r\n//! preset \"A\" x = 1\r\n");
}

} // namespace
