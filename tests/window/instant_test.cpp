// Which edits compile, and when.
#include "window/fixture.hpp"

#include <thread>

namespace {

class Instant : public Window {
protected:
    const State& untilShown(const std::string& words) {
        return window->until([&](const State& now) {
            return now["text"].get<std::string>().contains(words) && isSharp(now) && now["compiling"] == false;
        });
    }
};

} // namespace

TEST_F(Instant, CommentsAndSpacingCompileNothingAndWarningsKeepTheirLines) {
    RunningWindow& app = edit(base::replaceAll(plainSketch, "0.4", "0.4 + 1 / 2"));
    const State builds = app.state()["builds"];
    EXPECT_THAT(app.state()["diagnostics"][0], testing::StartsWith("a.frag:3:"));
    selectLine(2);
    app.press("Home");
    app.type("// a remark\n   ");
    EXPECT_THAT(untilShown("remark\n")["diagnostics"][0], testing::StartsWith("a.frag:4:"));
    EXPECT_EQ(app.state()["builds"], builds);
    expectColor(51, 102);
}

TEST_F(Instant, ANumberCompilesOnlyForItsFirstEdit) {
    RunningWindow& app = edit();
    selectLine(3);
    app.xdotool({"key", "End", "Left", "shift+Left", "6"});
    const State builds = untilShown("0.6;")["builds"];
    app.xdotool({"key", "shift+Left", "2"});
    untilShown("0.2;");
    expectColor(51, 51);
    app.press("Left");
    const glm::ivec2 number = app.pointIn("caret");
    app.xdotool({"keydown", "alt"});
    app.drag(number, number - glm::ivec2(80, 0));
    untilShown("-0.20;");
    expectColor(51, 0);
    app.drag(number, number + glm::ivec2(200, 0));
    app.xdotool({"keyup", "alt"});
    untilShown("= 0.80;");
    expectColor(51, 204);
    EXPECT_EQ(app.state()["builds"], builds);
}

TEST_F(Instant, TheHeadStartShowsNothingBeforeTheDebounceEnds) {
    RunningWindow& app = edit();
    selectLine(3);
    app.xdotool({"key", "End", "Left"});
    for (const std::string typed : {"+u_red", "+oops"}) {
        const State before = app.state();
        app.send({"type", "--delay", "1", typed});
        app.until([&](const State& now) {
            if (now["compiles"] == before["compiles"]) {
                EXPECT_EQ(now["picture"]["serial"], before["picture"]["serial"]);
                EXPECT_EQ(now["diagnostics"], before["diagnostics"]);
            }
            return now["text"].get<std::string>().contains(typed) && now["compiling"] == false;
        });
        expectColor(51, 153);
        app.until([](const State& now) { return isSharp(now) || !now["diagnostics"].empty(); });
    }
    EXPECT_THAT(app.state()["diagnostics"].dump(), HasSubstr("oops"));
}

TEST_F(Instant, BuffersGoOnThroughAnEditThatCompilesNothing) {
    const std::string counting = "//! pass \"Count\"\n//! iChannel0 buffer[\"Count\"]\n"
                                 "void mainImage(out vec4 c, vec2 p) {\n"
                                 "    c = texelFetch(iChannel0, ivec2(0), 0) + 1.0;\n}\n"
                                 "//! pass \"Image\"\n//! iChannel0 buffer[\"Count\"]\n"
                                 "void mainImage(out vec4 c, vec2 p) {\n"
                                 "    c = vec4(texelFetch(iChannel0, ivec2(0), 0).r / 255.0, 0, 0, 1);\n}\n";
    RunningWindow& app = launch({home.write("a.frag", counting), "--time", "1"});
    expectColor(31, 0);
    const auto addEachFrame = [&](const std::string& step) {
        home.write("a.frag", base::replaceAll(counting, "+ 1.0", "+ " + step));
        untilShown("+ " + step);
    };
    addEachFrame("10.0"); // the frame on screen is drawn again
    expectColor(40, 0);
    app.press("ctrl+period");
    expectColor(50, 0);
    const State builds = app.state()["builds"];
    addEachFrame("100.0");
    expectColor(140, 0);
    app.press("ctrl+period");
    expectColor(240, 0);
    EXPECT_EQ(app.state()["builds"], builds);
}

// A sleeping compositor asks for no frames, like one that shows another workspace.
TEST_F(Instant, OnWaylandAWindowOutOfSightStopsPlaying) {
    std::filesystem::permissions(home.path(), std::filesystem::perms::owner_all);
    const std::string sockets = "XDG_RUNTIME_DIR=" + home.path().string();
    const base::Path config = home.write("weston.ini", "[shell]\nlocking=false\n");
    const platform::ChildProcess weston({"env", sockets, "DISPLAY=" + display.name(), "weston",
                                         "--config=" + config.string(), "--backend=x11-backend.so", "--use-pixman",
                                         "--socket=test", "--idle-time=4"});
    for (int attempt = 0; attempt < 600 && !base::fileExists(home / "test"); ++attempt)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    RunningWindow& app = window.emplace(display, home.path(), std::vector<std::string>{"fbm"},
                                        std::vector<std::string>{sockets, "WAYLAND_DISPLAY=test", "DISPLAY="});
    app.until([](const State& now) { return now["time"] > 0.2; });
    int frame = -1;
    for (int second = 0; second < 90 && app.state()["frame"] != frame; ++second) {
        frame = app.state()["frame"];
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    ASSERT_EQ(app.state()["frame"], frame);
    const double time = app.state()["time"];
    EXPECT_EQ(app.state()["playing"], true);
    app.send({"mousemove", "300", "300", "click", "1", "mousemove", "310", "310"});
    app.until([&](const State& now) { return now["time"] > time + 0.2; });
}

TEST_F(Window, ASketchWithBuffersOpensPausedAtTimeZeroToo) {
    EXPECT_EQ(launch({"ink", "--time", "0"}).until(isSharp)["playing"], false);
}
