// What is called invisible must be so, in the colour picture that the user sees.
#include "analysis/measuring.hpp"
#include "analysis/visibility.hpp"
#include "base/text.hpp"
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"

#include <gmock/gmock.h>

namespace {

constexpr glm::ivec2 size{240, 150};

analysis::Report reportOn(const render::Request& request) {
    return analysis::measure(support::renderer(), request, glsl::findRoles(request.shader->parameters),
                             {.aliasing = false, .pictures = false});
}

const std::string fadingWave = "pow(0.1, float(i)) * sin(gl_FragCoord.x * float(i + 1) / 9.0)";

// `wave` is what octave i adds to the field, and `grey` is what is shown.
analysis::Report measureWaves(int octaves, const std::string& wave, const std::string& grey) {
    return reportOn(support::textRequest(
        base::format("uniform int u_octaves = {}; out float field; out vec4 color;\n"
                     "void main() {{ field = 0.5; for (int i = 0; i < u_octaves; ++i) field += {};\n"
                     "color = vec4(vec3({}), 1.0); }}",
                     octaves, wave, grey),
        size));
}

// By levels, so that it shares nothing with the measure under test.
double shareChangedBy(render::Request request, int octaves, int levels) {
    const image::Picture before = support::renderer().color(request);
    request.values[glsl::findRoles(request.shader->parameters).octaves] = glsl::Value::of(octaves);
    const image::Picture after = support::renderer().color(request);
    double changed = 0;
    for (std::size_t i = 0; i < before.pixels().size(); ++i) {
        const image::Rgba a = before.pixels()[i];
        const image::Rgba b = after.pixels()[i];
        changed += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > levels ? 1 : 0;
    }
    return changed / static_cast<double>(before.pixels().size());
}

TEST(Cielab, MatchesThePublishedValues) {
    for (const auto& [color, expected] : {std::pair<image::Rgba, glm::vec3>{{255, 255, 255}, {100, 0, 0}},
                                          {{0, 0, 0}, {0, 0, 0}},
                                          {{119, 119, 119}, {50.03, 0, 0}},
                                          {{255, 0, 0}, {53.24, 80.09, 67.20}},
                                          {{0, 0, 255}, {32.30, 79.19, -107.86}}})
        for (int i = 0; i < 3; ++i)
            EXPECT_NEAR(analysis::toCielab(color)[i], expected[i], 0.1);
}

TEST(Visibility, EveryOctaveOfTheFirstPictureShows) {
    const analysis::Report report = reportOn(support::sceneRequest("fbm", {480, 300}));
    EXPECT_EQ(report.visibleOctaves, 6);
    EXPECT_FALSE(report.advice.withoutInvisible);
    EXPECT_LT(report.usefulOctaves, 6);
}

TEST(Visibility, GoesByTheColourAndNotByTheField) {
    const auto visibleWith = [](const std::string& grey) {
        return measureWaves(4, "0.3 * " + fadingWave, grey).visibleOctaves;
    };
    EXPECT_EQ(visibleWith("0.5"), 1);
    EXPECT_EQ(visibleWith("field"), 2);
    EXPECT_EQ(visibleWith("fract(field * 300.0)"), 4);
}

TEST(Visibility, AFaintTextureOverTheWholePictureIsNotInvisible) {
    // The second octave is 4 levels of grey, which is about 1.6 in CIELAB, and the third under half a level.
    const analysis::Report report = measureWaves(3, "0.16 * " + fadingWave, "field");
    EXPECT_EQ(report.visibleOctaves, 1);
    EXPECT_EQ(report.advice.withoutInvisible, 2);
    EXPECT_THAT(report.advice.sentences,
                testing::Contains(testing::ResultOf([](const base::Message& sentence) { return sentence.english(); },
                                                    testing::StartsWith("Octave 2 is subtle"))));
}

TEST(Visibility, AnEmptyBackdropHidesNoOctave) {
    const analysis::Report report = measureWaves(3, "0.15 * sin(gl_FragCoord.x * float(i + 1))",
                                                 "length(gl_FragCoord.xy - 50.0) < 8.0 ? field : 0.0");
    EXPECT_EQ(report.subtleOctaves, 3);
    EXPECT_FALSE(report.advice.withoutInvisible);
}

class EveryScene : public testing::TestWithParam<std::string> {};

TEST_P(EveryScene, LooksTheSameAfterItsAdviceIsApplied) {
    const sketch::Scene& scene = *sketch::findScene(GetParam());
    std::vector<sketch::Assignments> starts{{}, {{"u_octaves", "12"}}};
    if (!scene.presets.empty())
        starts.push_back(scene.presets.back().values);
    for (const sketch::Assignments& values : starts) {
        render::Request request = support::sceneRequest(scene.name, size, values);
        request.baking = glsl::Baking::Switches;
        request.view.in3d = scene.name == "terrain";
        const analysis::Report report = reportOn(request);
        const int visible = report.visibleOctaves.value();
        const int advised = report.advice.withoutInvisible.value_or(*report.count);
        EXPECT_EQ(advised, report.subtleOctaves);
        EXPECT_GE(advised, visible);
        EXPECT_LT(shareChangedBy(request, advised, 4), 0.01) << advised;
        EXPECT_LT(shareChangedBy(request, visible, 8), 0.01) << visible;
        EXPECT_TRUE(visible == 1 || shareChangedBy(request, visible - 1, 1) > 0.01) << visible;
    }
}

INSTANTIATE_TEST_SUITE_P(Visibility, EveryScene,
                         testing::Values("fbm", "clouds", "eroded", "island", "ridge", "terrain", "turbulence"),
                         [](const auto& info) { return info.param; });

} // namespace
