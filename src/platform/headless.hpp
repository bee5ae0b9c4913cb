#pragma once

#include "platform/window.hpp"

namespace platform {

// An OpenGL 3.3 core context that shows nothing, current on the main thread. It comes from EGL, which needs no display,
// or else from a hidden window. FBMLAB_GPU chooses: the number of an EGL device, or "window".
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    using FunctionLoader = void* (*)(const char*);
    [[nodiscard]] FunctionLoader functionLoader() const;

private:
    bool tryEgl(std::string_view choice);
    bool tryDisplay(void* display);

    void* display_ = nullptr;
    void* context_ = nullptr;
    std::optional<Window> hidden_;
};

} // namespace platform
