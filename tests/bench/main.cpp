#include "base/text.hpp"
#include "bench/groups.hpp"
#include "support/drawing.hpp"

#include <print>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace {

struct Group {
    std::string_view name;
    std::string_view title;
    void (*run)();
};

constexpr auto groups = std::to_array<Group>({
    {"frames", "A 1920x1080 frame of the preview", bench::frames},
    {"peer", "A 4096x4096 PNG of the fBm baseline, whole process, against glslViewer", bench::peer},
    {"buffers", "A 1280x720 frame of a sketch with two buffers, against glslViewer", bench::buffers},
    {"erosion", "The mountains' height map, whole process, and its Age slider", bench::erosion},
    {"exports", "Large exports of fbm, whole process", bench::exports},
    {"analysis", "fbmlab analyze, whole process", bench::analysis},
    {"grade", "fbmlab grade on 30 files, whole process", bench::grade},
    {"preparation", "From a sketch's text to the driver's source", bench::preparation},
    {"window", "The window at 1440x900 under Xvfb, paused", bench::window},
    {"editor", "Typing in long files", bench::editor},
    {"inside", "A variable as the picture", bench::inside},
    {"strain", "The window under outside saves and very slow shaders", bench::strain},
    {"trouble", "The window when a worker is slow, crashes or is killed", bench::trouble},
    {"earlier", "The window beside an earlier release, all processes added up", bench::earlier},
});

void describeMachine() {
    std::println("Renderer: {}; {} cores", support::renderer().device(), std::thread::hardware_concurrency());
    std::println("Times are medians. What is compared is run in turns, after one round to warm up.");
}

// A process of its own, so that no group inherits another's driver threads or peak memory.
bool runApart(void (*run)()) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            run();
        } catch (const std::exception& error) {
            std::println(stderr, "  failed: {}", error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}

} // namespace

// A missed target is printed, not an error: the figures depend on the machine and on what else it is doing.
int main(int count, char** words) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::vector<std::string_view> wanted(words + 1, words + count);
    for (const std::string_view name : wanted) {
        if (std::ranges::contains(groups, name, &Group::name))
            continue;
        std::println(stderr, "usage: fbmlab_bench [NAME...]");
        for (const Group& group : groups)
            std::println(stderr, "  {:<12} {}", group.name, group.title);
        return 2;
    }
    bool succeeded = runApart(describeMachine);
    for (const Group& group : groups) {
        if (!wanted.empty() && !std::ranges::contains(wanted, group.name))
            continue;
        std::println("\n{}: {}", group.name, group.title);
        succeeded = runApart(group.run) && succeeded;
    }
    return succeeded ? 0 : 1;
}
