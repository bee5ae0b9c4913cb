// Measuring real sketches, against the reference figures in docs/octaves.md and against theory.
#include "analysis/measuring.hpp"
#include "analysis/shares.hpp"
#include "analysis/theory.hpp"
#include "support/drawing.hpp"

#include <gmock/gmock.h>

namespace {

using analysis::Report;
using support::sceneRequest;
using support::textRequest;
using testing::ElementsAre;

const analysis::MeasureOptions sharesOnly{.aliasing = false, .pictures = false};

Report measure(const render::Request& request, const analysis::MeasureOptions& options = sharesOnly) {
    return analysis::measure(support::renderer(), request, glsl::findRoles(request.shader->parameters), options);
}

bool says(const Report& report, std::string_view words) {
    return std::ranges::any_of(report.advice.sentences,
                               [&](const base::Message& sentence) { return sentence.english().contains(words); });
}

render::Request fieldRequest(const std::string& expression, glm::ivec2 size, const std::string& declarations = "") {
    return textRequest("uniform vec2 u_resolution;\nout float field;\n" + declarations +
                           "\nvoid main() { vec2 p = gl_FragCoord.xy / u_resolution; field = " + expression + "; }",
                       size);
}

std::vector<Report> overSeeds(render::Request request, int seeds,
                              const analysis::MeasureOptions& options = sharesOnly) {
    std::vector<Report> reports;
    for (int seed = 1; seed <= seeds; ++seed) {
        request.values["u_seed"] = glsl::Value::of(seed);
        reports.push_back(measure(request, options));
    }
    return reports;
}

double meanOf(const std::vector<Report>& reports, int octave, double analysis::Octave::* figure) {
    double sum = 0;
    for (const Report& report : reports)
        sum += report.octaves.at(octave - 1).*figure;
    return sum / static_cast<double>(reports.size());
}

render::Request publishedSweep() {
    render::Request request =
        sceneRequest("fbm", {256, 256},
                     {{"u_scale", "16"}, {"u_octaves", "8"}, {"u_noise", "0"}, {"u_shift", "0"}, {"u_filter", "0"}});
    request.view.framing.origin = {-0.5, -0.5};
    return request;
}

TEST(PublishedSweep, SharesAndRmsMatchTheModel) {
    constexpr std::array percent{100.0, 19.96, 4.81, 1.09, 0.48, 0.12, 0.030, 0.0075};
    constexpr std::array rms{0.452, 0.505, 0.516, 0.519, 0.520, 0.521, 0.521, 0.521};
    const auto reports = overSeeds(publishedSweep(), 20);
    for (int k = 1; k <= 8; ++k) {
        const double amplitudes = 2 - std::pow(0.5, k - 1);
        EXPECT_NEAR(100 * meanOf(reports, k, &analysis::Octave::varianceShare), percent[k - 1], percent[k - 1] / 10);
        EXPECT_NEAR(2 * meanOf(reports, k, &analysis::Octave::std) * amplitudes, rms[k - 1], 0.02);
    }
}

TEST(PublishedSweep, AliasingMatchesTheModelWithACentredReference) {
    constexpr std::array percent{0.049, 0.126, 0.154, 0.162};
    const Report report = measure(publishedSweep(), {});
    EXPECT_EQ(report.aliasCoverage, 1);
    EXPECT_LT(100 * report.octaves.at(3).aliasShare.value(), 0.01);
    for (int k = 5; k <= 8; ++k)
        EXPECT_NEAR(100 * report.octaves.at(k - 1).aliasShare.value(), percent[k - 5], percent[k - 5] / 4);
}

TEST(PublishedSweep, NyquistLimitsFollowScaleZoomAndSize) {
    render::Request request = publishedSweep();
    for (const auto& [scale, limit] : {std::pair(32, 3), {16, 4}, {4, 6}}) {
        request.values["u_scale"] = glsl::Value::of(scale);
        EXPECT_EQ(measure(request).nyquistOctaves, limit);
    }
    request.view.framing.zoom = 4;
    EXPECT_EQ(measure(request).nyquistOctaves, 8);
    request.view.framing.size = {100, 32};
    EXPECT_EQ(measure(request).octaves.at(1).cellPixels, 16);
    request.values["u_lacunarity"] = glsl::Value::of(1);
    EXPECT_FALSE(measure(request).nyquistOctaves);
}

TEST(Measuring, OtherGainsAndLacunaritiesAgreeWithTheory) {
    render::Request request =
        sceneRequest("fbm", {384, 384}, {{"u_octaves", "3"}, {"u_scale", "10"}, {"u_shift", "1"}});
    for (const auto& [gain, lacunarity] : {std::pair(0.35, 2.0), {0.7, 2.0}, {0.5, 2.6}, {0.65, 1.7}}) {
        request.values["u_gain"] = glsl::Value::of(gain);
        request.values["u_lacunarity"] = glsl::Value::of(lacunarity);
        const auto reports = overSeeds(request, 6);
        for (int k = 2; k <= 3; ++k) {
            const analysis::Octave& row = reports[0].octaves.at(k - 1);
            EXPECT_NEAR(meanOf(reports, k, &analysis::Octave::varianceShare) / row.theoryVarianceShare.value(), 1, 0.1);
            EXPECT_NEAR(meanOf(reports, k, &analysis::Octave::slopeShare) / row.theorySlopeShare.value(), 1, 0.1);
        }
    }
}

TEST(Measuring, TheSpectrumFallsAsTheGainSays) {
    render::Request request = sceneRequest("fbm", {512, 512}, {{"u_octaves", "7"}, {"u_scale", "8"}});
    for (const double gain : {0.4, 0.5, 0.7}) {
        request.values["u_gain"] = glsl::Value::of(gain);
        EXPECT_NEAR(measure(request, {.octaves = false}).spectrum.fit.value().slope, 2 * std::log2(gain) - 2, 0.35);
    }
}

TEST(Measuring, ADrawnSinePeaksAtItsFrequencyInARegionAndWhenZoomed) {
    render::Request request = fieldRequest("0.5 + 0.5 * sin(6.2831853 * 24.0 * p.y)", {300, 200});
    EXPECT_EQ(measure(request).spectrum.peak(), 24);
    EXPECT_EQ(measure(request, {.largestRegion = {100, 100}}).spectrum.peak(), 24);
    request.view.framing.zoom = 2;
    EXPECT_EQ(measure(request).spectrum.peak(), 12);
}

std::optional<bool> isAdditive(const std::string& call) {
    return measure(fieldRequest(call, {256, 256}, R"(
            #include <fbmlab/fractal.glsl>
            uniform int u_octaves = 5;
            uniform float u_scale = 4.0, u_lacunarity = 2.0, u_gain = 0.5;
            #define LAYERS makeNoise(0, 1, false, false, false, u_resolution), Octaves(u_octaves, u_scale, u_lacunarity, u_gain)
        )"))
        .additive;
}

// A warp that does not depend on the count moves every octave alike.
TEST(Measuring, SumsAreAdditiveEvenUnderAWarpThatIgnoresTheCount) {
    for (const char* sum : {"fbm(LAYERS, p)", "turbulence(LAYERS, p)", "ridge(LAYERS, p, 1.0, 2.0)",
                            "fbm(LAYERS, p + 0.1 * sin(9.0 * p.yx))"})
        EXPECT_EQ(isAdditive(sum), true) << sum;

    EXPECT_EQ(measure(sceneRequest("warp", {256, 256})).additive, true); // its offsets share the gain, not the count
}

TEST(Measuring, ProductsAndWarpsThatDependOnTheCountAreNotAdditive) {
    EXPECT_EQ(isAdditive("multifractal(LAYERS, p, 1.0)"), false);
    const Report warped = measure(fieldRequest("sum(p + sum(p.yx))", {128, 128}, R"(
        uniform int octaves = 3;
        uniform float gain = 0.5;
        float sum(vec2 p) {
            float total = 0.0;
            for (int i = 0; i < octaves; i++, p = 2.0 * p.yx + 1.0)
                total += pow(gain, float(i)) * sin(9.0 * p.x) * sin(7.0 * p.y);
            return total;
        })"));
    EXPECT_EQ(warped.additive, false);
    EXPECT_FALSE(warped.octaves.at(1).theoryVarianceShare);
    EXPECT_TRUE(says(warped, "do not simply add up"));
}

TEST(Measuring, BandsEstimateTheWholePicturesAliasing) {
    render::Request request = sceneRequest("fbm", {512, 512}, {{"u_octaves", "8"}, {"u_scale", "8"}});
    const Report report = measure(request, {});
    const image::Field sampled = support::renderer().field(request);
    request.view.samples = 4;
    const image::Field smooth = support::renderer().field(request);
    const double whole = analysis::aliasShare(sampled.pixels(), smooth.pixels(), std::pow(report.statistics.std, 2));
    EXPECT_EQ(report.aliasCoverage, 0.25);
    EXPECT_NEAR(report.octaves.back().aliasShare.value() / whole, 1, 0.05);
}

TEST(Measuring, AdviceLooksPastThePresentCount) {
    const Report report =
        measure(sceneRequest("fbm", {256, 256}, {{"u_octaves", "2"}, {"u_scale", "8"}, {"u_gain", "0.55"}}));
    EXPECT_EQ(report.octaves.size(), 2);
    EXPECT_EQ(report.usefulOctaves, 2);
    EXPECT_EQ(report.advice.forColor, 4);
    EXPECT_EQ(report.advice.forLighting, 5);
    EXPECT_TRUE(says(report, "One more octave would change"));
}

TEST(Measuring, ARegionIsTheMiddleOfThePictureItself) {
    const render::Request request = sceneRequest("fbm", {200, 120}, {{"u_filter", "1"}});
    const Report report = measure(request, {.largestRegion = {64, 512}, .aliasing = false});
    ASSERT_EQ(report.field->size(), glm::ivec2(64, 120));
    EXPECT_NEAR(report.field->at(3, 7), support::renderer().field(request).at(68 + 3, 7), 1e-6);
    for (const analysis::Octave& row : report.octaves) {
        EXPECT_EQ(row.picture->size(), report.field->size());
        EXPECT_FALSE(row.aliasShare);
    }
}

TEST(Measuring, ReportsArriveInStagesAndCanBeCancelled) {
    using Stage = Report::Stage;
    const render::Request request = sceneRequest("fbm", {32, 32});
    std::vector<Stage> stages;
    const analysis::MeasureOptions options{.onProgress = [&](const Report& partial) {
        EXPECT_FALSE(partial.statistics.flat);
        stages.push_back(partial.stage);
    }};
    EXPECT_EQ(measure(request, options).stage, Stage::Complete);
    EXPECT_THAT(stages, ElementsAre(Stage::Statistics, Stage::Spectrum, Stage::Octaves));
    stages.clear();
    EXPECT_THROW(
        analysis::measure(support::renderer(), request, {}, options, {.cancelled = [&] { return !stages.empty(); }}),
        base::Cancelled);
    EXPECT_EQ(stages.size(), 1);
}

TEST(Measuring, OddCountsAndSizes) {
    const auto withCount = [](const std::string& declaration, glm::ivec2 size = {16, 16}) {
        return measure(fieldRequest("p.x + 0.1 * float(octaves) * p.y", size, declaration), {});
    };
    const Report fraction = withCount("uniform float octaves = 2.5;");
    ASSERT_EQ(fraction.octaves.size(), 3);
    EXPECT_EQ(fraction.octaves.back().std, fraction.statistics.std);
    EXPECT_TRUE(withCount("uniform int octaves = -2;").octaves.empty());
    EXPECT_TRUE(says(withCount("uniform int octaves = 1000;"), "first 32 of the 1000"));
    EXPECT_TRUE(says(withCount("uniform int octaves = 3;", {1, 1}), "flat"));
    EXPECT_TRUE(says(measure(fieldRequest("p.x", {16, 16}, "uniform int octaves = 3;")), "does not change"));
}

TEST(Seam, IsTheDifferenceFromThePicturesOwnContinuation) {
    const auto seamOf = [](const render::Request& request) {
        return analysis::measureSeam(support::renderer(), request);
    };
    render::Request waves = fieldRequest("0.5 + 0.4 * sin(6.2831853 * (3.0 * p.x + 2.0 * p.y))", {90, 50});
    EXPECT_TRUE(seamOf(waves).isSeamless());
    waves.view.framing.sharedEdge = true;
    waves.view.in3d = true;
    EXPECT_TRUE(seamOf(waves).isSeamless());
    for (const char* ramp : {"0.3 + 0.25 * p.x", "0.3 + 0.25 * p.y"}) {
        const analysis::Seam seam = seamOf(fieldRequest(ramp, {64, 64}));
        EXPECT_NEAR(seam.field.largest, 0.25, 1e-6);
        EXPECT_NEAR(seam.field.rms(), 0.25 / std::sqrt(2), 1e-6);
        EXPECT_NEAR(seam.color.largest, 0.25, 1.0 / 255);
    }
    EXPECT_FALSE(
        seamOf(
            textRequest("out float field;\nvoid main() { field = 0.5; gl_FragColor = gl_FragCoord / 16.0; }", {16, 16}))
            .isSeamless());
    EXPECT_FALSE(seamOf(sceneRequest("fbm", {96, 64})).isSeamless());
    EXPECT_TRUE(seamOf(sceneRequest("fbm", {96, 64}, {{"u_tile", "1"}})).isSeamless());
}

glsl::Roles rolesIn(const std::string& declarations, const glsl::RoleChoices& choices = {}) {
    return glsl::findRoles(fieldRequest("0.0", {1, 1}, declarations).shader->parameters, choices);
}

TEST(Roles, AreFoundInTheUsualSpellings) {
    for (const std::string name : {"u_octaves", "uOctaves", "octaves", "numOctaves", "NUM_OCTAVES", "uoctaves",
                                   "octaveCount", "u_fbm_octaves", "_Octaves", "uFBMOctaves", "iOctaves"})
        EXPECT_EQ(rolesIn("uniform int u_warp_octaves, " + name + ";").octaves, name);
    EXPECT_EQ(rolesIn("uniform float uFrequency, persistence, Lacunarity, octaves;"),
              (glsl::Roles{"octaves", "uFrequency", "persistence", "Lacunarity"}));
    EXPECT_EQ(rolesIn("uniform float u_frequency, u_noise_scale, u_scale;").scale, "u_scale");
}

TEST(Roles, AreNotGivenToLookalikes) {
    EXPECT_EQ(rolesIn("uniform int u_warp_octaves, warpOctaves; uniform float u_time_scale, again, grain, black, "
                      "u_band_frequency, grayscale; uniform vec2 u_scale; uniform bool octaves;"),
              glsl::Roles());
}

TEST(Roles, AChoiceWinsWhileItsParameterExists) {
    using glsl::Role;
    EXPECT_EQ(rolesIn("uniform int octaves, depth; uniform float scale, gain;",
                      {{Role::Octaves, "depth"}, {Role::Scale, ""}, {Role::Gain, "gone"}}),
              (glsl::Roles{"depth", "", "gain", ""}));
}

} // namespace
