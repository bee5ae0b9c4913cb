#include "bench/driving.hpp"

#include "sketch/scenes.hpp"
#include "support/processes.hpp"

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
    window.until(
        [](const State& now) { return support::isSharp(now) && now["thumbnails"] == sketch::scenes().size(); });
    while (true) {
        const double before = cpuSecondsOf(window.process().id());
        rest(0.4);
        if (cpuSecondsOf(window.process().id()) < before + 0.005)
            break;
    }
    window.state();
}

Drag dragSlider(RunningWindow& window, const std::string& slider) {
    const glm::ivec2 start = window.pointIn(slider, {0.3, 0.5});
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

} // namespace bench
