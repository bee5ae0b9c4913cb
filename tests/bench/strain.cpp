// The window while a shader is far too slow to draw, or to compile.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "sketch/scenes.hpp"
#include "support/program.hpp"
#include "support/running_window.hpp"

#include <random>
#include <thread>

namespace bench {
namespace {

using support::clockNow;
using support::RunningWindow;
using support::State;

std::string sketchWith(std::string_view work) {
    return base::format("uniform float u_level; //! slider[0, 0.5, 1]\nuniform vec2 u_resolution;\nvoid main() {{\n"
                        "    vec2 p = gl_FragCoord.xy / u_resolution + u_level + 0.{};\n{}"
                        "    gl_FragColor = vec4(fract(p), 0.0, 1.0);\n}}\n",
                        std::random_device()() % 1000000, work);
}

void underLoad(const support::VirtualDisplay& display, const std::string& work, bool slowToCompile) {
    const support::TemporaryFolder home;
    const base::Path file = home.write("a.frag", sketchWith(""));
    RunningWindow window(display, home.path(), {file});
    window.focus();
    window.until("/thumbnails", sketch::scenes().size());
    const auto strain = [&] {
        save(window, file, sketchWith(work));
        if (!slowToCompile)
            window.until(support::isCurrent);
        std::this_thread::sleep_for(std::chrono::milliseconds(slowToCompile ? 300 : 1500));
    };
    const double began = save(window, file, sketchWith(work));
    const State first = window.until(support::isCurrent);
    if (slowToCompile)
        report("a shader that compiles in", first["clock"].get<double>() - began, "s");
    else
        report("a shader whose frame takes", window.until(support::isSharp)["picture"]["seconds"], "s");

    strain();
    std::vector<double> drags;
    std::vector<double> keys;
    const glm::ivec2 knob = window.pointIn("control/u_level");
    window.moveTo(knob);
    window.xdotool({"mousedown", "1"});
    for (int step = 1; step <= 8; ++step) {
        drags.push_back(secondsToAnswer(
            window, {"mousemove", std::to_string(knob.x + step * 6), std::to_string(knob.y)}, "values"));
        std::this_thread::sleep_for(std::chrono::milliseconds(slowToCompile ? 20 : 200));
    }
    window.xdotool({"mouseup", "1"});
    window.press("ctrl+e");
    strain();
    for (int step = 0; step < 8; ++step) {
        keys.push_back(secondsToAnswer(window, {"key", "--delay", "0", step % 2 == 0 ? "space" : "BackSpace"}, "text"));
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    report("  a slider answers, worst of 8", std::ranges::max(drags) * 1000, "ms", atMost(100));
    report("  a key answers, worst of 8", std::ranges::max(keys) * 1000, "ms", atMost(100));

    strain();
    const double fixed = save(window, file, sketchWith(""));
    report("  a fix takes over", window.until(support::isCurrent)["clock"].get<double>() - fixed, "s", atMost(1));
    window.click("reset-values"); // or it would ask about saving them
    strain();
    const double asked = clockNow();
    window.send({"key", "ctrl+q"});
    window.process().wait();
    report("  quitting", clockNow() - asked, "s", atMost(1));
}

void outsideSaves(const support::VirtualDisplay& display) {
    const support::TemporaryFolder home;
    const base::Path file = home.write("a.frag", sketchWith(""));
    RunningWindow window(display, home.path(), {file});
    window.until("/thumbnails", sketch::scenes().size());
    std::vector<double> waits;
    for (int round = 0; round < 8; ++round) {
        const State compiles = window.state()["compiles"];
        const double saved = save(window, file, sketchWith(""));
        waits.push_back(
            window.until([&](const State& now) { return now["compiles"] != compiles; })["clock"].get<double>() - saved);
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
    }
    report("an outside save starts compiling, worst of 8", std::ranges::max(waits) * 1000, "ms", atMost(100));
}

} // namespace

void strain() {
    const support::VirtualDisplay display;
    outsideSaves(display);
    underLoad(display, "    for (int i = 0; i < 14000; i++) p = sin(p.yx * 1.7 + float(i)) + 0.1 * p;\n", false);
    std::string unrolled;
    for (int line = 0; line < 700; ++line)
        unrolled += base::format("    p = sin(p.yx * 1.{} + p);\n", line);
    underLoad(display, unrolled, true);
}

} // namespace bench
