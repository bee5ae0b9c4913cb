#include "support/program.hpp"

#include "base/failure.hpp"
#include "platform/atomic_file.hpp"

#include <algorithm>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace support {

base::Path fbmlabProgram() {
    return FBMLAB_PROGRAM;
}

base::Path projectRoot() {
    return FBMLAB_ROOT;
}

TemporaryFolder::TemporaryFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "fbmlab-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        base::fail("cannot make {}", pattern);
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

base::Path TemporaryFolder::write(const base::Path& name, std::string_view bytes) const {
    base::createFolder((path_ / name).parent_path());
    platform::writeFile(path_ / name, bytes);
    return path_ / name;
}

std::string TemporaryFolder::read(const base::Path& name) const {
    return base::readFile(path_ / name, std::size_t{1} << 31);
}

std::vector<std::string> TemporaryFolder::files() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_))
        if (!entry.is_directory())
            names.push_back(entry.path().lexically_relative(path_));
    std::ranges::sort(names);
    return names;
}

Outcome runProgram(const std::vector<std::string>& command, const base::Path& folder) {
    const TemporaryFolder streams;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, (streams / "output").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, (streams / "errors").c_str(), O_WRONLY | O_CREAT, 0600);
    std::vector<std::string> words{"env", "-C", folder};
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        base::fail("cannot start {}", command[0]);
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("output"),
            streams.read("errors")};
}

Outcome runFbmlab(const std::vector<std::string>& arguments, const base::Path& folder,
                  const std::vector<std::string>& environment) {
    std::vector<std::string> command{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"};
    command.insert(command.begin(), "env");
    command.insert(command.end(), environment.begin(), environment.end());
    command.push_back(fbmlabProgram());
    command.insert(command.end(), arguments.begin(), arguments.end());
    return runProgram(command, folder);
}

} // namespace support
