// The window when a worker is slow, crashes or is killed.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "support/hard_sketches.hpp"
#include "support/processes.hpp"

#include <csignal>
#include <random>

namespace bench {
namespace {

using support::clockNow;
using support::RunningWindow;
using support::State;

std::string trivialSketch() {
    return base::format("void main() {{ gl_FragColor = vec4(0.{}); }}\n", std::random_device()() % 1000000);
}

double secondsUntil(RunningWindow& window, double began, const support::Condition& condition) {
    return window.until(condition)["clock"].get<double>() - began;
}

// Keys that move the caret, one after another for as long as the trouble lasts.
double worstAnswer(RunningWindow& window, const support::Condition& isOver) {
    double worst = 0;
    do {
        const bool isAtTop = window.state()["caret_line"] == 1;
        worst =
            std::max(worst, secondsToAnswer(window, {"key", "--delay", "0", isAtTop ? "Down" : "Up"}, "caret_line"));
        rest(0.03);
    } while (!isOver(window.state()));
    return worst * 1000;
}

void dearLoop(RunningWindow& window, const base::Path& file) {
    save(window, file, support::dearLoop());
    untilIdle(window);
    window.moveTo(window.pointIn("control/u_n", {0.97, 0.5}));
    const double began = clockNow();
    const double click = secondsToAnswer(window, {"mousedown", "1", "mouseup", "1"}, "values") * 1000;
    const double coarse = secondsUntil(window, began, support::isCurrent);
    window.press("ctrl+e");
    report("a click from 1 loop turn to 6000 answers in", click, "ms", atMost(100));
    report("  its first picture", coarse, "s");
    report("  the worst key until it is sharp", worstAnswer(window, support::isSharp), "ms", atMost(100));
}

void slowCompiles(RunningWindow& window, const base::Path& file) {
    for (const int saves : {4, 20}) {
        for (int count = 0; count < saves; ++count) {
            save(window, file, support::endlessCompile());
            rest(0.35);
        }
        const double began = save(window, file, trivialSketch());
        report(base::format("a picture after {} endless compiles", saves),
               secondsUntil(window, began, support::isCurrent), "s", atMost(1));
    }
}

void largeTexture(RunningWindow& window, const base::Path& file) {
    fbmlab({"render", "warp", "--size", "8192x8192", "-o", file.parent_path() / "large.png"})();
    const std::string start = "uniform sampler2D u_tex; //! texture[\"large.png\"]\n";
    for (const char* when : {"an 8192x8192 texture is on screen after", "and after an edit"}) {
        const double began = save(window, file,
                                  start + base::replaceAll(trivialSketch(), "vec4(",
                                                           "texture(u_tex, gl_FragCoord.xy / 900.0) + 0.001 * vec4("));
        const double worst = worstAnswer(window, support::isCurrent);
        report(when, clockNow() - began, "s");
        report("  the worst key meanwhile", worst, "ms", atMost(100));
        untilIdle(window);
    }
}

void losses(RunningWindow& window, const base::Path& file) {
    const double crashed = save(window, file, support::crashingSketch());
    report("a crash of the driver is told after",
           secondsUntil(window, crashed, [](const State& now) { return now["picture"]["status"] == "crashed"; }), "s");
    save(window, file, trivialSketch());
    untilIdle(window);
    for (const int worker : support::workersOf(window.process().id()))
        kill(worker, SIGKILL);
    const double killed = save(window, file, trivialSketch());
    report("a new picture after every worker is killed", secondsUntil(window, killed, support::isCurrent), "s",
           atMost(1));

    save(window, file, support::endlessCompile());
    rest(0.5);
    const std::vector<int> workers = support::workersOf(window.process().id());
    const double began = clockNow();
    kill(window.process().id(), SIGKILL);
    while (std::ranges::any_of(workers, support::isRunning))
        rest(0.005);
    report("the last worker ends after kill -9 of the window", clockNow() - began, "s", atMost(1));
}

} // namespace

void trouble() {
    const support::VirtualDisplay display;
    const support::TemporaryFolder home;
    const base::Path file = home.write("a.frag", trivialSketch());
    RunningWindow window(display, home.path(), {file});
    window.focus();
    untilIdle(window);
    for (const auto trial : {dearLoop, slowCompiles, largeTexture, losses})
        trial(window, file);
}

} // namespace bench
