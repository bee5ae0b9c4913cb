#pragma once

#include "glsl/gradient.hpp"
#include "image/image.hpp"
#include "image/raster.hpp"

namespace render {

// Its context must be current when it is destroyed.
class Texture {
public:
    enum class Format : std::uint8_t { Color, Field, Index, Depth, Bits };

    explicit Texture(Format format = Format::Color) : format_(format) {}

    // With mipmaps and repeat.
    explicit Texture(const image::Image& image);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // The contents are undefined after a change of size.
    void resize(glm::ivec2 size);
    void fill(const image::Picture& picture);
    // From left to right, with no repeat.
    void fill(const glsl::Gradient& gradient);
    void bind(int unit) const;
    [[nodiscard]] unsigned name() const { return name_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    struct Layout;
    [[nodiscard]] Layout layout() const;
    void allocate(glm::ivec2 size, const Layout& layout, const void* pixels);

    Format format_ = Format::Color;
    unsigned name_ = 0;
    glm::ivec2 size_{0, 0};
};

} // namespace render
