// The real window, 1440x900 under Xvfb.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "sketch/scenes.hpp"
#include "support/program.hpp"
#include "support/running_window.hpp"

#include <print>
#include <random>

namespace bench {
namespace {

using support::RunningWindow;
using support::State;

// Each edit is new to the driver, so that its cache cannot help.
double secondsFromDebounceToPicture(RunningWindow& window) {
    const State compiles = window.state()["compiles"];
    window.send({"type", "--delay", "4", base::format("color.r += 0.000{};", std::random_device()() % 1000000)});
    const double due = window.until([&](const State& now) { return now["compiles"] != compiles; })["began"];
    return window.until(support::isCurrent)["clock"].get<double>() - due;
}

void idle(const support::VirtualDisplay& display, const base::Path& home) {

    RunningWindow window(display, home, {"--time", "0"});
    window.focus();
    window.press("ctrl+e");
    untilIdle(window);
    report("a still picture, share of a core", percentOfACore(window, 4), "%", atMost(1, 0));
    window.press("ctrl+p");
    window.send({"windowunmap", window.windowId()});
    rest(1);
    report("a hidden window that was playing, share of a core", percentOfACore(window, 4), "%", atMost(1, 0));
}

} // namespace

void window() {
    const support::VirtualDisplay display;
    const support::TemporaryFolder home;
    const Trial start = [&] { return Cost{secondsToFirstPicture(display, home.path(), support::fbmlabProgram())}; };
    report("start to first picture, driver cache warm", interleave({start}, 7)[0].seconds, "s", atMost(0.4, 0.15));
    idle(display, home.path());

    std::println("  {:<14}{:>16}{:>16}{:>16}", "scene", "compile, ms", "drag, frames/s", "sharp after, ms");
    std::vector<double> compiles;
    std::vector<double> rates;
    std::vector<double> sharps;
    for (const sketch::Scene& scene : sketch::scenes()) {
        const support::TemporaryFolder fresh;
        RunningWindow window(display, fresh.path(), {scene.name, "--time", "0"});
        window.focus();
        untilIdle(window);
        const bool hasGain = window.state()["values"].contains("u_gain");
        const Drag drag = dragSlider(window, hasGain                 ? "control/u_gain"
                                             : scene.name == "waves" ? "control/u_frequency"
                                                                     : "control/u_scale");
        window.xdotool({"key", "ctrl+e"});
        window.xdotool({"key", "ctrl+End", "Up"});
        const Trial edit = [&] {
            untilIdle(window);
            return Cost{secondsFromDebounceToPicture(window)};
        };
        compiles.push_back(interleave({edit}, 3)[0].seconds * 1000);
        rates.push_back(drag.framesPerSecond);
        sharps.push_back(drag.secondsToSharp * 1000);
        std::println("  {:<14}{:>16.0f}{:>16.0f}{:>16.0f}", scene.name, compiles.back(), rates.back(), sharps.back());
    }
    report("debounce to new picture, median scene", median(compiles), "ms", atMost(200, 50));
    report("debounce to new picture, slowest scene", std::ranges::max(compiles), "ms", atMost(200, 50));
    report("dragging a slider, slowest scene", std::ranges::min(rates), "/s", atLeast(30, 60));
    report("sharp after letting go, slowest scene", std::ranges::max(sharps), "ms", atMost(500));
}

} // namespace bench
