#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace jobs {

// Seconds on the system's steady clock.
double clockNow();

// Carries calls from other threads to the main one.
class Mailbox {
public:
    // `wake` is called at each post, on the poster's thread.
    void setWake(std::function<void()> wake);
    void post(std::function<void()> call);
    std::vector<std::function<void()>> take();
    // Returns early if there is mail.
    void wait(double seconds);

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::vector<std::function<void()>> calls_;
    std::function<void()> wake_;
};

} // namespace jobs
