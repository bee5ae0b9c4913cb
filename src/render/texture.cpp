#include "render/texture.hpp"

#include "base/failure.hpp"
#include "render/gl.hpp"

#include <array>
#include <utility>

namespace render {

constexpr int spareUnit = 31; // no sketch uses it, so making a texture never unbinds one

struct Texture::Layout {
    GLint stored;
    GLenum channels;
    GLenum type;
    GLint filter = GL_LINEAR;
};

using Shape = image::Image::Shape;

constexpr std::array<GLenum, 3> storageTypes{GL_UNSIGNED_BYTE, GL_HALF_FLOAT, GL_FLOAT};

Texture::Texture(const glsl::Storage& storage) : shape_(storage.isCube ? Shape::Cube : Shape::Flat) {
    constexpr std::array<GLint, 3> formats{GL_RGBA8, GL_RGBA16F, GL_RGBA32F};
    const auto format = std::to_underlying(storage.format);
    const std::vector<std::byte> zeros(storage.bytesPerPixel() * storage.size.x * storage.size.y);
    allocate(storage.size, {formats.at(format), GL_RGBA, storageTypes.at(format)}, zeros.data());
}

Texture::Texture(const image::Image& image)
    : shape_(image.shape), depth_(image.shape == Shape::Volume ? image.layers : 1) {
    constexpr std::array<Layout, 3> colors{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                            {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT},
                                            {GL_RGBA32F, GL_RGBA, GL_FLOAT}}};
    constexpr std::array<Layout, 3> greys{
        {{GL_R8, GL_RED, GL_UNSIGNED_BYTE}, {GL_R16, GL_RED, GL_UNSIGNED_SHORT}, {GL_R32F, GL_RED, GL_FLOAT}}};
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    allocate(image.size, (image.isGrey ? greys : colors)[static_cast<std::size_t>(image.depth)], image.bytes.data(),
             image.bytes.size() / image.layers);
    if (image.isGrey)
        glTexParameteriv(target(), GL_TEXTURE_SWIZZLE_RGBA,
                         std::array<GLint, 4>{GL_RED, GL_RED, GL_RED, GL_ONE}.data());
    makeMipmaps();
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

void Texture::fillRows(int first, std::span<const float> numbers) {
    const int rows = static_cast<int>(numbers.size() / size_.x / (format_ == Format::Floats ? 4 : 1));
    bind(spareUnit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, size_.x, rows, layout().channels, GL_FLOAT, numbers.data());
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

void Texture::fill(std::string_view bytes, const glsl::Storage& theirs) {
    const glm::ivec2 shared = glm::min(size_, theirs.size);
    bind(spareUnit);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, theirs.size.x);
    for (int face = 0; face < theirs.faces(); ++face)
        glTexSubImage2D(targetOf(face), 0, 0, 0, shared.x, shared.y, GL_RGBA,
                        storageTypes.at(std::to_underlying(theirs.format)),
                        &bytes[bytes.size() / theirs.faces() * face]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

std::string Texture::read(const glsl::Storage& storage) const {
    const std::size_t faceBytes = storage.bytesPerPixel() * size_.x * size_.y;
    std::string bytes(faceBytes * storage.faces(), '\0');
    bind(spareUnit);
    for (int face = 0; face < storage.faces(); ++face)
        glGetTexImage(targetOf(face), 0, GL_RGBA, storageTypes.at(std::to_underlying(storage.format)),
                      &bytes[faceBytes * face]);
    return bytes;
}

void Texture::makeMipmaps() const {
    bind(spareUnit);
    glGenerateMipmap(target());
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target(), name_);
    glBindSampler(unit, 0);
}

unsigned Texture::target() const {
    return shape_ == Shape::Cube ? GL_TEXTURE_CUBE_MAP : shape_ == Shape::Volume ? GL_TEXTURE_3D : GL_TEXTURE_2D;
}

unsigned Texture::targetOf(int face) const {
    return shape_ == Shape::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
}

Texture::Layout Texture::layout() const {
    constexpr std::array<Layout, 6> layouts{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
                                             {GL_R32F, GL_RED, GL_FLOAT, GL_LINEAR},
                                             {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, GL_NEAREST},
                                             {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST},
                                             {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, GL_NEAREST},
                                             {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_LINEAR}}};
    return layouts[static_cast<std::size_t>(format_)];
}

void Texture::allocate(glm::ivec2 size, const Layout& layout, const void* pixels, std::size_t faceBytes) {
    if (name_ == 0)
        name_ = gl::generate(glGenTextures);
    bind(spareUnit);
    glGetError();
    if (shape_ == Shape::Volume)
        glTexImage3D(target(), 0, layout.stored, size.x, size.y, depth_, 0, layout.channels, layout.type, pixels);
    else
        for (int face = 0; face < (shape_ == Shape::Cube ? 6 : 1); ++face)
            glTexImage2D(targetOf(face), 0, layout.stored, size.x, size.y, 0, layout.channels, layout.type,
                         static_cast<const std::byte*>(pixels) + faceBytes * face);
    if (glGetError() != GL_NO_ERROR)
        base::fail("the graphics device has no room for a {}x{} texture", size.x, size.y);
    glTexParameteri(target(), GL_TEXTURE_MIN_FILTER, layout.filter);
    glTexParameteri(target(), GL_TEXTURE_MAG_FILTER, layout.filter);
    glTexParameteri(target(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    size_ = size;
}

} // namespace render
