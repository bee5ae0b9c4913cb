// Keyboards, input methods and desktops outside the US.
#include "platform/keys.hpp"
#include "window/fixture.hpp"

#include <csignal>
#include <regex>
#include <thread>

namespace {

// X's key codes, which name a key by its place.
constexpr const char* ctrl = "37";
constexpr const char* shift = "50";
constexpr const char* capsLock = "66";

class Typing : public Window {
protected:
    support::Outcome onDisplay(std::vector<std::string> command) {
        command.insert(command.begin(), {"env", "DISPLAY=" + display.name()});
        return support::runProgram(command);
    }

    void useLayout(std::vector<std::string> options) {
        options.insert(options.begin(), "setxkbmap");
        ASSERT_EQ(onDisplay(options).status, 0);
    }

    // Holds the keys down in order, and lets go in reverse.
    void chord(const std::vector<std::string>& codes) {
        std::vector<std::string> command;
        for (const std::string& code : codes)
            command.insert(command.end(), {"keydown", code});
        for (auto code = codes.rbegin(); code != codes.rend(); ++code)
            command.insert(command.end(), {"keyup", *code});
        window->xdotool(command);
    }
};

class Pinyin : public Typing {
protected:
    void SetUp() override {
        home.write(
            "im/fcitx5/profile",
            "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n[Groups/0/Items/0]\nName=keyboard-us\n"
            "[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=Default\n");
        home.write("im/fcitx5/conf/pinyin.conf", "FirstRun=False\n");
        const std::string folder = home / "im";
        fcitx_.emplace(std::vector<std::string>{
            "env", "-u", "WAYLAND_DISPLAY", "DISPLAY=" + display.name(), "LC_ALL=C.UTF-8", "HOME=" + folder,
            "XDG_CONFIG_HOME=" + folder, "XDG_DATA_HOME=" + folder, "XMODIFIERS=@im=fcitx", "fcitx5", "--disable=all",
            "--enable=xcb,xim,keyboard,pinyin,punctuation,classicui"});
        for (int attempt = 0; attempt < 600 && !onDisplay({"xprop", "-root", "XIM_SERVERS"}).output.contains("fcitx");
             ++attempt)
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }

    RunningWindow& start(std::vector<std::string> environment = {}) {
        environment.insert(environment.end(), {"LC_ALL=C.UTF-8", "XMODIFIERS=@im=fcitx"});
        launch({home.write("a.frag", plainSketch)}, environment).press("ctrl+e");
        window->type("// abc");
        untilFirstLineStarts("// abcuniform");
        while (!switchesToPinyin()) {
            window->press("BackSpace");
            untilFirstLineStarts("// abcuniform");
        }
        window->press("Escape");
        return *window;
    }

    // The window connects in the background, and until then a letter goes straight into the code.
    bool switchesToPinyin() {
        window->press("ctrl+space");
        window->type("n");
        bool isComposing = false;
        window->until([&](const State& now) {
            isComposing = onDisplay({"xwininfo", "-name", "Fcitx5 Input Window"}).output.contains("IsViewable");
            return isComposing || now["text"].get<std::string>().starts_with("// abcn");
        });
        return isComposing;
    }

    void untilFirstLineStarts(const std::string& start) {
        window->until([&](const State& now) { return now["text"].get<std::string>().starts_with(start); });
    }

    std::optional<platform::ChildProcess> fcitx_;
};

} // namespace

TEST_F(Pinyin, KeysThatTheInputMethodTakesLeaveTheCodeAlone) {
    RunningWindow& app = start();
    app.type("nihaoxx");
    app.xdotool({"key", "BackSpace", "BackSpace", "space"});
    untilFirstLineStarts("// abc你好uniform");
    app.type("shan");
    app.xdotool({"key", "Left", "Right", "BackSpace", "BackSpace", "BackSpace", "BackSpace"});
    app.type("hai");
    app.xdotool({"key", "Escape", "BackSpace", "Return"});
    untilFirstLineStarts("// abc你\nuniform");
    app.press("ctrl+s");
    untilNotice("Saved");
}

TEST_F(Pinyin, TheCandidatesAppearAtTheCaret) {
    RunningWindow& app = start();
    app.type("ni");
    const glm::ivec2 caret = app.pointIn("caret", {0, 1});
    app.until([&](const State&) {
        const std::string about = onDisplay({"xwininfo", "-name", "Fcitx5 Input Window"}).output;
        std::smatch place;
        return about.contains("IsViewable") &&
               std::regex_search(about, place, std::regex(R"(Corners: +\+(\d+)\+(\d+))")) &&
               std::abs(std::stoi(place[1]) - caret.x) < 40 && std::abs(std::stoi(place[2]) - caret.y) < 40;
    });
}

TEST_F(Pinyin, AWaylandDesktopGetsItThroughX) {
    start({"WAYLAND_DISPLAY=wayland-9"}).type("shan ");
    untilFirstLineStarts("// abc山uniform");
}

TEST_F(Pinyin, TypingGoesOnWhenTheInputMethodDies) {
    RunningWindow& app = start();
    kill(fcitx_->id(), SIGKILL);
    fcitx_->wait();
    app.press("Right");
    app.press("Home");
    app.type("de");
    untilFirstLineStarts("de// abc");
}

TEST_F(Pinyin, TypingGoesOnWhenTheInputMethodDiesOwingAnAnswer) {
    RunningWindow& app = start();
    // The first line is now a comment, and the list of errors that brings would take the click.
    app.until([](const State& now) { return !now["diagnostics"].empty(); });
    kill(fcitx_->id(), SIGSTOP);
    app.click("editor", {0.5, 0.9}); // it is told where the caret went
    kill(fcitx_->id(), SIGKILL);
    fcitx_->wait();
    app.type("de");
    app.until([](const State& now) { return now["text"].get<std::string>().ends_with("}\nde"); });
}

TEST_F(Typing, CtrlSlashCommentsOnEveryLayout) {
    for (const auto& [layout, keys] :
         std::initializer_list<std::pair<const char*, std::vector<std::string>>>{{"de", {ctrl, shift, "16"}},
                                                                                 {"fr", {ctrl, shift, "60"}},
                                                                                 {"ru", {ctrl, "61"}},
                                                                                 {"ru", {ctrl, shift, "51"}},
                                                                                 {"us", {ctrl, "61"}}}) {
        useLayout({layout});
        std::filesystem::remove_all(home / "state");
        edit();
        chord({ctrl, "26"}); // E
        chord(keys);
        EXPECT_THAT(text(), testing::StartsWith("// uniform")) << layout;
        window.reset();
    }
}

TEST_F(Typing, GermanPlusAndZAreWhereTheKeysSay) {
    useLayout({"de"});
    edit();
    chord({ctrl, "35"});
    EXPECT_EQ(window->state()["text_scale"], 1.125);
    chord({ctrl, "61"});
    EXPECT_EQ(window->state()["text_scale"], 1);
    chord({ctrl, "26"});
    chord({"108", "16"}); // AltGr+7
    EXPECT_THAT(text(), testing::StartsWith("{"));
    chord({ctrl, "29"});
    EXPECT_EQ(text(), plainSketch);
}

TEST_F(Typing, CapsLockCanBeCtrl) {
    useLayout({"us", "-option", "ctrl:nocaps"});
    edit();
    chord({capsLock, "26"});
    chord({capsLock, "38"}); // A
    EXPECT_EQ(window->state()["selected"], plainSketch);
    chord({"53"});
    EXPECT_EQ(text(), "x");
}

TEST_F(Typing, TheKeypadMovesWithoutNumLockAndTypesWithIt) {
    edit().press("ctrl+e");
    for (const char* key : {"88", "85", "91", "77", "85", "77"}) // down, right, delete, NumLock, 6
        chord({key});
    EXPECT_THAT(text(), HasSubstr("\nv6id main"));
}

TEST(Keys, PunctuationOnALettersPlaceIsNoShortcut) {
    constexpr int control = 2;
    EXPECT_EQ(platform::meaningOf({'W', control}, ',', ',').key, -1);
    EXPECT_EQ(platform::meaningOf({'W', control}, U'ц', U'ц').key, 'W');
    EXPECT_EQ(platform::meaningOf({'1', control}, '&', '&').key, '1');
}

TEST_F(Window, OnWaylandAtDoubleScaleTheFirstWindowFitsTheScreen) {
    std::filesystem::permissions(home.path(), std::filesystem::perms::owner_all);
    const std::string sockets = "XDG_RUNTIME_DIR=" + home.path().string();
    const platform::ChildProcess weston({"env", sockets, "weston", "--backend=headless-backend.so", "--no-config",
                                         "--socket=test", "--width=1280", "--height=720", "--scale=2"});
    for (int attempt = 0; attempt < 600 && !base::fileExists(home / "test"); ++attempt)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    window.emplace(display, home.path(), std::vector<std::string>{"noise"},
                   std::vector<std::string>{sockets, "WAYLAND_DISPLAY=test", "DISPLAY="});
    const glm::ivec2 corner = window->pointIn("editor", {1, 1});
    EXPECT_THAT(corner.x, testing::AllOf(testing::Gt(1000), testing::Le(1280)));
    EXPECT_THAT(corner.y, testing::AllOf(testing::Gt(500), testing::Le(720)));
}
