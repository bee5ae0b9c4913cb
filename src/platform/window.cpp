#include "platform/window.hpp"

#include "base/failure.hpp"
#include "platform/input_method.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <atomic>
#include <cstdlib>
#include <glm/common.hpp>
#include <tuple>
#include <utility>

namespace platform {
namespace {

std::atomic<bool> wasWoken = false;

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description == nullptr ? "no reason given" : description;
}

bool isSet(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0';
}

bool startOn(int platform) {
    glfwInitHint(GLFW_PLATFORM, platform);
    return glfwInit() == GLFW_TRUE;
}

bool connect() {
    // GLFW's probe for Wayland prints an error where there is none.
    const bool hasWayland = isSet("WAYLAND_DISPLAY");
    if (!isInputMethodNamed())
        return startOn(hasWayland ? GLFW_ANY_PLATFORM : GLFW_PLATFORM_X11);
    // GLFW has no input method on Wayland, so Xwayland comes first. There it is kept from the one that Keyboard uses.
    const std::string named = std::getenv("XMODIFIERS");
    setenv("XMODIFIERS", "@im=none", 1);
    const bool started = startOn(GLFW_PLATFORM_X11) || (hasWayland && startOn(GLFW_PLATFORM_WAYLAND));
    setenv("XMODIFIERS", named.c_str(), 1);
    return started;
}

void startGlfw() {
    if (!connect())
        base::fail("cannot open a window: there is no display ({}). render, check, list and analyze work without one",
                   lastError());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "fbmlab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "fbmlab");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "fbmlab");
}

// Wayland scales the window's units itself; X11 leaves that to the program.
bool unitsArePixels() {
    return glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;
}

glm::ivec2 firstSize() {
    const glm::ivec2 wanted{1440, 900};
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr)
        return wanted;
    float scale = 1;
    glm::ivec2 room{0, 0};
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (unitsArePixels())
        return glm::min(glm::ivec2(glm::vec2(wanted) * scale), glm::max(room, {640, 400}));
    // Wayland gives the screen in pixels, with nothing taken off for its panels or the window's frame.
    return glm::clamp(glm::ivec2(glm::vec2(room) / std::max(scale, 1.0F)) - glm::ivec2(16, 80), {640, 400}, wanted);
}

} // namespace

Window::Window(Visibility visibility) : window_(nullptr, glfwDestroyWindow) {
    startGlfw();
    glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::Shown ? GLFW_TRUE : GLFW_FALSE);
    open(visibility == Visibility::Shown ? firstSize() : glm::ivec2(1));
}

void Window::reopen() {
    glm::ivec2 size{0, 0};
    glm::ivec2 place{0, 0};
    glfwGetWindowSize(handle(), &size.x, &size.y);
    glfwGetWindowPos(handle(), &place.x, &place.y);
    glfwWindowHint(GLFW_POSITION_X, place.x);
    glfwWindowHint(GLFW_POSITION_Y, place.y);
    glfwWindowHint(GLFW_MAXIMIZED, glfwGetWindowAttrib(handle(), GLFW_MAXIMIZED));
    repaints_.forget();
    window_.reset();
    title_.clear();
    open(size);
}

void Window::open(glm::ivec2 size) {
    // Not every driver can tell of a reset.
    for (const int robustness : {GLFW_LOSE_CONTEXT_ON_RESET, GLFW_NO_ROBUSTNESS}) {
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness);
        window_.reset(glfwCreateWindow(size.x, size.y, "fbmlab", nullptr, nullptr));
        if (window_)
            break;
    }
    if (!window_) {
        const std::string reason = lastError();
        glfwTerminate();
        base::fail("the graphics driver has no OpenGL 3.3 ({}); update it, or install Mesa", reason);
    }
    glfwSetWindowSizeLimits(handle(), 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle());
    // On Wayland a hidden window would block in the swap, and the compositor never tears.
    glfwSwapInterval(unitsArePixels() ? 1 : 0);
    glfwSetWindowUserPointer(handle(), this);
    glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** paths) {
        auto& dropped = static_cast<Window*>(glfwGetWindowUserPointer(window))->dropped_;
        dropped.insert(dropped.end(), paths, paths + count);
    });
}

Window::~Window() {
    repaints_.forget();
    window_.reset();
    glfwTerminate();
}

void* Window::findFunction(const char* name) {
    return reinterpret_cast<void*>(glfwGetProcAddress(name));
}

// On Wayland the compositor's answer to each frame is an event too, and to draw for that would never end.
void Window::waitForEvents(std::optional<double> seconds, const std::function<bool()>& hasInput) const {
    const auto state = [this] {
        return std::tuple(pixelSize(), hasFocus(), repaints_.isOverdue(), glfwWindowShouldClose(handle()),
                          dropped_.size());
    };
    const auto before = state();
    const double deadline = glfwGetTime() + seconds.value_or(0);
    do {
        if (!seconds)
            glfwWaitEvents();
        else if (const double left = deadline - glfwGetTime(); left > 0)
            glfwWaitEventsTimeout(left);
        else
            glfwPollEvents();
    } while (!unitsArePixels() && !wasWoken.exchange(false) && !hasInput() && state() == before &&
             (!seconds || glfwGetTime() < deadline));
}

void Window::wake() {
    wasWoken = true;
    glfwPostEmptyEvent();
}

void Window::present() const {
    glfwSwapBuffers(handle());
}

glm::ivec2 Window::pixelSize() const {
    glm::ivec2 size{0, 0};
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

float Window::scale() const {
    float scale = 1;
    if (unitsArePixels())
        glfwGetWindowContentScale(handle(), &scale, nullptr);
    return scale;
}

bool Window::isMinimised() const {
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) != 0 || glfwGetWindowAttrib(handle(), GLFW_VISIBLE) == 0;
}

bool Window::hasFocus() const {
    return glfwGetWindowAttrib(handle(), GLFW_FOCUSED) != 0;
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title)
        glfwSetWindowTitle(handle(), title.c_str());
}

bool Window::takeCloseRequest() const {
    const bool asked = glfwWindowShouldClose(handle()) != 0;
    glfwSetWindowShouldClose(handle(), GLFW_FALSE);
    return asked;
}

std::vector<base::Path> Window::takeDroppedFiles() {
    return std::exchange(dropped_, {});
}

} // namespace platform
