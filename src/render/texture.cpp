#include "render/texture.hpp"

#include "base/failure.hpp"
#include "render/gl.hpp"

#include <array>

namespace render {

constexpr int spareUnit = 31; // no sketch uses it, so making a texture never unbinds one

struct Texture::Layout {
    GLint stored;
    GLenum channels;
    GLenum type;
    GLint filter = GL_LINEAR;
};

Texture::Texture(const image::Image& image) {
    constexpr std::array<Layout, 3> colors{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                            {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT},
                                            {GL_RGBA32F, GL_RGBA, GL_FLOAT}}};
    constexpr std::array<Layout, 3> greys{
        {{GL_R8, GL_RED, GL_UNSIGNED_BYTE}, {GL_R16, GL_RED, GL_UNSIGNED_SHORT}, {GL_R32F, GL_RED, GL_FLOAT}}};
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    allocate(image.size, (image.isGrey ? greys : colors)[static_cast<std::size_t>(image.depth)], image.bytes.data());
    if (image.isGrey)
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA,
                         std::array<GLint, 4>{GL_RED, GL_RED, GL_RED, GL_ONE}.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

Texture::~Texture() {
    if (name_ != 0)
        glDeleteTextures(1, &name_);
}

void Texture::resize(glm::ivec2 size) {
    if (size != size_)
        allocate(size, layout(), nullptr);
}

void Texture::fill(const image::Picture& picture) {
    resize(picture.size());
    bind(spareUnit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels().data());
}

void Texture::fill(const glsl::Gradient& gradient) {
    constexpr int width = 4096;
    std::vector<float> colors;
    for (int x = 0; x < width; ++x) {
        for (const double level : glsl::colorAt(gradient, (x + 0.5) / width))
            colors.push_back(static_cast<float>(level));
        colors.push_back(1);
    }
    allocate({width, 1}, {GL_RGBA32F, GL_RGBA, GL_FLOAT}, colors.data());
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name_);
}

Texture::Layout Texture::layout() const {
    constexpr std::array<Layout, 5> layouts{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
                                             {GL_R32F, GL_RED, GL_FLOAT, GL_LINEAR},
                                             {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, GL_NEAREST},
                                             {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST},
                                             {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, GL_NEAREST}}};
    return layouts[static_cast<std::size_t>(format_)];
}

void Texture::allocate(glm::ivec2 size, const Layout& layout, const void* pixels) {
    if (name_ == 0)
        name_ = gl::generate(glGenTextures);
    bind(spareUnit);
    glGetError();
    glTexImage2D(GL_TEXTURE_2D, 0, layout.stored, size.x, size.y, 0, layout.channels, layout.type, pixels);
    if (glGetError() != GL_NO_ERROR)
        base::fail("the graphics device has no room for a {}x{} texture", size.x, size.y);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, layout.filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, layout.filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    size_ = size;
}

} // namespace render
