// Tabs, the picker and the transport of a sketch with buffers, with real keys and clicks.
#include "support/drawing.hpp"
#include "window/fixture.hpp"

namespace {

// Each frame adds the slider to red. Green is the A key's toggle.
constexpr const char* counting = R"(uniform int u_step; //! slider[0, 1, 9]
//! pass "Count"
//! iChannel0 buffer["Count"]
void mainImage(out vec4 c, vec2 p) {
    c = texelFetch(iChannel0, ivec2(0), 0) + float(u_step);
}
//! pass "Image"
//! iChannel0 buffer["Count"]
//! iChannel1 keyboard
void mainImage(out vec4 c, vec2 p) {
    c = vec4(texelFetch(iChannel0, ivec2(0), 0).r / 255.0, texelFetch(iChannel1, ivec2(65, 2), 0).r, 0, 1);
}
)";

class Passes : public Window {
protected:
    RunningWindow& pausedAt(const std::string& time) {
        launch({home.write("a.frag", counting), "--time", time, "--screenshot-dir", home / "shots"}).until(isSharp);
        return *window;
    }
};

} // namespace

TEST_F(Passes, StepRewindAndRunToALaterTime) {
    RunningWindow& app = pausedAt("1");
    expectColor(31, 0);
    app.press("ctrl+period");
    expectColor(32, 0);
    app.press("ctrl+comma");
    expectColor(1, 0);
    app.fill("time/box", "4");
    expectColor(121, 0);
    app.fill("time/box", "9999");
    untilNotice("the limit is 100000");
    expectColor(121, 0);
    app.fill("time/box", "3000");
    app.until("/running", true);
    app.click("picture/stop");
    EXPECT_LT(app.until("/running", false)["time"], 3000);
    app.click("picture");
    app.press("a");
    app.press("ctrl+comma");
    expectColor(1, 255);
}

TEST_F(Passes, AChangeActsFromNowOnAndAScreenshotReopensAsWhatWasOnScreen) {
    RunningWindow& app = pausedAt("1");
    app.fill("control/u_step/box", "5");
    expectColor(35, 0);
    app.press("ctrl+period");
    expectColor(40, 0);
    app.click("pass/2");
    app.press("ctrl+End");
    app.type(" // an edit keeps the buffers");
    app.until(isSharp);
    app.press("ctrl+period");
    expectColor(45, 0);
    app.press("F12");
    untilNotice("Saved");
    const base::Path shot = *std::filesystem::directory_iterator(home / "shots");
    EXPECT_EQ(support::loadPicture(shot).at(5, 5).r, 45);
    EXPECT_EQ(support::runFbmlab({"render", shot, "-o", home / "again.png"}).errors, "");
    EXPECT_TRUE(support::loadPicture(home / "again.png") == support::loadPicture(shot));
}

TEST_F(Passes, ATabEditsOnlyItsOwnPassAndThePickerWritesTheComment) {
    RunningWindow& app = pausedAt("0");
    app.click("pass/1");
    app.press("ctrl+a");
    app.type("void mainImage(out vec4 c, vec2 p) { c = vec4(77); }");
    expectColor(77, 0);
    app.click("channel/0");
    app.click("channel/wrap/repeat");
    app.press("Escape");
    EXPECT_THAT(
        text(),
        HasSubstr(
            "//! iChannel0 buffer[\"Count\"] wrap[repeat]\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(77); }\n//! pass \"Image\""));
    app.click("view-buffer");
    app.until([](const State& now) { return now["inside"].dump().contains("Count"); });
    app.press("Escape");
    app.press("ctrl+r");
    app.until("/text", counting);
}

TEST_F(Passes, ABufferIsAddedToAPlainSketchAndRemovedAgain) {
    RunningWindow& app = edit();
    app.click("menu/edit");
    app.click("menu/add-buffer");
    app.until([](const State& now) { return now["text"].dump().contains("Buffer A") && support::isCurrent(now); });
    EXPECT_TRUE(app.state()["diagnostics"].empty());
    app.until("/inside/shown/watch", "Buffer A@0");
    app.click("inspect/close");
    expectColor(51, 102);
    app.click("pass/menu");
    app.click("menu/remove-pass");
    EXPECT_EQ(text(), std::string("//! pass \"Image\"\n") + plainSketch);
}

TEST_F(Passes, DroppedJsonBecomesASketchThatSavesWithItsAuthor) {
    RunningWindow& app = edit();
    app.drop(home.write("s.json", R"({"info": {"id": "AbCd12", "username": "author_1"}, "renderpass": [
{"type": "image", "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(0.2, 0.8, 0, 1); }"}]})"),
             "picture");
    expectColor(51, 204);
    app.press("ctrl+s");
    app.fill("file/name", "kept.frag");
    untilNotice("Saved");
    EXPECT_THAT(home.read("kept.frag"),
                testing::StartsWith("// By author_1\n// https://www.shadertoy.com/view/AbCd12\n"));
}

TEST_F(Passes, AnotherSketchWithFeedbackPlaysThoughTheLastWasPaused) {
    RunningWindow& app = pausedAt("0");
    app.drop(home.write("b.frag", counting), "picture");
    app.until([](const State& now) { return now["sketch"] == "b.frag" && now["time"] > 0; });
}
