// Loops, sheets and the web page, with real keys and clicks.
#include "sketch/loading.hpp"
#include "support/drawing.hpp"
#include "window/fixture.hpp"

TEST_F(Window, ALoopWarnsOfItsJumpAndBecomesASheet) {
    RunningWindow& app = edit("uniform float u_time;\nvoid main() { gl_FragColor = vec4(u_time / 5.0, 0.4, 0, 1); }\n");
    app.click("loop");
    app.fill("loop/box", "4");
    app.fill("time/box", "5");
    expectColor(51, 102);
    app.until([](const State& now) { return now.dump().contains("the loop jumps"); });
    app.click("export");
    app.fill("export/width", "8");
    app.fill("export/height-px", "4");
    app.click("export/sheet");
    app.fill("export/sheet-x", "2");
    app.fill("export/sheet-y", "2");
    app.fill("export/file", home / "sheet.png");
    app.click("export/start");
    untilNotice("Saved");
    const image::Picture sheet = support::loadPicture(home / "sheet.png");
    ASSERT_EQ(sheet.size(), glm::ivec2(16, 8));
    EXPECT_THAT((std::array{sheet.at(0, 7).r, sheet.at(8, 7).r, sheet.at(0, 0).r, sheet.at(8, 0).r}),
                testing::ElementsAre(51, 102, 153, 0));
}

TEST_F(Window, ShareWritesAPageThatOpensAgain) {
    RunningWindow& app = edit();
    app.fill("control/u_red/box", "0.6");
    expectColor(153, 102);
    app.click("share");
    app.fill("file/name", home / "lesson");
    untilNotice("Saved");
    EXPECT_EQ(sketch::loadFile(home / "lesson.html").source.text, plainSketch);
    launch({home / "lesson.html"});
    expectColor(153, 102);
    window->click("menu/file");
    window->moveTo(window->pointIn("menu/copy"));
    window->click("menu/copy-godot");
    untilNotice("Copied");
}

TEST_F(Window, TheGalleryScrollsToASceneThatIsOpenedByName) {
    launch({"planet", "--time", "0"}).until([](const State& now) { return now["landmarks"].contains("scene/planet"); });
}
