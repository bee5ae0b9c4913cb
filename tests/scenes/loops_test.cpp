#include "difference.hpp"
#include "render/loops.hpp"
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"

#include <gtest/gtest.h>

namespace scenes_test {
namespace {

using render::meanChange;

// The mean step from one pixel to the next, which a cross-fade would lower.
double detailOf(const image::Field& field) {
    double sum = 0;
    for (int y = 0; y < field.height(); ++y)
        for (int x = 1; x < field.width(); ++x)
            sum += std::abs(field.at(x, y) - field.at(x - 1, y));
    return sum;
}

TEST(Loops, EveryAnimatedSceneClosesWithNoJumpReversalOrFade) {
    int count = 0;
    for (const sketch::Scene& scene : sketch::scenes()) {
        render::Request request = support::sceneRequest(scene.name, {192, 120});
        if (!request.shader->isAnimated() || request.shader->remembers())
            continue;
        SCOPED_TRACE(scene.name);
        ++count;
        const auto at = [&](double time) -> const render::Request& {
            request.view.moment = {.time = time, .loop = 6};
            return request;
        };
        const auto picture = [&](double time) { return support::renderer().color(at(time)); };
        const image::Picture first = picture(0);
        EXPECT_TRUE(first == picture(6));
        EXPECT_LT(meanChange(first, picture(6 - 1e-5)), 0.05);
        EXPECT_FALSE(render::measureJump(support::renderer(), request, {}));
        // There and back again would show these two alike.
        EXPECT_GT(meanChange(picture(1.5), picture(4.5)), 0.5 * meanChange(first, picture(1.5)));
        EXPECT_GT(largestDifference(first, picture(1.5)), 8);
        EXPECT_GT(detailOf(support::renderer().field(at(3))), 0.85 * detailOf(support::renderer().field(at(0))));
    }
    EXPECT_GE(count, 16);
}

} // namespace
} // namespace scenes_test
