#include "render/device.hpp"

#include "base/failure.hpp"
#include "render/gl.hpp"

#include <cstdlib>

namespace render {

namespace {

std::string described(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

bool hasExtension(std::string_view name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; ++i)
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i)))
            return true;
    return false;
}

std::filesystem::file_time_type resetFileTime() {
    const char* file = std::getenv("FBMLAB_RESET_FILE");
    std::error_code ignored;
    return file == nullptr ? std::filesystem::file_time_type() : std::filesystem::last_write_time(file, ignored);
}

} // namespace

Device::Device(FunctionLoader loader) : resetFileTime_(resetFileTime()) {
    if (gladLoadGLLoader(loader) == 0 || GLAD_GL_VERSION_3_3 == 0)
        base::fail("the graphics driver has no OpenGL 3.3; update it, or install Mesa (libgl1-mesa-dri on Debian)");
    if (hasExtension("GL_ARB_robustness"))
        resetStatus_ = loader("glGetGraphicsResetStatusARB");
}

bool Device::wasReset() const {
    // The same signature as glGetError.
    const auto status = reinterpret_cast<PFNGLGETERRORPROC>(resetStatus_);
    return (status != nullptr && status() != GL_NO_ERROR) || resetFileTime() != resetFileTime_;
}

std::string deviceDescription() {
    return described(GL_RENDERER) + ", " + described(GL_VERSION);
}

bool usesLlvmpipeWorkarounds() {
    const char* wish = std::getenv("FBMLAB_WORKAROUNDS");
    return described(GL_RENDERER).contains("llvmpipe") && (wish == nullptr || std::string_view(wish) != "off");
}

void finishDrawing() {
    glFinish();
}

void clearWindow(glm::ivec2 size, float red, float green, float blue) {
    glViewport(0, 0, size.x, size.y);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace render
