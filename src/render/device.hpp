#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <string>

// The graphics device of the context that is current.
namespace render {

using FunctionLoader = void* (*)(const char*);

// Loads OpenGL for the context. Fails if the driver lacks version 3.3.
class Device {
public:
    explicit Device(FunctionLoader loader);
    // After a reset the context is dead, with all that it held. No driver resets on demand, so for tests a change to
    // the file named by FBMLAB_RESET_FILE counts as one.
    [[nodiscard]] bool wasReset() const;

private:
    void* resetStatus_ = nullptr;
    std::filesystem::file_time_type resetFileTime_;
};

// The renderer, with the driver's version.
std::string deviceDescription();
// On llvmpipe, unless FBMLAB_WORKAROUNDS=off asks for the path that a GPU takes.
bool usesLlvmpipeWorkarounds();
// Waits until the device has done all that it was told.
void finishDrawing();
void clearWindow(glm::ivec2 size, float red, float green, float blue);

} // namespace render
