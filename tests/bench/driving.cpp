#include "bench/driving.hpp"

#include "bench/harness.hpp"
#include "support/processes.hpp"

#include <random>
#include <thread>

namespace bench {

using support::clockNow;
using support::cpuSecondsOf;
using support::RunningWindow;
using support::State;

void rest(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void untilIdle(RunningWindow& window) {
    window.state();
    window.until([](const State& now) { return support::isSharp(now) && now["thumbnails"] > 0; });
    while (true) {
        const double before = cpuSecondsOf(window.process().id());
        rest(0.4);
        if (cpuSecondsOf(window.process().id()) < before + 0.005)
            break;
    }
    window.state();
}

Drag dragSlider(RunningWindow& window, const std::string& slider) {
    return dragAround(window, window.pointIn(slider, {0.3, 0.5}));
}

Drag dragAround(RunningWindow& window, glm::ivec2 start) {
    window.moveTo(start);
    std::vector<std::string> events{"mousedown", "1"};
    for (int step = 0; step < 200; ++step)
        events.insert(events.end(), {"mousemove", std::to_string(start.x + std::abs((step * 3 + 40) % 80 - 40)),
                                     std::to_string(start.y), "sleep", "0.008"});
    events.insert(events.end(), {"mouseup", "1"});
    const int first = window.state()["picture"]["serial"];
    const double began = clockNow();
    window.send(events);
    const double ended = clockNow();
    const int last = window.state()["picture"]["serial"];
    const double sharp =
        window.until([&](const State& now) { return now["clock"] > ended && support::isSharp(now); })["clock"];
    return {(last - first) / (ended - began), sharp - ended};
}

double secondsToAnswer(RunningWindow& window, const std::vector<std::string>& events, const char* key) {
    const State before = window.state()[key];
    const double began = clockNow();
    window.send(events);
    return window.until([&](const State& now) { return now[key] != before; })["clock"].get<double>() - began;
}

double secondsFromDebounceToPicture(RunningWindow& window, const std::function<void()>& edit) {
    const State compiles = window.state()["compiles"];
    edit();
    const double due = window.until([&](const State& now) { return now["compiles"] != compiles; })["began"];
    return window.until(support::isCurrent)["clock"].get<double>() - due;
}

double secondsForNewCode(RunningWindow& window) {
    window.xdotool({"key", "ctrl+e"});
    // To the last brace of the first pass, which is the one that the editor shows.
    const std::string text = window.state()["text"];
    const std::size_t image = text.find("\n//! pass \"Image\"");
    const auto line = std::ranges::count(text.substr(0, text.rfind("\n}", image)), '\n') + 2;
    window.xdotool({"key", "ctrl+End"});
    while (window.until("/settled", true)["caret_line"] > line)
        window.press("Up");
    const char* output = image == std::string::npos ? "color" : "wayBack";
    const Trial trial = [&] {
        untilIdle(window);
        return Cost{secondsFromDebounceToPicture(window, [&] {
            window.send(
                {"type", "--delay", "4", base::format("{}.r += 0.000{};", output, std::random_device()() % 1000000)});
        })};
    };
    return interleave({trial}, 3)[0].seconds;
}

double save(RunningWindow& window, const base::Path& file, const std::string& text) {
    window.state();
    const double began = clockNow();
    std::ofstream(file) << text;
    window.until("/text", text);
    return began;
}

double percentOfACore(RunningWindow& window, double seconds) {
    const double before = cpuSecondsOf(window.process().id());
    rest(seconds);
    return (cpuSecondsOf(window.process().id()) - before) / seconds * 100;
}

double secondsToFirstPicture(const support::VirtualDisplay& display, const base::Path& home,
                             const base::Path& program) {
    const double began = clockNow();
    RunningWindow window(display, home, {}, {}, program);
    return window.until([](const State& now) { return now["picture"]["serial"] > 0; })["clock"].get<double>() - began;
}

double secondsToFirstPictureWithNoCache(const support::VirtualDisplay& display, const base::Path& program) {
    const support::TemporaryFolder home;
    const double began = clockNow();
    RunningWindow window(display, home.path(), {}, {"MESA_SHADER_CACHE_DIR=" + (home / "shaders").string()}, program);
    return window.until([](const State& now) { return now["picture"]["serial"] > 0; })["clock"].get<double>() - began;
}

} // namespace bench
