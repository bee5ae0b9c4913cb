// Noise in space, cells, curl, shaping, the sphere and loops.
#include "base/text.hpp"
#include "library/sampling.hpp"

#include <gtest/gtest.h>
#include <numbers>

namespace library {
namespace {

const std::string point = "vec3(cells, 0.0731 * at.x - 0.1177 * at.y)";

std::string spaceNoise(int kind, const std::string& where, const std::string& period = "vec3(0.0)") {
    return kind == 3 ? base::format("cellularNoise({}, 7, {})", where, period)
                     : base::format("noiseSlope({}, {}, 7, {})", kind, where, period);
}

class SpaceNoise : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(, SpaceNoise, testing::Values(0, 1, 2, 3));

TEST_P(SpaceNoise, IsInRangeContinuousAndRepeatsOnEachAxisAlone) {
    const int kind = GetParam();
    const Summary summary = summarize(sample(spaceNoise(kind, point) + ".x", {}, {512, 512}));
    EXPECT_GE(summary.least, 0);
    EXPECT_LE(summary.greatest, 1);
    EXPECT_GT(summary.greatest - summary.least, 0.7);
    EXPECT_NEAR(summary.mean, kind == 3 ? 0.52 : 0.5, 0.01);
    // Eighths fall on the faces, edges and corners of the cubes and the tetrahedra.
    const std::string grid = "(vec3(mod(at, 32.0), floor(at.x / 32.0) + 8.0 * floor(at.y / 32.0)) / 8.0 - 2.0)";
    const auto at = [&](const std::string& shift) {
        return spaceNoise(kind, grid + shift, "vec3(3.0, 2.0, 5.0)") + ".x";
    };
    EXPECT_LT(largest(at("") + " - " + at(" - vec3(1e-4, 2e-4, -3e-4)")), 3e-3);
    EXPECT_LT(largest(at("") + " - " + at(" + vec3(3.0, -4.0, 5.0)")), 1e-5);
    EXPECT_GT(largest(at("") + " - " + at(" + vec3(0.0, 0.0, 2.0)")), 0.3);
}

TEST(Space, SlopesAreTheDerivatives) {
    for (const int kind : {0, 1, 2})
        EXPECT_LT(largest(base::format("({}.x - {}.x) / 0.004 - dot({}.yzw, vec3(0.48, -0.6, 0.64))",
                                       spaceNoise(kind, point + " / 8.0 + 0.002 * vec3(0.48, -0.6, 0.64)"),
                                       spaceNoise(kind, point + " / 8.0 - 0.002 * vec3(0.48, -0.6, 0.64)"),
                                       spaceNoise(kind, point + " / 8.0"))),
                  0.005)
            << kind;
}

TEST(Space, WithNoPeriodInZItIsTheOlderNoise) {
    for (const char* name : {"valueNoise", "gradientNoise"})
        EXPECT_LT(largest(base::format("{0}({1}, 3, vec3(5.0, 4.0, 0.0)) - {0}({1}, 3, vec2(5.0, 4.0))", name, point)),
                  1e-5);
}

TEST(Space, FbmTilesWithThePictureAndAfterOneHeightInZ) {
    for (const char* kind : {"0", "1", "2"})
        EXPECT_LT(
            largest(
                "fbm(noise, octaves, vec3(p / 8.0, 0.3)) - fbm(noise, octaves, vec3(p / 8.0, 0.3) + vec3(1.5, -1.0, 1.0))",
                {{"u_tile", "true"}, {"u_noise", kind}, {"u_scale", "2.7"}, {"u_lacunarity", "1.83"}}, {96, 64}),
            1e-4);
}

// Every point within four cells, and every border that they could make.
const std::string bruteForce = R"(0.0;
    vec2 nearest = vec2(99.0);
    for (int i = 0; i < 81; i++) {
        vec2 cell = floor(cells) + vec2(i % 9 - 4, i / 9 - 4);
        vec2 site = cell + random2(cell, 7) - cells;
        if (length(site) < length(nearest)) nearest = site;
    }
    float edge = 99.0;
    for (int i = 0; i < 81; i++) {
        vec2 cell = floor(cells) + vec2(i % 9 - 4, i / 9 - 4);
        vec2 site = cell + random2(cell, 7) - cells;
        if (distance(site, nearest) > 1e-4)
            edge = min(edge, (dot(site, site) - dot(nearest, nearest)) / (2.0 * distance(site, nearest)));
    }
    Cell found = cellAt(cells, 7, vec2(0.0), 1.0);
    field = )";

TEST(Cells, HaveTheTrueNearestPointAndEdge) {
    EXPECT_LT(
        summarize(sample(bruteForce + "abs(found.edge - edge) + float(edge > 1e-3) * distance(found.toSite, nearest)"))
            .greatest,
        2e-3);
}

TEST(Cells, KeepTheirIdUpToTheEdgeAndChangeItJustPast) {
    const auto idAfter = [](const std::string& way) {
        return "0.0; Cell c = cellAt(cells, 7, vec2(0.0), 0.8); field = float(cellAt(cells + " + way +
               ", 7, vec2(0.0), 0.8).id == c.id)";
    };
    EXPECT_GT(summarize(sample(idAfter("0.98 * c.edge * rotated(vec2(1.0, 0.0), at.x)"))).mean, 0.998);
    EXPECT_EQ(summarize(sample(idAfter("(c.edge + 0.002) * c.outward"))).greatest, 0);
    const Summary ids = summarize(sample("cellAt(cells, 7, vec2(0.0), 1.0).id"));
    EXPECT_NEAR(ids.mean, 0.5, 0.02);
    EXPECT_NEAR(ids.deviation, std::sqrt(1.0 / 12), 0.01);
    EXPECT_LT(
        largest(
            "cellAt(cells, 7, vec2(0.0), 0.0).edge - (0.5 - max(abs(fract(cells.x) - 0.5), abs(fract(cells.y) - 0.5)))"),
        1e-5);
}

TEST(Cells, TheirFbmIsItsFormulaAndTilesAndFadesToItsMean) {
    EXPECT_LT(
        largest(
            "cellularFbm(noise, Octaves(2, 3.0, 2.0, 0.5), p) - (cellularNoise(3.0 * p, 0).x + 0.5 * cellularNoise(6.0 * p, 0).x) / 1.5"),
        1e-5);
    EXPECT_LT(largest("cellularFbm(noise, octaves, p / 8.0) - cellularFbm(noise, octaves, p / 8.0 + vec2(1.5, -1.0))",
                      {{"u_tile", "true"}, {"u_scale", "2.7"}, {"u_shift", "true"}}, {96, 64}),
              1e-4);
    const Summary faded =
        summarize(sample("cellularFbm(noise, octaves, p)", {{"u_filter", "true"}, {"u_scale", "200"}}));
    EXPECT_LT(faded.deviation, 1e-4);
    EXPECT_NEAR(faded.mean, summarize(sample("cellularFbm(noise, octaves, p)")).mean, 0.005);
}

TEST(Curl, HasNoDivergenceAndItsStatedLength) {
    for (const int kind : {0, 1, 2}) {
        for (const int size : {2, 3}) {
            const std::string where = size == 2 ? "cells / 8.0" : point + " / 8.0";
            const auto flow = [&](const std::string& shift) {
                return base::format("curlNoise({}, {}{}, 7, vec{}(0.0))", kind, where, shift, size);
            };
            std::string divergence = "0.0";
            for (int axis = 0; axis < size; ++axis)
                divergence +=
                    base::format(" + ({} - {})[{}] / 0.002", flow(base::format(" + mat{}(0.001)[{}]", size, axis)),
                                 flow(base::format(" - mat{}(0.001)[{}]", size, axis)), axis);
            EXPECT_LT(summarize(sample(divergence)).deviation, 0.005) << kind << size;
            const Summary length = summarize(sample("length(" + flow(" * 8.0") + ")"));
            EXPECT_GT(length.mean, 0.3);
            EXPECT_LT(length.greatest, size == 2 ? 3 : 6);
        }
    }
    EXPECT_LT(largest("dot(curlFbm(noise, octaves, p), fbmSlope(noise, octaves, p).yz)"), 1e-4);
}

TEST(Shaping, KeepsTheEndsAndNeverTurnsBack) {
    for (const std::string call : {"terraces(H, 5.0, 0.0)", "terraces(H, 5.0, 0.6)", "terraces(H, 4.0, 1.0)",
                                   "redistribute(H, 2.5)", "contrast(H, 3.0)", "contrast(H, 0.5)"}) {
        const image::Field curve = sample(base::replaceAll(call, "H", "at.x / 1024.0"), {}, {1025, 1});
        EXPECT_TRUE(std::ranges::is_sorted(curve.pixels())) << call;
        EXPECT_EQ(curve.at(0, 0), 0) << call;
        EXPECT_NEAR(curve.at(1024, 0), 1, 1e-5) << call;
    }
    EXPECT_LT(largest("terraces(at.x / 255.0, 5.0, 0.0) - at.x / 255.0"), 1e-6);
    EXPECT_NEAR(summarize(sample("float(terraces(at.x / 1000.0, 5.0, 0.6) == terraces(at.x / 1000.0 + 1e-4, 5.0, 0.6))",
                                 {}, {1000, 1}))
                    .mean,
                0.6, 0.02);
    EXPECT_LT(largest("redistribute(at.x / 255.0, 2.0) - at.x * at.x / 65025.0"), 1e-4);
}

TEST(Sphere, MapsBothWaysWithARightHandedFrameUpToThePoles) {
    const std::string uv = "(at + 0.5) / 256.0";
    EXPECT_LT(largest(base::format("distance(sphereUv(spherePoint({0})), {0})", uv)), 1e-4);
    EXPECT_LT(largest("determinant(sphereFrame(at / 255.0)) - 1.0"), 1e-5);
    EXPECT_LT(largest("distance(spherePoint(vec2(at.x / 255.0, 1.0)), vec3(0.0, 1.0, 0.0))"), 1e-5);
    EXPECT_LT(largest("distance(spherePoint(vec2(0.0, at.y / 255.0)), spherePoint(vec2(1.0, at.y / 255.0)))"), 1e-5);
    // Ground that rises toward the east leans west, whatever its slope upward.
    EXPECT_LT(
        summarize(
            sample("0.0; mat3 f = sphereFrame(at / 255.0); "
                   "field = distance(sphereNormal(f[2], f[0] + 3.0 * f[2]) * f, normalize(vec3(-1.0, 0.0, 1.0)))"))
            .greatest,
        1e-5);
}

TEST(Loops, KeepTheSpeedAndComeBack) {
    const auto inLoop = [](const std::string& expression) { return summarize(sample(expression, {}, {256, 1}, 4)); };
    const Summary speed = inLoop(
        "distance(loopDrift(vec2(0.3, 0.4), at.x / 32.0 + 0.01), loopDrift(vec2(0.3, 0.4), at.x / 32.0)) / 0.01");
    EXPECT_NEAR(speed.least, 0.5, 1e-3);
    EXPECT_NEAR(speed.greatest, 0.5, 1e-3);
    // 3 radians a second is nearest to two turns in 4 s.
    EXPECT_LT(inLoop(base::format("abs(sin(loopAngle(-3.0, at.x / 32.0)) + sin({} * at.x / 32.0))", std::numbers::pi))
                  .greatest,
              1e-4);
    EXPECT_EQ(inLoop("loopAngle(0.0, at.x)").greatest, 0);
    EXPECT_EQ(largest("loopAngle(0.7, at.x) - 0.7 * at.x + length(loopDrift(p, at.y) - p * at.y)"), 0);
    EXPECT_LT(
        largest("streamingFbm(noise, octaves, p, vec2(0.25, 0.5), 2.0) - fbm(noise, octaves, p - vec2(0.5, 1.0))"),
        1e-6);
}

TEST(Loops, AStreamKeepsItsContrastAtAnySpeed) {
    for (const char* kind : {"0", "1", "2"}) {
        const sketch::Assignments values{{"u_noise", kind}, {"u_octaves", "1"}};
        const double still = summarize(sample("fbm(noise, octaves, p)", values)).deviation;
        for (const double cells : {0.15, 0.3, 0.5, 0.8, 3.0})
            EXPECT_NEAR(
                summarize(sample(base::format("streamingFbm(noise, octaves, p, {} * vec2(0.2, 0.15), 0.5)", cells),
                                 values, {256, 256}, 1))
                        .deviation /
                    still,
                1, 0.13)
                << kind << " " << cells;
    }
}

} // namespace
} // namespace library
