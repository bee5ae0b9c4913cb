#include "analysis/layers.hpp"
#include "analysis/shares.hpp"
#include "analysis/statistics.hpp"
#include "support/drawing.hpp"

#include <gmock/gmock.h>

namespace {

analysis::Layers layersOf(const render::Request& request, int most) {
    return analysis::separateLayers(support::renderer(), request, "u_octaves", most, 4);
}

TEST(Layers, AddUpToTheSumWhateverTheSketchDoesWithThem) {
    for (const char* scene : {"fbm", "ridge", "multifractal", "island"}) {
        render::Request request = support::sceneRequest(scene, {200, 120}, {{"u_octaves", "4"}});
        request.baking = glsl::Baking::Switches;
        const analysis::Layers layers = layersOf(request, 9);
        ASSERT_EQ(layers.first.size(), 4);
        for (std::size_t i = 0; i < layers.sum.pixels().size(); ++i) {
            float sum = 0;
            for (const image::Field& layer : layers.first)
                sum += layer.pixels()[i];
            ASSERT_NEAR(sum, layers.sum.pixels()[i], 1e-5) << scene;
        }
    }
}

TEST(Layers, AreTheOctavesAtTheStrengthThatTheyHaveInTheSum) {
    const render::Request request = support::sceneRequest("fbm", {1024, 1024}, {{"u_gain", "0.7"}, {"u_scale", "24"}});
    const analysis::Layers layers = layersOf(request, 2);
    EXPECT_EQ(layers.count, 6);
    ASSERT_EQ(layers.first.size(), 2);
    const image::Field second = support::renderer().fieldPreview(
        support::sceneRequest("fbm", {1024, 1024}, {{"u_octaves", "1"}, {"u_scale", "48"}}), 4);
    EXPECT_GT(analysis::correlation(layers.first[1], second), 0.99);
    const double total = (1 - std::pow(0.7, 6)) / 0.3;
    EXPECT_NEAR(analysis::statisticsOf(layers.first[1]).std / analysis::statisticsOf(second).std, 0.7 / total, 0.01);
}

} // namespace
