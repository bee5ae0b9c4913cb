// The octave lab, the course and the two languages.
#include "analysis/visibility.hpp"
#include "course/lessons.hpp"
#include "window/fixture.hpp"

TEST_F(Window, TheLabMeasuresThePictureAndItsAdviceCanBeApplied) {
    RunningWindow& app = launch({"fbm", "--time", "0", "--set", "u_octaves=12"});
    app.press("ctrl+l");
    app.until("/lab/octaves", 12);
    app.until(isSharp);
    const image::Picture whole = screen("picture");
    app.click("octave/2");
    EXPECT_FALSE(std::ranges::equal(whole.pixels(), screen("picture").pixels()));
    app.click("octave/2");
    app.click("lab/apply");
    const std::string advised =
        app.until([](const State& now) { return now["values"]["u_octaves"] != "12"; })["values"]["u_octaves"];
    app.until("/lab/octaves", std::stoi(advised));
    app.until(isSharp);
    EXPECT_LT(analysis::changeBetween(whole, screen("picture")).noticeable, analysis::noticeableShare);
    app.press("ctrl+z");
    app.until("/values/u_octaves", "12");
}

TEST_F(Window, TheFirstSentenceCallsNoOctaveInvisible) {
    const State first = launch({}).until([](const State& now) { return !now["advice"].empty(); });
    EXPECT_THAT(first["advice"][0].get<std::string>(), testing::StartsWith("Octave 6 shows"));
    window->click("advice");
    EXPECT_FALSE(window->until("/lab/octaves", 6)["landmarks"].contains("lab/apply"));
}

TEST_F(Window, TheLabMeasuresAnySketchAndComparesItWithAPin) {
    RunningWindow& app = edit("uniform float u_level; //! slider[0, 0.25, 1]\nout float field;\nout vec4 color;\n"
                              "void main() { field = u_level; color = vec4(vec3(u_level), 1.0); }\n");
    app.click("tab/lab");
    app.click("lab/histogram");
    app.until("/lab/mean", 0.25);
    app.click("lab/compare");
    app.click("compare/pin");
    app.until("/lab/difference", 0);
    app.fill("control/u_level/box", "0.75");
    const State compared = app.until([](const State& now) { return now["lab"]["difference"] > 0; });
    EXPECT_NEAR(compared["lab"]["difference"], 0.5, 0.01);
    app.until(isSharp);
    const image::Picture wiped = screen("picture");
    const glm::ivec2 quarter = wiped.size() / 4;
    EXPECT_NEAR(wiped.at(quarter.x, quarter.y).r, 191, 1);
    EXPECT_NEAR(wiped.at(3 * quarter.x, quarter.y).r, 64, 1);
}

TEST_F(Window, AFirstLaunchOffersTheCourseAndProgressIsRemembered) {
    launch({}).click("offer/start");
    EXPECT_EQ(window->until("/step", "00a-pixels/0")["text"], "");
    window->click("course/next");
    window->press("ctrl+q");
    ASSERT_EQ(window->process().wait(), 0);

    RunningWindow& app = launch({});
    EXPECT_FALSE(app.state()["landmarks"].contains("offer/start"));
    app.pointIn("course/next");
    EXPECT_EQ(app.until("/sketch", "Where am I?")["step"], "00a-pixels/1");
}

TEST_F(Window, AnExerciseFailsItsCheckUntilItIsSolved) {
    home.write("config/fbmlab/settings.json", R"({"version": 1, "lesson": "10-repairs", "course_offered": true})");
    RunningWindow& app = launch({"--time", "0"});
    app.click("tab/course");
    app.click("course/continue");
    const auto check = [&] {
        app.click("course/check");
        return app.until([](const State& now) { return !now["verdicts"].empty(); })["verdicts"]
            .get<std::vector<bool>>();
    };
    EXPECT_THAT(check(), testing::Contains(false));
    const std::string starter = text();
    app.click("course/solution");
    EXPECT_EQ(text(), starter);
    app.click("course/use-solution");
    EXPECT_THAT(check(), testing::Each(true));
    app.press("ctrl+e");
    app.type("x");
    app.until("/verdicts", State::array());
    app.press("BackSpace");
    EXPECT_THAT(check(), testing::Each(true));
    home.write("other.frag", plainSketch);
    app.press("ctrl+o");
    app.fill("file/name", (home / "other.frag").string());
    app.until("/sketch", "other.frag");
    app.until("/verdicts", State::array());
}

TEST_F(Window, EveryStepOfTheCourseShowsItsPictureAndItsControl) {
    RunningWindow& app = launch({"--lang", "zh"});
    app.click("offer/start");
    app.type("out vec4 color; void main() { color = vec4(1.0); }");
    for (const course::Lesson& lesson : course::loadCourse(home / "none").lessons) {
        for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
            const std::string name = base::format("{}/{}", lesson.id, index);
            const State shown =
                app.until([&](const State& now) { return now["step"] == name && support::isCurrent(now); });
            EXPECT_EQ(shown["diagnostics"], State::array()) << name;
            EXPECT_EQ(shown["notices"], State::array()) << name;
            if (!lesson.steps[index].show.empty())
                app.until([](const State& now) { return !now["inside"]["shown"].is_null(); });
            if (const std::string& control = lesson.steps[index].control; !control.empty())
                app.pointIn("control/" + control);
            if (const course::Step& step = lesson.steps[index];
                !step.line.empty() && step.lab.empty() && text().contains(step.line))
                app.until([](const State& now) {
                    const State& line = now["landmarks"].value("pointed-line", State{0, -1});
                    return line[1] > 60 && line[1] < 880;
                });
            app.click("course/next");
        }
    }
    app.pointIn("lesson/" + course::loadCourse(home / "none").lessons.back().id);
    EXPECT_LE(app.state()["sketches"].size(), 3) << "the first scene, the one that was typed in, and the last";
}

TEST_F(Window, TheLanguageFollowsTheLocaleTheFlagAndTheMenu) {
    EXPECT_EQ(launch({"noise"}, {"LC_ALL=zh_CN.UTF-8"}).state()["language"], "zh");
    RunningWindow& app = launch({"noise", "--lang", "en"}, {"LC_ALL=zh_CN.UTF-8"});
    EXPECT_EQ(app.state()["language"], "en");
    app.click("menu/language");
    app.click("menu/zh");
    app.until("/language", "zh");
    app.press("F12");
    untilNotice("已保存");
}

TEST_F(Window, WithNoChineseFontItNamesThePackage) {
    const base::Path noFonts = home.write("fonts.conf", "<fontconfig></fontconfig>");
    launch({"noise", "--lang", "zh"}, {"FONTCONFIG_FILE=" + noFonts.string()});
    untilNotice("fonts-wqy-microhei");
    EXPECT_EQ(window->state()["language"], "en");
}
