// Nothing on screen may outlive what it was taken from.
#include "sketch/scenes.hpp"
#include "window/fixture.hpp"

#include <thread>

namespace {

class Course : public Window {
protected:
    RunningWindow& resume(const std::string& lesson, int step) {
        home.write("config/fbmlab/settings.json",
                   State{{"version", 1}, {"lesson", lesson}, {"step", step}, {"course_offered", true}}.dump());
        launch({}).click("tab/course");
        window->click("course/continue");
        window->until(support::isCurrent);
        return *window;
    }
};

} // namespace

TEST_F(Course, TheLineThatAStepPointsAtCanBeDeleted) {
    RunningWindow& app = resume("02-noise", 0);
    app.pointIn("pointed-line");
    app.xdotool({"key", "ctrl+e", "ctrl+a", "BackSpace"});
    EXPECT_EQ(app.until("/text", "")["notices"], State::array());
    app.press("ctrl+z");
    app.pointIn("pointed-line");
}

TEST_F(Course, ABrokenSceneNeverShowsAnotherScenesPicture) {
    RunningWindow& app = resume("03-fbm", 1);
    app.click("course/next");
    app.press("ctrl+e");
    app.type("broken ");
    app.click("course/back");
    app.until([](const State& now) { return now["sketch"] == "Gain is roughness" && isSharp(now); });
    const image::Picture graph = screen("picture");
    app.click("course/next");
    app.until([](const State& now) { return now["sketch"] == "Lacunarity is the gap" && !now["diagnostics"].empty(); });
    window->until([&](const State&) {
        const image::Picture now = screen("picture");
        return std::ranges::count(now.pixels(), graph.at(3, 3)) <
               std::ranges::count(graph.pixels(), graph.at(3, 3)) / 2;
    });
}

TEST_F(Course, PauseHoldsFromStepToStep) {
    RunningWindow& app = resume("03-fbm", 0);
    app.press("ctrl+p");
    for (int step = 1; step < 4; ++step) {
        app.click("course/next");
        EXPECT_EQ(app.state()["playing"], false);
    }
}

TEST_F(Course, WorkOnAnExerciseIsThereAtTheNextLaunch) {
    RunningWindow& app = resume("10-repairs", 0);
    app.press("ctrl+e");
    app.type("// mine\n");
    app.click("course/next");
    app.press("ctrl+q");
    ASSERT_EQ(app.process().wait(), 0);
    EXPECT_EQ(launch({}).state()["step"], "10-repairs/1");
    window->click("course/back");
    EXPECT_THAT(text(), HasSubstr("// mine"));
}

TEST_F(Window, UndoAfterADragUndoesTheDragAndNotTheCode) {
    RunningWindow& app = edit();
    app.press("ctrl+e");
    app.type("// mine\n");
    app.drag(app.pointIn("control/u_red", {0.3, 0.5}), app.pointIn("control/u_red", {0.9, 0.5}));
    const State dragged = app.state()["values"];
    ASSERT_NE(dragged["u_red"], "0.2");
    app.press("ctrl+z");
    expectColor(51, 102);
    EXPECT_THAT(text(), HasSubstr("// mine\n"));
    app.press("ctrl+y");
    EXPECT_EQ(app.state()["values"], dragged);
}

TEST_F(Window, ABrokenTexturedSketchLetsTheWindowRest) {
    ASSERT_EQ(support::runFbmlab({"render", "fbm", "--size", "8x8", "-o", "a.png"}, home.path()).status, 0);
    RunningWindow& app = edit(
        "uniform sampler2D u_image; //! texture[\"a.png\"]\nvoid main() { gl_FragColor = texture2D(u_image, vec2(0.5)); }\n");
    selectLine(1);
    app.press("BackSpace");
    app.until(
        [](const State& now) { return !now["diagnostics"].empty() && now["thumbnails"] == sketch::scenes().size(); });
    app.until([&](const State&) {
        const State before = app.state()["frame"];
        std::this_thread::sleep_for(std::chrono::seconds(1));
        return app.state()["frame"] == before;
    });
}

TEST_F(Window, SeamsAreJudgedAtTheExportsSize) {
    // It repeats every 120 pixels, as 1920 by 1080 does and the pane does not.
    RunningWindow& app = edit("void main() { gl_FragColor = vec4(fract(gl_FragCoord.xy / 120.0), 0.0, 1.0); }\n");
    app.press("ctrl+3");
    app.until("/lab/seamless", true);
    app.press("ctrl+shift+e");
    app.fill("export/width", "1000");
    app.until("/lab/seamless", false);
}
