// Sliders, the view, time and screenshots.
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"
#include "window/fixture.hpp"

namespace {

double valueOf(const State& state, const char* name) {
    return base::parseNumber(state["values"][name].get<std::string>()).value();
}

std::vector<base::Path> shotsIn(const support::TemporaryFolder& home) {
    std::vector<base::Path> shots;
    for (const std::string& file : home.files())
        if (file.starts_with("shots/") && file.ends_with(".png"))
            shots.push_back(home / file);
    return shots;
}

} // namespace

TEST_F(Window, OpensOnFbmWithItsSlidersCodeAndGallery) {
    RunningWindow& app = launch({});
    const State state = app.until("/thumbnails", sketch::scenes().size());
    EXPECT_EQ(state["sketch"], "fbm");
    EXPECT_EQ(state["values"]["u_octaves"], "6");
    EXPECT_THAT(text(), HasSubstr("for (int i = 0;"));
    for (const char* landmark : {"picture", "editor", "control/u_gain", "scene/warp", "revert", "screenshot"})
        EXPECT_TRUE(state["landmarks"].contains(landmark)) << landmark;
    app.press("ctrl+q");
    EXPECT_EQ(app.process().wait(), 0);
    EXPECT_EQ(app.process().output(), "");
}

TEST_F(Window, ASliderChangesThePictureWithNoCompile) {
    RunningWindow& app = edit();
    expectColor(51, 102);
    const State compiles = app.state()["compiles"];
    app.drag(app.pointIn("control/u_red", {0.2, 0.5}), app.pointIn("control/u_red", {0.8, 0.5}));
    const double red = valueOf(app.state(), "u_red");
    EXPECT_NEAR(red, 0.8, 0.06);
    expectColor(static_cast<int>(std::lround(red * 255)), 102);

    app.fill("control/u_red/box", "0,6");
    expectColor(153, 102);
    app.click("control/u_red/reset");
    expectColor(51, 102);
    EXPECT_EQ(app.state()["compiles"], compiles);
}

TEST_F(Window, EachSceneKeepsItsEditsAndValues) {
    RunningWindow& app = launch({"fbm", "--time", "0", "--set", "u_gain=0.7"});
    app.press("ctrl+e");
    app.type("// mine ");
    app.click("scene/noise");
    EXPECT_THAT(app.until("/sketch", "noise")["text"], testing::Not(HasSubstr("// mine")));
    app.click("scene/fbm");
    EXPECT_EQ(app.until("/sketch", "fbm")["values"]["u_gain"], "0.7");
    EXPECT_THAT(text(), HasSubstr("// mine"));
    app.click("reset-values");
    app.until("/values/u_gain", "0.5");
}

TEST_F(Window, ZoomKeepsThePointUnderThePointerAndDragsPan) {
    RunningWindow& app = edit("uniform vec2 u_resolution;\n"
                              "void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, 0.0, 1.0); }\n");
    const auto shownAt = [&](glm::dvec2 fraction) {
        app.state();
        app.until(isSharp);
        const image::Picture picture = screen("picture");
        const glm::ivec2 at = fraction * glm::dvec2(picture.size());
        return picture.at(at.x, at.y).r;
    };
    app.moveTo(app.pointIn("picture", {0.25, 0.5}));
    app.xdotool({"click", "--repeat", "4", "4"});
    app.until([](const State& now) { return now["view"]["zoom"] > 1.99; });
    EXPECT_NEAR(shownAt({0.25, 0.5}), 0.25 * 255, 1.5);
    EXPECT_NEAR(shownAt({0.75, 0.5}), 0.5 * 255, 1.5);
    app.drag(app.pointIn("picture", {0.25, 0.5}), app.pointIn("picture", {0.75, 0.5}));
    EXPECT_NEAR(shownAt({0.75, 0.5}), 0.25 * 255, 1.5);
    app.press("ctrl+0");
    EXPECT_NEAR(shownAt({0.75, 0.5}), 0.75 * 255, 1.5);
}

TEST_F(Window, TimePlaysPausesAndRestarts) {
    RunningWindow& app = edit("uniform float u_time;\nvoid main() { gl_FragColor = vec4(u_time / 5.0, 0, 0, 1); }\n");
    app.until([](const State& now) { return now["time"] > 0.2; });
    app.press("ctrl+p");
    app.until("/playing", false);
    app.fill("time/box", "3");
    expectColor(153, 0);
    app.click("time", {0.9, 0.5});
    EXPECT_GT(app.state()["time"], 3);
    app.click("restart");
    expectColor(0, 0);
}

TEST_F(Window, AStillPictureDrawsNoFrames) {
    RunningWindow& app = edit();
    app.until("/thumbnails", sketch::scenes().size());
    // Timers that were already set may each bring one more frame.
    State frame;
    double since = 0;
    app.until([&](const State& now) {
        since = std::exchange(frame, now["frame"]) == now["frame"] ? since : support::clockNow();
        return support::clockNow() > since + 2;
    });
    EXPECT_EQ(app.state()["frame"], frame);
}

TEST_F(Window, AScreenshotIsThePictureOnScreenAndThatOfTheCommandLine) {
    RunningWindow& app = launch({"warp", "--time", "2", "--set", "u_gain=0.6"});
    app.until(isSharp);
    const image::Picture shown = screen("picture");
    app.xdotool({"key", "F12", "F12"});
    app.click("screenshot");
    app.until([&](const State&) { return shotsIn(home).size() == 3; });
    untilNotice((home / "shots").string());

    const std::string size = base::format("{}x{}", shown.width(), shown.height());
    ASSERT_EQ(support::runFbmlab(
                  {"render", "warp", "--time", "2", "--set", "u_gain=0.6", "--size", size, "-o", home / "cli.png"})
                  .status,
              0);
    const image::Picture expected = support::loadPicture(home / "cli.png");
    // The screen may still hold the general program's picture.
    EXPECT_TRUE(std::ranges::equal(shown.pixels(), expected.pixels(), [](image::Rgba a, image::Rgba b) {
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 1;
    }));
    for (const base::Path& shot : shotsIn(home))
        EXPECT_TRUE(std::ranges::equal(support::loadPicture(shot).pixels(), expected.pixels())) << shot;
}

TEST_F(Window, AScreenshotFolderThatCannotBeMadeIsReported) {
    home.write("shots", "a file in the folder's place");
    edit().press("F12");
    untilNotice("cannot");
}

TEST_F(Window, TheExportDialogWritesAnySizeAndThePngOpensAgain) {
    RunningWindow& app = edit();
    app.fill("control/u_red/box", "0.8");
    app.press("ctrl+shift+e");
    app.fill("export/width", "20000");
    app.click("export/start");
    EXPECT_EQ(app.state()["exporting"], false);
    EXPECT_THAT(home.files(), testing::Not(testing::Contains(HasSubstr("shots/"))));
    app.fill("export/width", "2001");
    app.fill("export/height-px", "33");
    app.fill("export/file", "wide");
    app.click("export/start");
    untilNotice("wide.png");
    EXPECT_EQ(support::loadPicture(home / "shots/wide.png").size(), glm::ivec2(2001, 33));

    const State reopened = launch({home / "shots/wide.png"}).state();
    EXPECT_EQ(reopened["values"]["u_red"], "0.8");
    EXPECT_THAT(text(), HasSubstr("float green = 0.4;"));
}

TEST_F(Window, TheExportDialogStopsTheClockAndForgetsAnotherSketchsName) {
    RunningWindow& app = launch({});
    app.click("export");
    app.until("/playing", false);
    app.fill("export/file", "mine.png");
    app.click("scene/noise");
    app.until(isSharp);
    app.click("export/start");
    untilNotice("shots/noise.png");
}

TEST_F(Window, TheExportDialogFollowsTheNameAsItIsTyped) {
    RunningWindow& app = edit();
    app.click("export");
    app.fill("export/width", "30");
    app.fill("export/height-px", "20");
    app.click("export/file");
    app.press("ctrl+a");
    app.type("land.r16");
    app.click("export/start");
    untilNotice("land.r16");
    EXPECT_EQ(home.read("shots/land.r16").size(), 30U * 20 * 2);
    app.click("export/color");
    app.click("export/start");
    untilNotice("land.png");
}

TEST_F(Window, EscapeClosesAMenu) {
    RunningWindow& app = edit();
    app.click("menu/file");
    app.pointIn("menu/quit");
    app.press("Escape");
    app.until([](const State& now) { return !now["landmarks"].contains("menu/quit"); });
    EXPECT_TRUE(app.state()["landmarks"].contains("menu/file"));
}

TEST_F(Window, ALongExportCanBeCancelledAndLeavesNoFile) {
    RunningWindow& app = launch({"warp", "--time", "0"});
    app.click("export");
    app.fill("export/width", "16384");
    app.fill("export/height-px", "16384");
    app.click("export/start");
    app.until("/exporting", true);
    app.fill("control/u_gain/box", "0.3");
    app.until([](const State& now) { return now["values"]["u_gain"] == "0.3" && isSharp(now); });
    app.click("export/cancel");
    untilNotice("cancelled");
    EXPECT_THAT(home.files(), testing::Not(testing::Contains(testing::StartsWith("shots/"))));
}

TEST_F(Window, TheTerrainOrbitsAndTilesAreMeasured) {
    RunningWindow& app = launch({"fbm", "--time", "0"});
    app.click("view-3d");
    const State yaw =
        app.until([](const State& now) { return now["view"]["3d"] == true && isSharp(now); })["view"]["yaw"];
    const image::Picture before = screen("picture");
    app.drag(app.pointIn("picture", {0.4, 0.5}), app.pointIn("picture", {0.6, 0.5}));
    EXPECT_NE(app.until(isSharp)["view"]["yaw"], yaw);
    EXPECT_FALSE(std::ranges::equal(before.pixels(), screen("picture").pixels()));

    app.click("view-tiles");
    app.until("/lab/seamless", false);
    app.click("fold");
    app.click("control/u_tile");
    app.until("/lab/seamless", true);
}

TEST_F(Window, WithNoDisplayOrNoOpenGlItSaysSo) {
    const support::Outcome headless = support::runFbmlab({});
    EXPECT_EQ(headless.status, 1);
    EXPECT_THAT(headless.errors, HasSubstr("no display"));

    RunningWindow old(display, home.path(), {}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
    EXPECT_EQ(old.process().wait(), 1);
    EXPECT_THAT(old.process().output(), HasSubstr("OpenGL 3.3"));
}

TEST_F(Window, NoButtonIsCutOffInTheSmallestWindow) {
    RunningWindow& app = launch({});
    app.xdotool({"windowsize", app.windowId(), "640", "400"});
    const State landmarks =
        app.until([](const State& state) { return state["landmarks"]["picture"][2] < 640; })["landmarks"];
    // The last of each row. A landmark is the part that can be seen, and these are square.
    for (const char* name : {"offer/dismiss", "fold"}) {
        ASSERT_TRUE(landmarks.contains(name)) << name;
        const std::array<double, 4> box = landmarks[name];
        EXPECT_NEAR(box[2] - box[0], box[3] - box[1], 1) << name;
    }
}

TEST_F(Window, TheGallerysScrollbarDoesNotChangeItsHeightAndSoCannotFlicker) {
    RunningWindow& app = launch({});
    const auto cardAt = [&](int height) {
        app.xdotool({"windowsize", app.windowId(), "1280", std::to_string(height)});
        const std::array<double, 4> box = app.until([&](const State& now) {
            return now["settled"] == true && std::abs(now["landmarks"]["editor"][3].get<double>() - height) < 40;
        })["landmarks"]["scene/fbm"];
        return glm::dvec2(box[2] - box[0], box[3] - box[1]);
    };
    const glm::dvec2 whole = cardAt(1400);
    const glm::dvec2 scrolled = cardAt(500);
    EXPECT_LT(scrolled.x, whole.x);
    EXPECT_EQ(scrolled.y, whole.y);
}
