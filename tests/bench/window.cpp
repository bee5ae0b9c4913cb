// The real window, 1440x900 under Xvfb.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "sketch/scenes.hpp"
#include "support/program.hpp"
#include "support/running_window.hpp"

#include <print>

namespace bench {
namespace {

using support::RunningWindow;
using support::State;

void numbers(const support::VirtualDisplay& display) {
    const support::TemporaryFolder home;
    RunningWindow window(display, home.path(), {"fbm", "--time", "0"});
    window.focus();
    untilIdle(window);
    window.xdotool({"key", "ctrl+e"});
    window.xdotool({"key", "ctrl+End", "Up", "Up", "Up", "Up", "Up", "End"});
    const auto editing = [&](const std::function<void()>& edit) -> Trial {
        return [&window, edit] {
            untilIdle(window);
            return Cost{secondsFromDebounceToPicture(window, edit)};
        };
    };
    const auto typeComment = [&] { window.send({"type", "--delay", "4", "/* a */"}); };
    report("debounce to picture, a comment", interleave({editing(typeComment)}, 5)[0].seconds * 1000, "ms");
    // Into the 0.85 of `stretch(0.15, 0.85, field);`
    window.xdotool({"key", "Home", "key", "--repeat", "30", "Right"});
    const auto typeDigit = [&] { window.send({"key", "1"}); };
    report("the same, a number, from its second edit", interleave({editing(typeDigit)}, 5)[0].seconds * 1000, "ms");
    window.xdotool({"key", "Home", "key", "--repeat", "23", "Right"});
    untilIdle(window);
    const glm::ivec2 number = window.pointIn("caret");
    window.xdotool({"keydown", "alt"});
    report("Alt+drag on another number, its compile included", dragAround(window, number).framesPerSecond, "/s",
           atLeast(30, 60));
    window.xdotool({"keyup", "alt"});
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
    report("start to first picture, driver cache warm", interleave({start}, 7)[0].seconds, "s", atMost(0.2, 0.1));
    const Trial coldStart = [&] { return Cost{secondsToFirstPictureWithNoCache(display, support::fbmlabProgram())}; };
    report("the same, with every cache empty", interleave({coldStart}, 7)[0].seconds, "s", atMost(0.5));
    numbers(display);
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
        compiles.push_back(secondsForNewCode(window) * 1000);
        rates.push_back(drag.framesPerSecond);
        sharps.push_back(drag.secondsToSharp * 1000);
        std::println("  {:<14}{:>16.0f}{:>16.0f}{:>16.0f}", scene.name, compiles.back(), rates.back(), sharps.back());
    }
    report("debounce to new picture, median scene", median(compiles), "ms", atMost(120, 50));
    report("debounce to new picture, slowest scene", std::ranges::max(compiles), "ms", atMost(200, 100));
    report("dragging a slider, slowest scene", std::ranges::min(rates), "/s", atLeast(30, 60));
    report("sharp after letting go, slowest scene", std::ranges::max(sharps), "ms", atMost(500));
}

} // namespace bench
