// Erosion, maps and sets, with real keys and clicks.
#include "scenes/difference.hpp"
#include "support/drawing.hpp"
#include "window/fixture.hpp"

TEST_F(Window, TheAgeSliderErodesAnySketchAndItsScreenshotReopens) {
    RunningWindow& app = launch({"fbm", "--view", "3d", "--screenshot-dir", home / "shots"});
    app.until(support::isCurrent);
    const std::string original = text();
    app.drag(app.pointIn("control/erosion.age", {0.05, 0.5}), app.pointIn("control/erosion.age", {0.5, 0.5}));
    app.until([](const State& now) { return now["landmarks"].contains("control/erosion.talus") && isSharp(now); });
    EXPECT_THAT(text(), HasSubstr("//! erode age[0]"));
    EXPECT_NEAR(std::stod(app.state()["values"]["erosion.age"].get<std::string>()), 1.5, 0.2);
    EXPECT_EQ(app.state()["playing"], false);
    app.press("F12");
    untilNotice("Saved");
    const base::Path shot = *std::filesystem::directory_iterator(home / "shots");
    EXPECT_EQ(support::runFbmlab({"render", shot, "-o", home / "again.png"}).errors, "");
    // The command compiles the whole numbers in, and the window does not while it erodes.
    EXPECT_LE(scenes_test::largestDifference(support::loadPicture(home / "again.png"), support::loadPicture(shot)), 1);
    app.click("menu/edit");
    app.click("menu/erode");
    app.until("/text", original);
}

TEST_F(Window, AnOutFloatIsViewedAndExportedInASet) {
    RunningWindow& app = edit("out float mask;\nvoid main() { mask = 0.2; gl_FragColor = vec4(1, 0, 0, 1); }\n");
    app.click("menu/view");
    app.moveTo(app.pointIn("menu/maps"));
    app.click("map/mask");
    expectColor(51, 51);
    app.click("inspect/close");
    app.click("export");
    app.fill("export/width", "16");
    app.fill("export/height-px", "8");
    for (const char* landmark : {"export/more", "export/set/mask", "export/set/pack"})
        app.click(landmark);
    app.fill("export/tiles-x", "2");
    app.click("export/metres");
    app.type("8000\t");
    app.click("export/tiles-y");
    EXPECT_EQ(app.state()["view"]["relief"], 0.2);
    app.fill("export/file", home / "set/{map}-{x}.png");
    app.click("export/start");
    untilNotice("Saved");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(home / "set")), 6);
    const image::Picture packed = support::loadPicture(home / "set/pack-1.png");
    EXPECT_EQ(packed.size(), glm::ivec2(16, 8));
    EXPECT_EQ(packed.at(3, 3).r, 255); // open sky
    EXPECT_EQ(packed.at(3, 3).g, 0);   // no slope
}
