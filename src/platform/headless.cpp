#include "platform/headless.hpp"

#include "base/failure.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <array>
#include <cstdlib>

namespace platform {

HeadlessContext::HeadlessContext() {
    const char* const named = std::getenv("FBMLAB_GPU");
    const std::string choice = base::lowercase(base::trim(named == nullptr ? "" : named));
    if (choice == "window") {
        hidden_.emplace(Window::Visibility::Hidden);
        return;
    }
    if (tryEgl(choice))
        return;
    try {
        hidden_.emplace(Window::Visibility::Hidden);
    } catch (const base::Failure&) {
        base::fail("no OpenGL 3.3 through EGL; update the graphics driver, or install Mesa (libegl-mesa0 and "
                   "libgl1-mesa-dri on Debian)");
    }
}

bool HeadlessContext::tryEgl(std::string_view choice) {
    // Mesa warns about every GPU it cannot open before falling back to one that works.
    setenv("EGL_LOG_LEVEL", "fatal", 0);
    // NVIDIA's driver is reached through a device; Mesa picks its best one itself when surfaceless.
    const auto listDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto describe =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (listDevices != nullptr && describe != nullptr)
        listDevices(devices.size(), devices.data(), &count);
    if (!choice.empty()) {
        const double number = base::parseNumber(choice).value_or(-1);
        if (number < 0 || number >= count ||
            !tryDisplay(
                eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[static_cast<std::size_t>(number)], nullptr)))
            base::fail("FBMLAB_GPU={} names no device that works; it takes a number from 0 to {}, or window", choice,
                       std::max(count - 1, 0));
        return true;
    }
    for (auto* const device : std::span(devices).first(count)) {
        const char* extensions = describe(device, EGL_EXTENSIONS);
        if (extensions != nullptr && std::string_view(extensions).contains("EGL_NV_device_cuda") &&
            tryDisplay(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr)))
            return true;
    }
    return tryDisplay(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
}

bool HeadlessContext::tryDisplay(void* display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
        return false;
    // The first pair asks to be told of a reset, which not every driver can do.
    constexpr auto attributes = std::to_array<EGLint>(
        {EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET, EGL_CONTEXT_MAJOR_VERSION, 3,
         EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE});
    eglBindAPI(EGL_OPENGL_API);
    display_ = display;
    for (const int skipped : {0, 2}) {
        context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data() + skipped);
        if (context_ != EGL_NO_CONTEXT)
            break;
    }
    return context_ != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

HeadlessContext::~HeadlessContext() {
    if (hidden_)
        return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

HeadlessContext::FunctionLoader HeadlessContext::functionLoader() const {
    if (hidden_)
        return Window::findFunction;
    return [](const char* name) { return reinterpret_cast<void*>(eglGetProcAddress(name)); };
}

} // namespace platform
