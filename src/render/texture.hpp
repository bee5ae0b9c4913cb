#pragma once

#include "glsl/gradient.hpp"
#include "glsl/storage.hpp"
#include "image/image.hpp"
#include "image/raster.hpp"

namespace render {

// Its context must be current when it is destroyed.
class Texture {
public:
    enum class Format : std::uint8_t { Color, Field, Index, Depth, Bits, Floats };

    explicit Texture(Format format = Format::Color) : format_(format) {}

    // With mipmaps.
    explicit Texture(const image::Image& image);
    // All zero. The storage has its size in pixels.
    explicit Texture(const glsl::Storage& storage);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // The contents are undefined after a change of size.
    void resize(glm::ivec2 size);
    void fill(const image::Picture& picture);
    // For a texture of floats: as many whole rows as there are numbers for.
    void fillRows(int first, std::span<const float> numbers);
    // From left to right, with no repeat.
    void fill(const glsl::Gradient& gradient);
    // For one made from a storage. Bytes of another size fill what the two have in common, from the bottom left.
    void fill(std::string_view bytes, const glsl::Storage& theirs);
    [[nodiscard]] std::string read(const glsl::Storage& storage) const;
    void makeMipmaps() const;
    // With its own filter and wrap, until a sampler object is bound there.
    void bind(int unit) const;
    // What OpenGL calls that face, or the texture itself if it is flat.
    [[nodiscard]] unsigned targetOf(int face) const;
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] unsigned name() const { return name_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    struct Layout;
    [[nodiscard]] Layout layout() const;
    void allocate(glm::ivec2 size, const Layout& layout, const void* pixels, std::size_t faceBytes = 0);
    [[nodiscard]] unsigned target() const;

    Format format_ = Format::Color;
    unsigned name_ = 0;
    glm::ivec2 size_{0, 0};
    image::Image::Shape shape_ = image::Image::Shape::Flat;
    int depth_ = 1; // of a volume
};

} // namespace render
