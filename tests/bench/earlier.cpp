// The window beside that of another build, which FBMLAB_EARLIER names.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "jobs/scheduler.hpp"
#include "support/processes.hpp"

#include <print>

namespace bench {
namespace {

using support::RunningWindow;
using Figures = std::map<std::string, std::vector<double>>;

// Returns the megabytes that the window then holds.
double settle(RunningWindow& window) {
    untilIdle(window);
    rest(jobs::Scheduler::idleSeconds + 1);
    return support::megabytesOf(window.process().id());
}

void use(const support::VirtualDisplay& display, const base::Path& program, Figures& figures) {
    const support::TemporaryFolder home;
    RunningWindow window(display, home.path(), {"--time", "0"}, {}, program);
    window.focus();
    figures["memory at rest after starting, MiB"].push_back(settle(window));
    figures["idle, % of a core"].push_back(percentOfACore(window, 4));
    for (const char* scene : {"fbm", "warp", "clouds"}) {
        window.click(base::format("scene/{}", scene));
        window.moveTo(window.pointIn("tab/scenes")); // a thumbnail plays under the pointer
        untilIdle(window);
        figures[base::format("drag in {}, pictures a second", scene)].push_back(
            dragSlider(window, "control/u_gain").framesPerSecond);
        figures[base::format("debounce to picture in {}, ms", scene)].push_back(1000 * secondsForNewCode(window));
    }
    figures["memory just after that use, MiB"].push_back(support::megabytesOf(window.process().id()));
    figures["memory at rest after that use, MiB"].push_back(settle(window));
}

} // namespace

void earlier() {
    const char* const other = std::getenv("FBMLAB_EARLIER");
    if (other == nullptr) {
        reportSkipped("set FBMLAB_EARLIER to the program of an earlier release");
        return;
    }
    const support::VirtualDisplay display;
    const std::array<base::Path, 2> programs{support::fbmlabProgram(), std::filesystem::absolute(other)};
    std::array<Figures, 2> figures;
    for (int round = 0; round < 21; ++round) {
        for (std::size_t i = 0; i < programs.size(); ++i) {
            const support::TemporaryFolder home;
            figures[i]["start to first picture, ms"].push_back(
                1000 * secondsToFirstPicture(display, home.path(), programs[i]));
            rest(0.3);
            if (round % 3 == 0)
                figures[i]["start with empty caches, ms"].push_back(
                    1000 * secondsToFirstPictureWithNoCache(display, programs[i]));
        }
    }
    for (int round = 0; round < 3; ++round)
        for (std::size_t i = 0; i < programs.size(); ++i)
            use(display, programs[i], figures[i]);
    std::println("  {:<44}{:>10}{:>10}{:>10}", "", "this", "earlier", "ratio");
    for (const auto& [name, values] : figures[0]) {
        const double now = median(values);
        const double then = median(figures[1].at(name));
        std::println("  {:<44}{:>10.1f}{:>10.1f}{:>10}", name, now, then,
                     then > 0 ? base::format("{:.2f}", now / then) : "-");
    }
}

} // namespace bench
