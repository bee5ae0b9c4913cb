#include "render/gl.hpp"

#include "base/failure.hpp"
#include "base/resources.hpp"

namespace render::gl {
namespace {

std::string logOf(GLuint name, PFNGLGETSHADERIVPROC query, PFNGLGETSHADERINFOLOGPROC read) {
    GLint length = 0;
    query(name, GL_INFO_LOG_LENGTH, &length);
    std::string log(length, '\0');
    read(name, length, &length, log.data());
    log.resize(length);
    return log;
}

} // namespace

void deleteProgram(GLuint name) {
    glDeleteProgram(name);
}

void deleteShader(GLuint name) {
    glDeleteShader(name);
}

void deleteFramebuffer(GLuint name) {
    glDeleteFramebuffers(1, &name);
}

void deleteVertexArray(GLuint name) {
    glDeleteVertexArrays(1, &name);
}

void deleteBuffer(GLuint name) {
    glDeleteBuffers(1, &name);
}

void deleteSampler(GLuint name) {
    glDeleteSamplers(1, &name);
}

Linked link(std::string_view vertexSource, std::string_view fragmentSource) {
    Program program(glCreateProgram());
    std::string log;
    GLint succeeded = GL_FALSE;
    for (const auto& [stage, source] :
         {std::pair{GL_VERTEX_SHADER, vertexSource}, {GL_FRAGMENT_SHADER, fragmentSource}}) {
        const Handle<deleteShader> shader(glCreateShader(stage));
        const char* text = source.data();
        const auto length = static_cast<GLint>(source.size());
        glShaderSource(shader.get(), 1, &text, &length);
        glCompileShader(shader.get());
        glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &succeeded);
        log = logOf(shader.get(), glGetShaderiv, glGetShaderInfoLog);
        if (succeeded == GL_FALSE)
            return {{}, log};
        glAttachShader(program.get(), shader.get());
    }
    glLinkProgram(program.get());
    glGetProgramiv(program.get(), GL_LINK_STATUS, &succeeded);
    if (succeeded == GL_FALSE)
        return {{}, log + "\n" + logOf(program.get(), glGetProgramiv, glGetProgramInfoLog)};
    return {std::move(program), log};
}

Program hostProgram(std::string_view vertexFile, std::string_view fragmentFile) {
    const auto source = [](std::string_view file) { return base::resource(std::string("shaders/host/").append(file)); };
    Linked linked = link(source(vertexFile), source(fragmentFile));
    if (linked.program.get() == 0)
        base::fail("the graphics driver refused {}: {}", fragmentFile, linked.log);
    return std::move(linked.program);
}

} // namespace render::gl
