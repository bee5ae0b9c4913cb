#pragma once

#include "base/files.hpp"
#include "platform/repaint_watch.hpp"

#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <vector>

struct GLFWwindow;

namespace platform {

// The one window, with an OpenGL 3.3 core context that is current on the main thread.
class Window {
public:
    enum class Visibility : std::uint8_t { Shown, Hidden };

    explicit Window(Visibility visibility = Visibility::Shown);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    static void* findFunction(const char* name);
    [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
    // After a reset of the device: GLFW gives a new context only with a new window, which takes the place of the old.
    void reopen();

    // Returns at an event, at wake(), or after `seconds`; with none, it may sleep for ever.
    void waitForEvents(std::optional<double> seconds, const std::function<bool()>& hasInput) const;
    // From any thread.
    static void wake();
    void present() const;

    [[nodiscard]] glm::ivec2 pixelSize() const;
    // How much larger than usual to draw, in the window's own units.
    [[nodiscard]] float scale() const;
    [[nodiscard]] bool isMinimised() const;
    // Call before each frame of an animation is presented, so that isOutOfSight() can tell on Wayland.
    void watchRepaints() { repaints_.ask(handle()); }
    [[nodiscard]] bool isOutOfSight() const { return isMinimised() || repaints_.isOverdue(); }
    [[nodiscard]] bool hasFocus() const;
    void setTitle(const std::string& title);
    // Each is true, or not empty, once for each time it happened.
    [[nodiscard]] bool takeCloseRequest() const;
    std::vector<base::Path> takeDroppedFiles();

private:
    void open(glm::ivec2 size);

    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    RepaintWatch repaints_;
    std::string title_;
    std::vector<base::Path> dropped_;
};

} // namespace platform
