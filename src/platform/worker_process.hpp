#pragma once

#include "base/files.hpp"
#include "platform/channel.hpp"

#include <memory>

namespace platform {

// The running program, even if its file has been replaced since.
base::Path thisProgram();

// A second copy of fbmlab, joined to this one by a channel. It never outlives this process, however that ends.
class WorkerProcess {
public:
    struct End {
        enum class Kind : std::uint8_t { Exited, Killed, Crashed };
        Kind kind = Kind::Exited;
        int status = 0; // where it exited
    };

    // Throws std::system_error.
    explicit WorkerProcess(const base::Path& program);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    // Gives an idle one a moment to write the driver's cache.
    ~WorkerProcess();

    Channel& channel() { return *channel_; }
    // These two are for any thread.
    void kill() const;
    [[nodiscard]] End waitForEnd() const;

private:
    std::unique_ptr<Channel> channel_;
    int id_ = 0;
};

// For main(): the channel to the parent if a WorkerProcess started this process, and otherwise null.
Channel* channelToParent(int count, const char* const* words);

} // namespace platform
