// Typing in the editor, and what the picture does meanwhile.
#include "window/fixture.hpp"

TEST_F(Window, TypingChangesThePictureAndRevertCanBeUndone) {
    RunningWindow& app = edit();
    selectLine(3);
    app.type("float green = 0.8;");
    expectColor(51, 204);
    app.click("revert");
    expectColor(51, 102);
    EXPECT_EQ(text(), plainSketch);
    app.press("ctrl+z");
    expectColor(51, 204);
    app.press("ctrl+e");
    app.press("ctrl+r");
    app.until("/text", plainSketch);
}

TEST_F(Window, NoCompileStartsUntilTheTypingHasPaused) {
    RunningWindow& app = edit();
    app.press("ctrl+e");
    State last = app.state();
    app.send({"type", "--delay", "40", "// a burst of typing that lasts well over the delay "});
    double typedAt = 0;
    app.until([&](const State& now) {
        if (now["compiles"] != last["compiles"]) {
            EXPECT_EQ(now["text"], last["text"]);
            EXPECT_GE(now["clock"].get<double>(), typedAt + 0.3);
        }
        // The keystroke came after the frame before was reported.
        typedAt = now["text"] == last["text"] ? typedAt : last["clock"].get<double>();
        last = now;
        return now["text"].get<std::string>().contains("the delay ") && now["compiling"] == false;
    });
    EXPECT_GT(last["compiles"], 1);
}

TEST_F(Window, AnErrorKeepsThePictureAndTheValuesAndAClickGoesToItsLine) {
    RunningWindow& app = edit();
    app.fill("control/u_red/box", "0.6");
    selectLine(3);
    app.type("float green = missing;");
    const State broken = app.until([](const State& now) { return now["diagnostics"].dump().contains("missing"); });
    EXPECT_THAT(broken["diagnostics"][0], testing::StartsWith("a.frag:3:"));
    expectColor(153, 102);
    app.fill("control/u_red/box", "1");
    expectColor(255, 102);

    selectLine(1);
    app.click("error/0");
    app.until("/caret_line", 3);
    selectLine(3);
    app.type("float green = 0.0;");
    expectColor(255, 0);
    EXPECT_TRUE(app.state()["diagnostics"].empty());
}

TEST_F(Window, ANewUniformGetsASliderAndANewDefaultMovesOne) {
    RunningWindow& app = edit();
    app.fill("control/u_red/box", "0.6");
    selectLine(1);
    app.type("uniform float u_red; //! slider[0, 0.8, 1]\nuniform int u_unused; //! slider[0, 3, 9] 100% ##%s");
    app.until("/values/u_unused", "3");
    expectColor(204, 102);
    app.click("control/u_unused", {0.99, 0.5});
    app.until("/values/u_unused", "9");
}

TEST_F(Window, TheEditorIndentsCommentsFindsAndUndoesToTheStart) {
    RunningWindow& app = edit();
    selectLine(3);
    app.xdotool({"key", "End", "Return"});
    app.type("if (true) {\ngreen = 1.0;\n}");
    app.until([](const State& now) {
        return now["text"].get<std::string>().contains("\n    if (true) {\n        green = 1.0;\n    }\n");
    });
    app.xdotool({"key", "Up", "ctrl+slash", "Escape"});
    EXPECT_THAT(text(), HasSubstr("        // green = 1.0;"));
    app.press("ctrl+f");
    app.type("GL_frag");
    EXPECT_EQ(app.until("/selected", "gl_Frag")["caret_line"], 7);
    app.press("Escape");
    app.xdotool({"key", "--repeat", "20", "ctrl+z"});
    app.until("/text", plainSketch);
}

TEST_F(Window, TheEditMenuTogglesAComment) {
    RunningWindow& app = edit();
    selectLine(3);
    app.click("menu/edit");
    app.click("menu/comment");
    app.until([](const State& now) { return now["text"] != plainSketch; });
    EXPECT_THAT(text(), HasSubstr("    // "));
    app.click("menu/edit");
    app.click("menu/comment");
    app.until("/text", plainSketch);
}

TEST_F(Window, KeysThatComeFasterThanFramesKeepTheirOrder) {
    RunningWindow& app = edit();
    // GLFW drops a key that is pressed twice within a millisecond.
    app.xdotool({"key", "--delay", "3", "ctrl+e",    "ctrl+End", "slash",  "slash", "a",          "Left",    "b",
                 "End", "Return",  "x", "BackSpace", "Up",       "ctrl+d", "End",   "shift+Left", "shift+c", "ctrl+s"});
    untilNotice("Saved");
    EXPECT_EQ(home.read("a.frag"), std::string(plainSketch) + "//ba\n//bC\n");
}

TEST_F(Window, AltDraggingANumberMovesThePicture) {
    RunningWindow& app = edit();
    selectLine(3);
    app.xdotool({"key", "End", "Left", "Left"});
    const glm::ivec2 number = app.pointIn("caret");
    app.xdotool({"keydown", "alt"});
    app.drag(number, number + glm::ivec2(80, 0));
    app.xdotool({"keyup", "alt"});
    EXPECT_THAT(text(), HasSubstr("green = 0.80;"));
    expectColor(51, 204);
    app.press("ctrl+z");
    app.until("/text", plainSketch);
}

TEST_F(Window, ARunawayLoopIsNamedAndTheFixTakesOver) {
    RunningWindow& app = edit();
    selectLine(3);
    app.type("float green = 1.0; while (green > 0.0) green += u_red;");
    const State stopped = app.until([](const State& now) { return now["diagnostics"].dump().contains("60000"); });
    EXPECT_THAT(stopped["diagnostics"][0], testing::StartsWith("a.frag:3:"));
    selectLine(3);
    app.type("float green = 1.0;");
    expectColor(51, 255);
}

TEST_F(Window, ThePlottersBoxRedrawsAndAMistakeKeepsTheCurve) {
    RunningWindow& app = launch({"waves", "--time", "0"});
    app.fill("control/y", "0.5 * cos(x)");
    app.until([](const State& now) {
        return now["text"].get<std::string>().contains("0.5 * cos(x)") && isSharp(now) &&
               now["picture"]["baked"] == true;
    });
    const image::Picture curve = screen("picture");
    // Added to, since the box plots each text on the way.
    app.click("control/y");
    app.press("End");
    app.type("+nothing");
    app.pointIn("control/y/error");
    // The message lies over the top of the picture.
    const auto middle = [](const image::Picture& picture) {
        return picture.pixels().subspan(picture.pixels().size() / 4, picture.pixels().size() / 2);
    };
    const image::Picture after = screen("picture");
    EXPECT_TRUE(std::ranges::equal(middle(curve), middle(after)));
    EXPECT_GT(std::ranges::count_if(after.pixels(), [](image::Rgba pixel) { return pixel.r > 200; }), 100);
}
