// The first minute, writing one's own code, a teacher's lesson, presenting, and small screens.
#include "window/fixture.hpp"

namespace {

void resize(RunningWindow& app, int width, int height) {
    app.xdotool({"windowsize", app.windowId(), std::to_string(width), std::to_string(height)});
    app.until([&](const State& now) {
        return now["landmarks"].contains("export") && std::abs(now["landmarks"]["export"][2].get<int>() - width) < 40;
    });
}

bool shows(RunningWindow& app, const std::string& landmark) {
    return app.state()["landmarks"].contains(landmark);
}

void untilGone(RunningWindow& app, const std::string& landmark) {
    app.until([&](const State& now) { return !now["landmarks"].contains(landmark); });
}

double contrastOf(const image::Picture& picture) {
    double sum = 0;
    for (int x = picture.width() / 3; x < picture.width() - 4; ++x)
        sum += std::abs(picture.at(x, picture.height() / 3).g - 128);
    return sum;
}

constexpr const char* oneFileLesson = R"(title = "Red"
[[step]]
title = "Look"
body = "At it."
scene = "fbm"
set = { u_octaves = 2 }
[[step]]
title = "Redden"
body = "It."
[step.exercise]
starter = '''
void main() { gl_FragColor = vec4(0.0); }
'''
[[step.exercise.check]]
measure = "match"
formula = "1.0, 0.0, 0.0"
min = 1
pass = "Red."
fail = "Not red."
)";

} // namespace

TEST_F(Window, AFirstLaunchShowsTheLoopAndASliderMarksItsLines) {
    RunningWindow& app = launch({});
    resize(app, 1366, 768);
    for (const auto& [slider, code] : {std::pair{"u_octaves", "i < u_octaves"}, {"u_gain", "*= u_gain"}}) {
        app.moveTo(app.pointIn(std::string("control/") + slider));
        const std::string above = text().substr(0, text().find(code));
        EXPECT_LT(app.pointIn(base::format("use/{}", std::ranges::count(above, '\n') + 1)).y, 500);
    }
    app.click("declarations");
    untilGone(app, "declarations");
    EXPECT_EQ(app.state()["edited"], false);
}

TEST_F(Window, TheStripFollowsTheSlidersAndOpensAnOctave) {
    RunningWindow& app = launch({"fbm", "--time", "0", "--set", "u_gain=0.2"});
    app.until("/lab/layers", 6);
    const double faint = contrastOf(screen("layer/3"));
    app.fill("control/u_gain/box", "0.9");
    app.fill("control/u_octaves/box", "3");
    app.until("/lab/layers", 3);
    untilGone(app, "layer/4");
    EXPECT_GT(contrastOf(screen("layer/3")), 5 * faint);
    app.click("layer/2");
    app.until("/lab/octaves", 3);
}

TEST_F(Window, EachNewSketchDrawsAndHasChineseComments) {
    RunningWindow& app = launch({"--lang", "zh"});
    EXPECT_THAT(text(), HasSubstr("// fBm：层层叠加"));
    for (const auto& [kind, words] : {std::pair{"new-basics", "// 哈希"},
                                      {"new-empty", "// p.y 在底边"},
                                      {"new", "// 各层怎样"},
                                      {"new-shadertoy", "// 这段代码"}}) {
        app.click("menu/file");
        app.moveTo(app.pointIn("menu/new-kinds"));
        app.click(std::string("menu/") + kind);
        const State shown = app.until([&](const State& now) {
            return now["text"].get<std::string>().contains(words) && support::isCurrent(now);
        });
        EXPECT_EQ(shown["diagnostics"], State::array()) << kind;
    }
    app.click("menu/language");
    app.click("menu/en");
    app.click("scene/fbm");
    EXPECT_THAT(app.until("/sketch", "fbm")["text"].get<std::string>(), HasSubstr("// fBm: layers"));
    EXPECT_EQ(app.state()["edited"], false);
}

TEST_F(Window, TypedCodePassesItsCheckAndCarriesOnAfterARestart) {
    launch({}).click("offer/start");
    window->until("/text", "");
    window->type("out vec4 color; // mine\nvoid main() {\ncolor = vec4(1, .5, 0, 1);\n}");
    window->click("course/check");
    window->until("/verdicts", State{true});
    const std::string typed = text();
    window->press("ctrl+q");
    ASSERT_EQ(window->process().wait(), 0);

    RunningWindow& app = launch({});
    app.click("course/next");
    EXPECT_EQ(app.until("/step", "00a-pixels/1")["text"], typed);
    app.press("ctrl+e");
    app.type("// more\n");
    const std::string more = text();
    app.click("course/next");
    app.click("course/restart");
    EXPECT_THAT(text(), testing::Not(HasSubstr("mine")));
    app.press("ctrl+z");
    app.until("/text", more);
}

TEST_F(Window, ALessonOpensFromTheMenuOrTheCommandLineAndIsThereNextTime) {
    const std::string file = home.write("downloads/red.toml", oneFileLesson).string();
    launch({"fbm", "--set", "u_octaves=9"}).click("menu/file");
    window->click("menu/open-lesson");
    window->fill("file/name", file);
    window->until("/values/u_octaves", "2");
    window->pointIn("preset/0");
    window->click("course/next");
    window->click("course/check");
    window->until("/verdicts", State{false});
    EXPECT_FALSE(shows(*window, "course/solution"));
    window->click("tab/scenes");
    window->click("scene/fbm");
    window->until("/values/u_octaves", "9");
    window->press("ctrl+q");
    ASSERT_EQ(window->process().wait(), 0);

    launch({}).click("tab/course");
    window->click("course/reload");
    window->until("/title", "Redden");
    launch({home.write("other.toml", base::replaceAll(oneFileLesson, "Look", "See")).string()}).until("/title", "See");
}

TEST_F(Window, ALessonOpensFromADrop) {
    RunningWindow& app = launch({"fbm", "--time", "0"});
    app.drop(home.write("下载/第 1 课.toml", oneFileLesson), "picture");
    app.until("/title", "Look");
    app.click("course/next");
    app.until("/title", "Redden");
}

TEST_F(Window, TheListOfLessonsOpensAtTheOneJustRead) {
    home.write("config/fbmlab/settings.json", R"({"version": 1, "lesson": "09-island", "step": 0})");
    RunningWindow& app = launch({"fbm", "--time", "0"});
    app.click("tab/course");
    app.click("course/continue");
    app.click("course/contents");
    app.pointIn("lesson/09-island");
    app.pointIn("lesson/10-repairs");
}

TEST_F(Window, TheLabHasACellColumnForASketchWithAScale) {
    launch({"fbm", "--time", "0"}).press("ctrl+l");
    window->pointIn("column/Variance");
    EXPECT_TRUE(shows(*window, "column/Cell"));
}

TEST_F(Window, TheLabHasNoCellColumnForASketchWithNoScale) {
    edit("uniform int u_octaves; //! slider[1, 3, 8]\n"
         "void main() { gl_FragColor = vec4(sin(gl_FragCoord.x / float(u_octaves))); }\n")
        .press("ctrl+l");
    window->pointIn("column/Variance");
    EXPECT_FALSE(shows(*window, "column/Cell"));
}

TEST_F(Window, TheArrowKeysAndEnterWorkAnOpenMenuAndNothingElse) {
    RunningWindow& app = launch({"fbm", "--time", "0"});
    app.click("control/u_gain");
    const State values = app.state()["values"];
    app.click("code/includes");
    app.xdotool({"key", "--delay", "100", "Down", "Down", "Return"});
    app.pointIn("code/back");
    EXPECT_EQ(app.state()["values"], values);

    edit().press("ctrl+e");
    window->type("x");
    window->click("menu/edit");
    window->press("Down");
    window->press("Return");
    window->until("/text", plainSketch);
    EXPECT_EQ(text(), plainSketch);
}

TEST_F(Window, APresentationShowsTheChosenSlidersAndTheCodeOnRequest) {
    RunningWindow& app = launch({"fbm", "--time", "0"});
    const int width = app.until(isSharp)["picture"]["size"][0];
    app.press("F5");
    app.until([&](const State& now) { return now["picture"]["size"][0] > 1.8 * width; });
    app.pointIn("control/u_gain");
    EXPECT_TRUE(shows(app, "control/u_octaves") && !shows(app, "control/u_scale") && !shows(app, "editor"));
    app.click("present/sliders");
    app.click("present/u_scale");
    app.click("present/u_gain");
    app.press("Escape");
    app.pointIn("control/u_scale");
    untilGone(app, "control/u_gain");
    app.click("present/code");
    app.pointIn("editor");
    app.press("Escape");
    app.pointIn("menu/file");
}

TEST_F(Window, TheLightThemeIsRemembered) {
    const auto ground = [&] {
        const image::Picture editor = screen("editor");
        return editor.at(editor.width() - 2, 2).g;
    };
    edit();
    EXPECT_LT(ground(), 60);
    window->click("menu/view");
    window->click("menu/light");
    EXPECT_GT(ground(), 220);
    window->press("ctrl+q");
    ASSERT_EQ(window->process().wait(), 0);
    launch({}).until(isSharp);
    EXPECT_GT(ground(), 220);
}

TEST_F(Window, FoldingTheLessonGivesItsRoomToTheCode) {
    RunningWindow& app = launch({});
    app.click("offer/start");
    for (const int width : {1366, 1024}) {
        resize(app, width, 768);
        const auto areaIn = [](const State& now) {
            const auto box = now["landmarks"]["editor"].get<std::array<double, 4>>();
            return (box[2] - box[0]) * (box[3] - box[1]);
        };
        const double before = areaIn(app.state());
        app.click("fold-guide");
        app.until([&](const State& now) { return areaIn(now) > 1.4 * before; });
        app.click("fold-guide");
        app.pointIn("course/check");
    }
}

class SmallScreen : public Window, public testing::WithParamInterface<const char*> {};

TEST_P(SmallScreen, NothingIsCutOffAtAnyTextSize) {
    home.write("config/fbmlab/settings.json", R"({"version": 1, "lesson": "00d-variations", "step": 3})");
    RunningWindow& app = launch({"fbm", "--time", "0", "--lang", GetParam()});
    resize(app, 1024, 768);
    const auto expectWhole = [&](const std::string& landmark) {
        app.pointIn(landmark);
        const State& now = app.until("/settled", true);
        EXPECT_EQ(now["clipped"], State::array()) << "with " << landmark << " at " << now["text_scale"];
    };
    const auto visit = [&](const char* keys, const char* landmark, const char* back) {
        app.press(keys);
        expectWhole(landmark);
        app.press(back);
    };
    for (int size = 0; size <= 8; ++size) {
        expectWhole("revert");
        visit("ctrl+l", "lab/octaves", "ctrl+l");
        visit("ctrl+h", "editor", "Escape");
        visit("ctrl+shift+e", "export", "ctrl+shift+e");
        visit("ctrl+o", "file/accept", "Escape");
        visit("F1", "editor", "Escape");
        visit("F5", "present/leave", "F5");
        app.click("menu/view");
        expectWhole("menu/view-2d");
        app.press("Escape");
        app.click("tab/course");
        expectWhole("revert");
        if (size == 0)
            app.click("course/continue");
        expectWhole("course/next");
        app.click("tab/scenes");
        app.click("scene/basics");
        app.press("ctrl+equal");
    }
    EXPECT_EQ(app.state()["text_scale"], 2);
    EXPECT_EQ(app.state()["notices"].size(), 1);
}

INSTANTIATE_TEST_SUITE_P(In, SmallScreen, testing::Values("en", "zh"));
