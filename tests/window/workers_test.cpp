// The window while its workers are slow, crash or are killed. How quickly it answers is for the benchmarks.
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"
#include "support/hard_sketches.hpp"
#include "support/processes.hpp"
#include "window/fixture.hpp"

#include <csignal>
#include <thread>

namespace {

class Workers : public Window {
protected:
    // As another editor would.
    void save(const std::string& text) {
        const State compiles = window->state()["compiles"];
        home.write("a.frag", text);
        window->until([&](const State& now) { return now["compiles"] != compiles && now["text"] == text; });
    }
    void saveGreen(const std::string& green) { save(base::replaceAll(plainSketch, "0.4", green)); }
    void signalWorkers(int signal) {
        const std::vector<int> workers = support::workersOf(window->process().id());
        ASSERT_FALSE(workers.empty());
        for (const int worker : workers)
            kill(worker, signal);
    }
    void expectDrawingGoesOn() {
        window->fill("control/u_red/box", "0.6");
        expectColor(153, 102);
    }
};

bool eventually(const std::function<bool()>& condition) {
    for (const double deadline = support::clockNow() + 30; !condition();
         std::this_thread::sleep_for(std::chrono::milliseconds(10)))
        if (support::clockNow() > deadline)
            return false;
    return true;
}

TEST_F(Workers, ASliderThatMakesTheShaderThousandsOfTimesDearerGetsACoarsePictureFirst) {
    edit(support::dearLoop());
    window->click("control/u_n", {0.97, 0.5});
    const State first =
        window->until([](const State& now) { return now["values"]["u_n"] != "1" && support::isCurrent(now); });
    EXPECT_GT(std::stoi(first["values"]["u_n"].get<std::string>()), 5000);
    EXPECT_GT(first["picture"]["stride"], 1);
    window->click("reset-values");
    window->until(isSharp);
}

TEST_F(Workers, AFixIsDrawnAfterAnyNumberOfEndlessCompiles) {
    edit();
    for (int count = 0; count < 7; ++count) {
        save(support::endlessCompile());
        window->until("/picture/status", "compiling");
    }
    saveGreen("0.8");
    expectColor(51, 204);
    EXPECT_THAT(window->until(isSharp)["notices"].dump(), testing::Not(HasSubstr("ended")));
    EXPECT_TRUE(eventually([&] { return support::workersOf(window->process().id()).size() <= 2; }));
}

TEST_F(Workers, ALongCompileSaysHowLongAndCanBeStoppedAndTriedAgain) {
    edit();
    save(support::endlessCompile());
    window->until([](const State& now) { return now["picture"]["waited"] >= 3; });
    expectDrawingGoesOn();
    window->click("picture/stop");
    EXPECT_THAT(window->until("/picture/status", "stopped")["diagnostics"].dump(), HasSubstr("stopped after"));
    expectColor(153, 102);
    EXPECT_TRUE(eventually([&] {
        const double before = support::cpuSecondsOf(window->process().id());
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return support::cpuSecondsOf(window->process().id()) == before;
    }));
    window->press("ctrl+2"); // another view of the same text is no reason to start again
    window->until([](const State& now) { return now["view"]["3d"] == true && now["settled"] == true; });
    EXPECT_EQ(window->state()["picture"]["status"], "stopped");
    window->click("picture/retry");
    window->until(
        [](const State& now) { return now["picture"]["status"] == "compiling" && now["diagnostics"].empty(); });
}

// The checkbox is compiled in, so the slow part costs nothing until it is ticked.
TEST_F(Workers, WhileACheckboxWaitsForItsProgramSlidersAndScreenshotsGoOnWithoutIt) {
    const std::string slowPart = base::replaceAll(support::endlessCompile(), "void main()", "void slow()");
    edit("uniform bool u_slow; //! checkbox[false]\n" + slowPart +
         base::replaceAll(plainSketch, "1.0);", "1.0);\n    if (u_slow) slow();"));
    window->click("control/u_slow", {0.05, 0.5});
    expectDrawingGoesOn();
    window->click("picture/stop");
    window->fill("control/u_red/box", "0.8");
    expectColor(204, 102);
    EXPECT_THAT(window->state()["diagnostics"].dump(), HasSubstr("stopped after"));
    window->press("F12");
    untilNotice("Saved");
    const base::Path shot = *std::filesystem::directory_iterator(home / "shots");
    EXPECT_EQ(support::loadPicture(shot).at(0, 0), (image::Rgba{204, 102, 0}));
    window->click("control/u_slow", {0.05, 0.5});
    window->until([](const State& now) { return isSharp(now) && now["diagnostics"].empty(); });
}

TEST_F(Workers, QuittingTellsOfASlowScreenshotAndNeedNotWaitForIt) {
    launch({home.write("a.frag", base::replaceAll(support::dearLoop(), "i < u_n", "i < 50000"))})
        .until(support::isCurrent);
    window->press("F12");
    window->press("ctrl+q");
    window->click("answer/discard");
    EXPECT_EQ(window->process().wait(), 0);
    EXPECT_THAT(home.files(), testing::Not(testing::Contains(testing::EndsWith(".png"))));
}

TEST_F(Workers, TheGalleryAndTheCourseDoNotWaitForALongFirstCompile) {
    launch({home.write("a.frag", support::endlessCompile())});
    EXPECT_EQ(window->until("/thumbnails", sketch::scenes().size())["picture"]["status"], "compiling");
}

TEST_F(Workers, ACrashOfTheDriverLeavesAMessageAndTheLastGoodPicture) {
    edit();
    save(support::crashingSketch());
    EXPECT_THAT(window->until("/picture/status", "crashed")["diagnostics"].dump(), HasSubstr("driver crashed"));
    expectDrawingGoesOn();
    saveGreen("0.8");
    expectColor(153, 204);
    EXPECT_TRUE(window->until(isSharp)["diagnostics"].empty());
}

TEST_F(Workers, DrawingResumesAfterTheyAreKilled) {
    edit();
    for (const char* red : {"0.4", "0.8", "0.0", "1.0", "0.2"}) {
        signalWorkers(SIGKILL);
        untilNotice("ended by another program");
        window->fill("control/u_red/box", red);
        expectColor(static_cast<int>(std::stod(red) * 255), 102);
    }
    EXPECT_TRUE(window->until(isSharp)["diagnostics"].empty());
}

TEST_F(Workers, DrawingResumesAfterAResetInANewWindowWithTheSameWork) {
    launch({home.write("a.frag", plainSketch)}, {"FBMLAB_RESET_FILE=" + (home / "reset").string()}).until(isSharp);
    selectLine(3);
    window->type("float green = 0.4; // unsaved");
    window->until(isSharp);
    const image::Picture tab = screen("tab/scenes");
    home.write("reset", "");
    window->send({"key", "End"});
    untilNotice("was reset");
    window->focus();
    expectDrawingGoesOn();
    EXPECT_THAT(text(), HasSubstr("// unsaved"));
    EXPECT_TRUE(screen("tab/scenes") == tab); // the fonts are back
}

TEST_F(Workers, NoneOutlivesAWindowThatIsKilledEvenInTheMiddleOfACompile) {
    edit();
    save(support::endlessCompile());
    window->until("/picture/status", "compiling");
    const std::vector<int> workers = support::workersOf(window->process().id());
    ASSERT_GE(workers.size(), 2U);
    kill(window->process().id(), SIGKILL);
    EXPECT_TRUE(eventually([&] { return std::ranges::none_of(workers, support::isRunning); }));
}

// Reading a pipe waits for a writer, which makes this image as slow as one could wish.
TEST_F(Workers, TheWindowGoesOnWhileAnImageLoads) {
    edit();
    ASSERT_EQ(support::runProgram({"mkfifo", home / "slow.png"}).status, 0);
    save(
        "uniform sampler2D u_tex; //! texture[\"slow.png\"]\nvoid main() { gl_FragColor = texture(u_tex, vec2(0.5)); }");
    window->until("/picture/status", "loading");
    expectDrawingGoesOn();
    support::savePicture(home / "quick.png", image::Picture({2, 2}, {10, 200, 0}));
    std::filesystem::rename(home / "quick.png", home / "slow.png");
    expectColor(10, 200);
}

TEST_F(Workers, WithoutEglTheyDrawThroughAHiddenWindow) {
    launch({home.write("a.frag", plainSketch)}, {"__EGL_VENDOR_LIBRARY_FILENAMES=/dev/null"}).until(isSharp);
    expectDrawingGoesOn();
}

// The lab draws with fewer octaves than the picture has, and then this loop never ends.
TEST_F(Workers, TheLabSaysWhyItCouldNotMeasure) {
    edit("uniform int u_octaves; //! slider[1, 4, 8]\nvoid main() {\n    float x = 0.0;\n"
         "    for (int i = 3; i != u_octaves; i++)\n        x += sin(x + gl_FragCoord.x);\n"
         "    gl_FragColor = vec4(x);\n}\n");
    window->press("ctrl+l");
    const State failed = window->until([](const State& now) { return now["landmarks"].contains("lab/problem"); });
    EXPECT_THAT(failed["lab"]["problem"].dump(), HasSubstr("a.frag:4:5: error: this loop was stopped"));
    saveGreen("0.8");
    window->until("/lab/problem", nullptr);
}

} // namespace
