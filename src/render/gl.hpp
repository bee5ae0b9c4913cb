#pragma once

#include <glad/glad.h>
#include <string>
#include <string_view>
#include <utility>

// Move-only owners of GL names. Private to this folder.
namespace render::gl {

template <void (*Release)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0)
            Release(name_);
    }
    [[nodiscard]] GLuint get() const { return name_; }

private:
    GLuint name_ = 0;
};

void deleteProgram(GLuint name);
void deleteShader(GLuint name);
void deleteFramebuffer(GLuint name);
void deleteVertexArray(GLuint name);
void deleteBuffer(GLuint name);
void deleteSampler(GLuint name);

using Program = Handle<deleteProgram>;
using Framebuffer = Handle<deleteFramebuffer>;
using VertexArray = Handle<deleteVertexArray>;
using Buffer = Handle<deleteBuffer>;
using Sampler = Handle<deleteSampler>;

inline GLuint generate(void (*function)(GLsizei, GLuint*)) {
    GLuint name = 0;
    function(1, &name);
    return name;
}

struct Linked {
    Program program; // 0 on failure
    std::string log;
};
Linked link(std::string_view vertexSource, std::string_view fragmentSource);
// For fbmlab's own shaders, named as in shaders/host/. Fails if the driver refuses them.
Program hostProgram(std::string_view vertexFile, std::string_view fragmentFile);

} // namespace render::gl
