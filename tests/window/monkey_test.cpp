// Random use of the real window. MONKEY_ACTIONS and MONKEY_SEED make it longer or different: see docs/testing.md.
#include "support/processes.hpp"
#include "window/fixture.hpp"

#include <cstdlib>
#include <iostream>
#include <random>

namespace {

using Words = std::vector<std::string>;

int setting(const char* name, int otherwise) {
    const char* given = std::getenv(name);
    return given == nullptr ? otherwise : std::stoi(given);
}

// It never types where a path is wanted, so that every file it writes is in its own folder.
class Monkey {
public:
    Monkey(RunningWindow& window, base::Path folder, int seed)
        : window_(window), folder_(std::move(folder)), random_(seed) {}

    // Returns how many actions it took. Only the last of them can open a dialog.
    int act() {
        const State landmarks = window_.state()["landmarks"];
        if (landmarks.contains("file/name")) {
            answerFileDialog();
            return 1;
        }
        Words command;
        const int quickOnes = landmarks.contains("export/close") ? 0 : below(14);
        for (int i = 0; i < quickOnes; ++i)
            append(command, quickAction(landmarks));
        append(command, below(4) == 0 ? Words{"key", oneOf(shortcuts_)} : pointerAction(landmarks));
        last = base::join(command, " ");
        window_.xdotool(command);
        return quickOnes + 1;
    }

    std::string last;

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    const std::string& oneOf(const Words& words) { return words[below(words.size())]; }
    static void append(Words& command, const Words& more) { command.insert(command.end(), more.begin(), more.end()); }

    void answerFileDialog() {
        if (window_.state()["landmarks"].contains("answer/cancel"))
            return window_.press("Escape");
        if (below(3) == 0 || std::exchange(hasTriedName_, true)) {
            hasTriedName_ = false;
            return window_.press("Escape");
        }
        window_.fill("file/name", (folder_ / base::format("{}.frag", below(3))).string());
    }

    Words pointAt(const State& box) {
        const auto along = [&](int axis) {
            return std::to_string(static_cast<int>(
                std::lerp(box[axis].get<double>(), box[axis + 2].get<double>(), (below(90) + 5) / 100.0)));
        };
        return {"mousemove", "--window", window_.windowId(), along(0), along(1)};
    }

    Words quickAction(const State& landmarks) {
        if (below(5) > 0 || !landmarks.contains("picture"))
            return {"key", "--delay", "2", oneOf(keys_)};
        Words wheel = pointAt(landmarks[below(2) == 0 && landmarks.contains("editor") ? "editor" : "picture"]);
        append(wheel, {"click", "--delay", "0", below(2) == 0 ? "4" : "5"});
        return wheel;
    }

    Words pointerAction(const State& landmarks) {
        // A kind first, so that a long list of scenes or steps does not crowd out a lone button.
        std::map<std::string, Words> kinds;
        for (const auto& [name, box] : landmarks.items())
            if (name != "menu/quit" && name != "export/file")
                kinds[name.substr(0, name.find('/'))].push_back(name);
        const bool isAsked = kinds.contains("answer") && below(4) > 0;
        const Words& names = isAsked ? kinds["answer"] : std::next(kinds.begin(), below(kinds.size()))->second;
        Words command = pointAt(landmarks[oneOf(names)]);
        if (below(5) > 0) {
            append(command, {"click", "--delay", "0", "1"});
            return command;
        }
        const std::string button = below(4) == 0 ? "3" : "1";
        append(command,
               {"mousedown", button, "sleep", "0.02", "mousemove_relative", "--", std::to_string(below(160) - 80),
                std::to_string(below(80) - 40), "sleep", "0.02", "mouseup", button});
        return command;
    }

    RunningWindow& window_;
    base::Path folder_;
    std::mt19937 random_;
    bool hasTriedName_ = false;
    const Words keys_{"a",          "x",
                      "1",          "7",
                      "period",     "space",
                      "semicolon",  "parenleft",
                      "braceright", "slash",
                      "asterisk",   "numbersign",
                      "Return",     "BackSpace",
                      "Delete",     "Left",
                      "Right",      "Up",
                      "Down",       "Home",
                      "End",        "Next",
                      "shift+Down", "shift+End",
                      "ctrl+Right", "ctrl+BackSpace",
                      "ctrl+a",     "ctrl+c",
                      "ctrl+x",     "ctrl+v",
                      "ctrl+d",     "ctrl+slash",
                      "ctrl+z",     "ctrl+z",
                      "ctrl+z",     "ctrl+y",
                      "ctrl+r",     "ctrl+r",
                      "ctrl+e",     "ctrl+Return",
                      "F3",         "Tab",
                      "ctrl+i",     "ctrl+j",
                      "ctrl+k",     "ctrl+shift+k",
                      "alt+z",      "m",
                      "i",          "Escape"};
    const Words shortcuts_{"ctrl+r", "ctrl+r",       "ctrl+p",     "ctrl+0",     "ctrl+1", "ctrl+2", "ctrl+3",
                           "ctrl+b", "ctrl+l",       "ctrl+f",     "ctrl+n",     "ctrl+w", "ctrl+w", "ctrl+s",
                           "ctrl+o", "ctrl+shift+e", "ctrl+equal", "ctrl+minus", "ctrl+h", "ctrl+g", "ctrl+u",
                           "ctrl+i", "ctrl+minus",   "F1",         "F11",        "F12",    "Escape", "Escape"};
};

} // namespace

TEST_F(Window, SurvivesAMonkey) {
    const int actions = setting("MONKEY_ACTIONS", 400);
    RunningWindow& app = launch({}, {"HOME=" + home.path().string()});
    Monkey monkey(app, home.path(), setting("MONKEY_SEED", 1));
    std::array<double, 10> peaks{};
    for (int done = 0; done < actions;) {
        double& peak = peaks[peaks.size() * done / actions];
        const bool startsTenth = peak == 0;
        peak = std::max(peak, support::megabytesOf(app.process().id()));
        if (startsTenth)
            std::cout << done << " actions, " << peak << " MB" << std::endl; // NOLINT(performance-avoid-endl)
        done += monkey.act();
        const std::string notices = app.state()["notices"].dump();
        ASSERT_FALSE(notices.contains("made a mistake") || notices.contains("fbmlab 出错了"))
            << notices << " after " << monkey.last;
        ASSERT_TRUE(support::isRunning(app.process().id()))
            << "it ended after " << monkey.last << ": " << app.process().output();
    }
    EXPECT_EQ(app.process().output(), "");
    std::cout << "Peak MB in each tenth: " << testing::PrintToString(peaks) << '\n';
    // Caches take some thousands of actions to fill.
    if (actions < 10000)
        return;
    EXPECT_LT(std::ranges::max(std::span(peaks).last(4)), 1.15 * std::ranges::max(std::span(peaks).first(6)));
}
