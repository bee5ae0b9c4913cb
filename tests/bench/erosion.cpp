#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "support/program.hpp"

namespace bench {
namespace {

void inTheWindow() {
    const support::VirtualDisplay display;
    const support::TemporaryFolder home;
    support::RunningWindow window(display, home.path(), {"mountains"});
    window.focus();
    std::vector<double> firsts;
    std::vector<double> sharps;
    for (const double along : {0.2, 0.7, 0.4, 0.9, 0.3}) {
        untilIdle(window);
        window.moveTo(window.pointIn("control/erosion.age", {along, 0.5}));
        const support::State before = window.state()["values"];
        const double clicked = support::clockNow();
        window.send({"click", "1"});
        window.until([&](const support::State& now) { return now["values"] != before; });
        firsts.push_back(window.until(support::isCurrent)["clock"].get<double>() - clicked);
        sharps.push_back(window.until(support::isSharp)["clock"].get<double>() - clicked);
    }
    report("a click on Age to the first picture", median(firsts), "s", atMost(0.5));
    report("the same, to the finished one", median(sharps), "s");
    report("dragging Age", dragSlider(window, "control/erosion.age").framesPerSecond, "/s");
}

} // namespace

void erosion() {
    const support::TemporaryFolder folder;
    const auto landOf = [&](const char* size) {
        return fbmlab({"render", "mountains", "--size", size, "--map", "height", "-o", folder / "out.png"});
    };
    const Cost small = interleave({landOf("1025x1025")}, 3)[0];
    report("1025x1025", small.seconds, "s", atMost(5));
    const Cost large = landOf("4097x4097")();
    report("4097x4097, run once", large.seconds, "s", atMost(90));
    report("its peak memory", large.peakMiB, "MiB", atMost(2048));
    report("time for sixteen times the pixels", large.seconds / small.seconds, "x");
    inTheWindow();
}

} // namespace bench
