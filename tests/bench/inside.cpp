// Looking inside the fbm scene, against editing it.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "support/program.hpp"

#include <random>

namespace bench {

void inside() {
    using support::State;
    const support::VirtualDisplay display;
    const support::TemporaryFolder home;
    support::RunningWindow window(display, home.path(), {"fbm", "--time", "0"});
    window.focus();
    const auto goTo = [&](const char* line) {
        window.press("ctrl+g");
        window.type(std::string(line) + "\n");
    };
    // From the frame that asks to the one that shows. Each text is new to the driver, so that its cache cannot help.
    const auto secondsUntilCurrent = [&](const support::Condition& isAsked) {
        const double asked = window.until(isAsked)["began"];
        return Cost{window.until(support::isCurrent)["clock"].get<double>() - asked};
    };
    const Trial edit = [&] {
        window.press("Escape");
        goTo("38");
        untilIdle(window);
        const State compiles = window.state()["compiles"];
        window.send({"type", "--delay", "4", base::format("p.x += 0.000{};", std::random_device()() % 1000000)});
        return secondsUntilCurrent([&](const State& now) { return now["compiles"] != compiles; });
    };
    const Trial variable = [&] {
        goTo("43");
        untilIdle(window);
        window.send({"key", "ctrl+i"});
        return secondsUntilCurrent([](const State& now) { return !support::isCurrent(now); });
    };
    const Trial turn = [&] {
        untilIdle(window);
        window.moveTo(window.pointIn("turn/2"));
        window.send({"click", "1"});
        return secondsUntilCurrent([](const State& now) { return !support::isCurrent(now); });
    };
    const auto costs = interleave({edit, variable, turn}, 5);
    report("an edit, from the debounce to its picture", costs[0].seconds * 1000, "ms");
    // An edit compiles during its debounce, so only the times from the key compare.
    const double fromKey = costs[0].seconds + 0.3;
    report("a new variable over an edit, each from its key", costs[1].seconds / fromKey, "x", atMost(1));
    report("a new turn over an edit, likewise", costs[2].seconds / fromKey, "x");
}

} // namespace bench
