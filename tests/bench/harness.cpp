#include "bench/harness.hpp"

#include "base/failure.hpp"
#include "platform/process.hpp"
#include "support/processes.hpp"
#include "support/program.hpp"

#include <algorithm>
#include <chrono>
#include <print>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace bench {
namespace {

double cpuSecondsOf(const rusage& usage) {
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

Cost clocks() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return {std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(),
            cpuSecondsOf(usage)};
}

Cost runToItsEnd(const std::vector<std::string>& command) {
    const Cost start = clocks();
    platform::ChildProcess child(command);
    // The system call, unlike its wrapper, tells what a child used and leaves it to be waited for. Its peak is that of
    // the largest process, so the sum of them all is sampled.
    double peak = 0;
    Cost end;
    siginfo_t ended{};
    rusage usage{};
    {
        const std::jthread sampler([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(50)))
                peak = std::max(peak, support::megabytesOf(child.id()));
        });
        syscall(SYS_waitid, P_PID, child.id(), &ended, WEXITED | WNOWAIT, &usage);
        end = clocks();
    }
    const Cost cost{end.seconds - start.seconds, cpuSecondsOf(usage),
                    std::max(peak, static_cast<double>(usage.ru_maxrss) / 1024)};
    if (const int status = child.wait(); status != 0)
        base::fail("{} exited with {}: {}", base::join(command, " "), status, child.output());
    return cost;
}

} // namespace

Trial timed(std::function<void()> work) {
    return [work = std::move(work)] {
        const Cost start = clocks();
        work();
        const Cost end = clocks();
        return Cost{end.seconds - start.seconds, end.cpuSeconds - start.cpuSeconds};
    };
}

Trial program(std::vector<std::string> command) {
    return [command = std::move(command)] { return runToItsEnd(command); };
}

Trial fbmlab(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), support::fbmlabProgram());
    return program(arguments);
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

std::vector<Cost> interleave(const std::vector<Trial>& trials, int rounds) {
    std::vector<std::vector<Cost>> costs(trials.size());
    for (int round = 0; round <= rounds; ++round)
        for (std::size_t i = 0; i < trials.size(); ++i)
            costs[i].push_back(trials[i]());
    std::vector<Cost> medians;
    for (const std::vector<Cost>& runs : costs) {
        const auto medianOf = [&](double Cost::* part) {
            std::vector<double> values;
            std::ranges::transform(runs.begin() + 1, runs.end(), std::back_inserter(values), part);
            return median(values);
        };
        medians.push_back({medianOf(&Cost::seconds), medianOf(&Cost::cpuSeconds), medianOf(&Cost::peakMiB)});
    }
    return medians;
}

Target atLeast(double must, std::optional<double> aim) {
    return {Target::Bound::AtLeast, must, aim};
}

Target atMost(double must, std::optional<double> aim) {
    return {Target::Bound::AtMost, must, aim};
}

void report(std::string_view what, const Cost& cost) {
    std::println("  {:<52}{:>9.1f} ms   CPU {:.1f} ms{}", what, cost.seconds * 1000, cost.cpuSeconds * 1000,
                 cost.peakMiB > 0 ? base::format(", peak {:.0f} MiB", cost.peakMiB) : "");
}

void report(std::string_view what, double value, std::string_view unit, const std::optional<Target>& target) {
    std::string verdict;
    if (target) {
        const bool upwards = target->bound == Target::Bound::AtLeast;
        const bool met = upwards ? value >= target->must : value <= target->must;
        verdict = base::format("{}: at {} {}{}", met ? "met" : "MISSED", upwards ? "least" : "most", target->must,
                               target->aim ? base::format(", aim {}", *target->aim) : "");
    }
    std::println("  {}", base::trim(base::format("{:<52}{:>9.2f} {:<4} {}", what, value, unit, verdict)));
}

void reportSkipped(std::string_view why) {
    std::println("  skipped: {}", why);
}

base::Path baseline(std::string_view name) {
    return support::projectRoot() / "tests/bench/baseline" / base::format("{}.frag", name);
}

} // namespace bench
