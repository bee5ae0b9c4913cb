// Erosion and maps against mathematics, and against the laws of real rivers.
#include "analysis/shares.hpp"
#include "difference.hpp"
#include "exports/settings.hpp"
#include "support/drainage.hpp"
#include "support/drawing.hpp"
#include "terrain/drainage.hpp"

#include <cmath>
#include <gmock/gmock.h>
#include <numbers>

namespace scenes_test {
namespace {

using support::renderer;
using support::sceneRequest;
using testing::AllOf;
using testing::Each;
using testing::FloatNear;
using testing::Ge;
using testing::Le;

const sketch::Assignments mature{{"erosion.age", "1"}};

image::Field mapOf(const render::Request& request, const std::string& name) {
    return renderer().field(exports::requestForMap(request, name));
}

std::vector<float> valuesOf(const image::Field& field) {
    return {field.pixels().begin(), field.pixels().end()};
}

render::Request fieldRequest(const std::string& expression, glm::ivec2 size, const sketch::Assignments& values = {}) {
    return support::textRequest("uniform vec2 u_resolution;\nout float field;\nout vec4 color;\nvoid main() {\n"
                                "    vec2 p = gl_FragCoord.xy / u_resolution.y;\n    field = " +
                                    expression + ";\n    color = vec4(field);\n}\n",
                                size, values);
}

image::Field shrunk(const image::Field& field, int times) {
    image::Field small(field.size() / times);
    for (int y = 0; y < small.height() * times; ++y)
        for (int x = 0; x < small.width() * times; ++x)
            small.at(x / times, y / times) += field.at(x, y) / static_cast<float>(times * times);
    return small;
}

class MatureLand : public testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(MatureLand, DrainsLikeRealLand) {
    const auto& [scene, seed] = GetParam();
    const support::Drainage found = support::drainageOf(
        renderer().field(sceneRequest(scene, {513, 513}, {mature[0], {"u_seed", std::to_string(seed)}})));
    EXPECT_LE(found.ponded, 0.03);
    EXPECT_THAT(found.hack, AllOf(Ge(0.48), Le(0.7)));
    EXPECT_THAT(found.concavity, AllOf(Ge(0.3), Le(0.8)));
    EXPECT_GE(found.fit, 0.25);
    EXPECT_NEAR(found.alongAxes, 0.25, 0.1);
}

INSTANTIATE_TEST_SUITE_P(, MatureLand,
                         testing::Combine(testing::Values("ridge", "mountains"), testing::Values(0, 7, 58)));

TEST(Erosion, IsWhatPlainNoiseLacks) {
    const image::Field field = renderer().field(sceneRequest("ridge", {257, 257}));
    const support::Drainage found = support::drainageOf(field);
    EXPECT_GT(found.ponded, 0.1);
    EXPECT_LT(found.fit, 0.1);
    EXPECT_NEAR(terrain::pondedShare(field, std::nullopt), found.ponded, 0.002);
}

TEST(Erosion, DrainsTheHollowsLittleByLittle) {
    const auto pondedAt = [](const char* age) {
        return terrain::pondedShare(renderer().field(sceneRequest("ridge", {129, 129}, {{"erosion.age", age}})),
                                    std::nullopt);
    };
    EXPECT_GT(pondedAt("0.05"), 0.3 * pondedAt("0"));
    EXPECT_LT(pondedAt("0.3"), pondedAt("0.05"));
    EXPECT_LT(pondedAt("1"), 0.01);
}

TEST(Erosion, OfAgeZeroLeavesTheFieldAsItIs) {
    render::Request request = sceneRequest("ridge", {65, 65}, mature);
    const image::Field plain = renderer().field(sceneRequest("ridge", {65, 65}));
    EXPECT_GT(largestDifference(renderer().field(request), plain), 0.05);
    EXPECT_LE(largestDifference(renderer().field(beforeErosion(request)), plain), 1e-6);
}

TEST(Erosion, GivesTheSameValleysAndMasksAtEverySize) {
    const auto at = [](int side) {
        const render::Request request = sceneRequest("mountains", {side, side});
        return std::array{renderer().field(request), mapOf(request, "flow"), mapOf(request, "forest")};
    };
    const auto [height, flow, forest] = at(256);
    const auto [fineHeight, fineFlow, fineForest] = at(1024);
    EXPECT_GT(analysis::correlation(height, shrunk(fineHeight, 4)), 0.97);
    EXPECT_GT(analysis::correlation(shrunk(forest, 8), shrunk(fineForest, 32)), 0.9);
    double rivers = 0;
    double kept = 0;
    for (int y = 4; y < 252; ++y) {
        for (int x = 4; x < 252; ++x) {
            float largest = 0; // within 1% of the picture
            for (int near = 0; near < 400 && flow.at(x, y) > 0.7; ++near)
                largest = std::max(largest, fineFlow.at(4 * x - 8 + near % 20, 4 * y - 8 + near / 20));
            rivers += flow.at(x, y) > 0.7 ? 1 : 0;
            kept += largest > 0.62 ? 1 : 0;
        }
    }
    EXPECT_GT(rivers, 200);
    EXPECT_GT(kept / rivers, 0.85);
}

TEST(Erosion, LeavesNoCliffAtTheBorder) {
    const image::Field land = renderer().field(sceneRequest("ridge", {257, 257}, mature));
    const auto stepInto = [&](int ring) {
        double sum = 0;
        for (int i = 0; i < 257; ++i)
            sum += std::abs(land.at(ring, i) - land.at(ring + 1, i)) +
                   std::abs(land.at(256 - ring, i) - land.at(255 - ring, i)) +
                   std::abs(land.at(i, ring) - land.at(i, ring + 1)) +
                   std::abs(land.at(i, 256 - ring) - land.at(i, 255 - ring));
        return sum;
    };
    EXPECT_LT(stepInto(0), 1.3 * stepInto(20));
}

TEST(Erosion, EndsAtTheSeaAndKeepsTheCoast) {
    const render::Request request = sceneRequest("terrain", {129, 129}, {mature[0], {"u_sea_level", "0.5"}});
    const image::Field before = renderer().field(beforeErosion(request));
    const image::Field after = renderer().field(request);
    for (std::size_t i = 0; i < before.pixels().size(); ++i) {
        if (before.pixels()[i] < 0.499F) {
            ASSERT_NEAR(after.pixels()[i], before.pixels()[i], 1e-4);
        } else if (before.pixels()[i] > 0.501F) {
            ASSERT_GE(after.pixels()[i], 0.4999F);
        }
    }
    EXPECT_LT(terrain::pondedShare(after, 0.5F), 0.01);
}

TEST(Erosion, OfATilingFieldTiles) {
    render::Request request = sceneRequest("ridge", {129, 129}, {mature[0], {"u_tile", "true"}});
    request.view.framing.sharedEdge = true;
    const image::Field land = renderer().field(request);
    double across = 0;
    double inside = 0;
    for (int i = 0; i < 129; ++i) {
        ASSERT_EQ(land.at(0, i), land.at(128, i));
        ASSERT_EQ(land.at(i, 0), land.at(i, 128));
        across += std::abs(land.at(127, i) - land.at(128, i));
        inside += std::abs(land.at(126, i) - land.at(127, i));
    }
    EXPECT_LT(across, 1.5 * inside);
}

TEST(Erosion, CopesWithFieldsThatAreNoLand) {
    for (const char* expression :
         {"0.5", "1e30 * p.x", "p.x < 0.5 ? p.y / (p.x - p.x) * 0.0 : p.y", "-p.x", "step(0.5, p.x)"})
        for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(40, 3), glm::ivec2(33, 33)})
            EXPECT_THAT(valuesOf(renderer().field(fieldRequest(expression, size, mature))),
                        Each(testing::Truly([](float value) { return std::isfinite(value); })))
                << expression;
}

TEST(Erosion, IsWhatTheSketchColours) {
    const render::Request request = support::textRequest(R"(#include <fbmlab/simple.glsl>
#include <fbmlab/land.glsl>
//! erode age[1]
uniform vec2 u_resolution;
out float field, wet, buried;
void main() {
    Land land = erodedLand(fbm(3.0 * gl_FragCoord.xy / u_resolution.y, 5, 0), u_resolution);
    field = land.height;
    wet = land.flow;
    buried = land.sediment;
    gl_FragColor = vec4(land.height);
})",
                                                         {96, 64});
    EXPECT_LE(largestDifference(mapOf(request, "wet"), mapOf(request, "flow")), 1e-3);
    EXPECT_LE(largestDifference(mapOf(request, "buried"), mapOf(request, "sediment")), 1e-3);
    EXPECT_GT(std::ranges::max(mapOf(request, "flow").pixels()), 0.8);
    EXPECT_NEAR(renderer().color(request).at(40, 30).r, 255 * renderer().field(request).at(40, 30), 1);
}

TEST(Maps, OfAPlaneAreItsAngleAndNoCurvature) {
    render::Request request = fieldRequest("0.3 * p.x + 0.4 * p.y", {96, 64});
    for (const double relief : {0.2, 2.0}) {
        request.view.relief = relief;
        EXPECT_THAT(valuesOf(mapOf(request, "slope")),
                    Each(FloatNear(std::atan(0.5 * relief) * 2 / std::numbers::pi, 1e-4)));
        EXPECT_THAT(valuesOf(mapOf(request, "curvature")), Each(FloatNear(0.5, 1e-4)));
    }
    EXPECT_THAT(valuesOf(mapOf(fieldRequest("0.5", {64, 64}), "ao")), Each(FloatNear(1, 1e-5)));
    EXPECT_THAT(valuesOf(mapOf(request, "hollows")), Each(0));
}

TEST(Maps, OfAConicalPitAreKnown) {
    render::Request request = fieldRequest("distance(p, vec2(0.5))", {129, 129});
    request.view.relief = 1; // so that its walls rise at 45 degrees
    EXPECT_NEAR(mapOf(request, "ao").at(64, 64), 0.5, 1e-3);
    EXPECT_LT(mapOf(request, "curvature").at(64, 64), 0.3);
    EXPECT_EQ(mapOf(request, "hollows").at(64, 64), 1);
    EXPECT_EQ(mapOf(request, "hollows").at(1, 1), 0);
}

TEST(Maps, ForASplatAddUpToOne) {
    for (const auto& [scene, masks] : {std::pair{"mountains", std::array{"grass", "forest", "rock", "snow"}},
                                       {"terrain", {"sand", "grass", "rock", "snow"}}}) {
        std::vector<float> sums(96UL * 96);
        for (const char* name : masks) {
            const image::Field mask = mapOf(sceneRequest(scene, {96, 96}), name);
            EXPECT_THAT(valuesOf(mask), Each(AllOf(Ge(-1e-6), Le(1 + 1e-6)))) << name;
            EXPECT_GT(std::ranges::max(mask.pixels()), 0.5) << name;
            std::ranges::transform(sums, mask.pixels(), sums.begin(), std::plus());
        }
        EXPECT_THAT(sums, Each(FloatNear(1, 1e-5))) << scene;
    }
}

} // namespace
} // namespace scenes_test
