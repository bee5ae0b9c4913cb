#include "platform/repaint_watch.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <cstdint>
#include <dlfcn.h>
#include <utility>

// From glfw3native.h, which needs Wayland's headers.
extern "C" struct wl_surface* glfwGetWaylandWindow(GLFWwindow* window);

namespace platform {
namespace {

// GLFW has loaded the machine's own library by now. To link one would make X11 machines need it too.
template <class Symbol>
Symbol* fromWayland(const char* name) {
    static void* const library = dlopen("libwayland-client.so.0", RTLD_LAZY | RTLD_NOLOAD);
    return reinterpret_cast<Symbol*>(dlsym(library, name));
}

} // namespace

void RepaintWatch::ask(GLFWwindow* window) {
    if (callback_ != nullptr || glfwGetPlatform() != GLFW_PLATFORM_WAYLAND)
        return;
    constexpr std::uint32_t surfaceFrame = 3;
    callback_ = fromWayland<void*(void*, std::uint32_t, const void*, ...)>("wl_proxy_marshal_constructor")(
        glfwGetWaylandWindow(window), surfaceFrame, fromWayland<void>("wl_callback_interface"), nullptr);
    static constexpr auto* done = +[](void* self, void*, std::uint32_t) { static_cast<RepaintWatch*>(self)->forget(); };
    fromWayland<int(void*, const void*, void*)>("wl_proxy_add_listener")(callback_, &done, this);
    askedAt_ = std::chrono::steady_clock::now();
}

bool RepaintWatch::isOverdue() const {
    return callback_ != nullptr && std::chrono::steady_clock::now() > askedAt_ + std::chrono::milliseconds(500);
}

void RepaintWatch::forget() {
    if (callback_ != nullptr)
        fromWayland<void(void*)>("wl_proxy_destroy")(std::exchange(callback_, nullptr));
}

} // namespace platform
