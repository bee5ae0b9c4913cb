#include "platform/worker_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace platform {
namespace {

using namespace std::chrono_literals;

constexpr const char* name = "fbmlab-worker";
constexpr const char* flag = "--worker";
constexpr auto timeToLeave = 200ms;

} // namespace

base::Path thisProgram() {
    return "/proc/self/exe";
}

WorkerProcess::WorkerProcess(const base::Path& program) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category());
    const auto closeEnd = [](const int* end) { close(*end); };
    const std::unique_ptr<int, decltype(closeEnd)> theirs(&ends[1], closeEnd);
    const int memory = Channel::createMemory();
    channel_ = std::make_unique<Channel>(ends[0], memory);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, *theirs, STDIN_FILENO);
    // A group of its own, so that Ctrl+C reaches only the parent, which has files to clear away.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::array<std::string, 3> words{name, flag, std::to_string(memory)};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    const int error = posix_spawn(&id_, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category());
}

WorkerProcess::~WorkerProcess() {
    channel_->hangUp();
    for (auto waited = 0ms; waited < timeToLeave; waited += 1ms) {
        if (waitpid(id_, nullptr, WNOHANG) != 0)
            return;
        std::this_thread::sleep_for(1ms);
    }
    kill();
    waitpid(id_, nullptr, 0);
}

void WorkerProcess::kill() const {
    ::kill(id_, SIGKILL);
}

// The process is left for the destructor to collect, so that until then its id cannot be another's.
WorkerProcess::End WorkerProcess::waitForEnd() const {
    siginfo_t news{};
    while (waitid(P_PID, id_, &news, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    if (news.si_code == CLD_EXITED)
        return {End::Kind::Exited, news.si_status};
    constexpr std::array faults{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
    return {std::ranges::contains(faults, news.si_status) ? End::Kind::Crashed : End::Kind::Killed};
}

Channel* channelToParent(int count, const char* const* words) {
    if (count != 3 || std::string_view(words[0]) != name || std::string_view(words[1]) != flag)
        return nullptr;
    prctl(PR_SET_NAME, name);
    std::signal(SIGTTOU, SIG_IGN); // it is outside the terminal's group, and the driver may print
    const rlimit noCore{0, 0};     // writing one would hold up the news of a crash
    setrlimit(RLIMIT_CORE, &noCore);
    static auto* const channel = new Channel(STDIN_FILENO, std::stoi(words[2])); // the thread uses it to the end
    // The main thread hears the hang-up too, unless it is deep in the driver.
    std::thread([] {
        channel->waitForHangUp();
        std::this_thread::sleep_for(timeToLeave);
        std::_Exit(0);
    }).detach();
    return channel;
}

} // namespace platform
