#pragma once

#include <chrono>

struct GLFWwindow;

namespace platform {

// Wayland never tells a window that it is minimised or on another workspace. It only stops asking for frames.
class RepaintWatch {
public:
    RepaintWatch() = default;
    RepaintWatch(const RepaintWatch&) = delete;
    RepaintWatch& operator=(const RepaintWatch&) = delete;
    ~RepaintWatch() { forget(); }

    // Before a swap. Does nothing but on Wayland.
    void ask(GLFWwindow* window);
    [[nodiscard]] bool isOverdue() const;
    void forget();

private:
    void* callback_ = nullptr; // until it is answered
    std::chrono::steady_clock::time_point askedAt_;
};

} // namespace platform
