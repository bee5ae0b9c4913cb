#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "course/lessons.hpp"
#include "support/hard_sketches.hpp"
#include "support/program.hpp"

#include <random>

namespace bench {
namespace {

// Each file is new to the driver's cache, as a student's is.
Trial classOf(const std::string& lesson, int step, int hanging) {
    const std::string solution =
        course::loadCourse({}).find(base::format("{}/{}", lesson, step - 1)).value().step().exercise.value().solution;
    return [=] {
        const support::TemporaryFolder folder;
        std::vector<std::string> arguments{"grade", lesson, "--step", std::to_string(step)};
        std::random_device random;
        for (int student = 0; student < 30; ++student) {
            const std::string own = base::replaceAll(
                solution, "/ u_resolution.y;", base::format("/ (u_resolution.y + 0.0{:07});", random() % 1000000));
            arguments.push_back(
                folder.write(base::format("{}.frag", student), student < hanging ? support::endlessCompile() : own)
                    .string());
        }
        return fbmlab(arguments)();
    };
}

} // namespace

void grade() {
    const auto costs =
        interleave({classOf("00d-variations", 3, 0), classOf("09-island", 4, 0), classOf("09-island", 4, 1)}, 3);
    report("the warp", costs[0].seconds, "s", atMost(15));
    report("the island, which has the most checks", costs[1].seconds, "s", atMost(15));
    report("the island, with one file that hangs", costs[2].seconds, "s", atMost(15));
}

} // namespace bench
