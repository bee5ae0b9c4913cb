#include "support/processes.hpp"

#include "base/text.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <unistd.h>

namespace support {
namespace {

// None once the process has gone. The fields of `stat` are numbered from 1.
std::vector<std::string> wordsOf(int process, std::string_view file) {
    std::ifstream stream(base::format("/proc/{}/{}", process, file));
    return {std::istream_iterator<std::string>(stream), {}};
}

std::vector<int> familyOf(int process) {
    std::vector<int> family = workersOf(process);
    family.push_back(process);
    return family;
}

} // namespace

std::vector<int> workersOf(int process) {
    std::vector<int> workers;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto id = static_cast<int>(base::parseNumber(entry.path().filename().string()).value_or(0));
        const auto stat = wordsOf(id, "stat");
        if (stat.size() > 3 && stat[1] == "(fbmlab-worker)" && stat[2] != "Z" && stat[3] == std::to_string(process))
            workers.push_back(id);
    }
    return workers;
}

bool isRunning(int process) {
    const auto stat = wordsOf(process, "stat");
    return stat.size() > 2 && stat[2] != "Z";
}

double megabytesOf(int process) {
    double kilobytes = 0;
    for (const int member : familyOf(process)) {
        const auto words = wordsOf(member, "smaps_rollup");
        for (std::size_t i = 1; i < words.size(); ++i)
            kilobytes += words[i - 1] == "Pss:" ? std::stod(words[i]) : 0;
    }
    return kilobytes / 1024;
}

double cpuSecondsOf(int process) {
    double ticks = 0;
    for (const int member : familyOf(process))
        if (const auto stat = wordsOf(member, "stat"); stat.size() > 16)
            for (const int field : {14, 15, 16, 17}) // its own and its children's, in user code and in the kernel
                ticks += std::stod(stat[field - 1]);
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

} // namespace support
