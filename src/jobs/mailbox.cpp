#include "jobs/mailbox.hpp"

#include <utility>

namespace jobs {

double clockNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Mailbox::setWake(std::function<void()> wake) {
    const std::scoped_lock lock(mutex_);
    wake_ = std::move(wake);
}

void Mailbox::post(std::function<void()> call) {
    const std::scoped_lock lock(mutex_);
    calls_.push_back(std::move(call));
    arrived_.notify_one();
    if (wake_)
        wake_();
}

std::vector<std::function<void()>> Mailbox::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(calls_, {});
}

void Mailbox::wait(double seconds) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, std::chrono::duration<double>(seconds), [&] { return !calls_.empty(); });
}

} // namespace jobs
