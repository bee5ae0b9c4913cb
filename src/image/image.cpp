#include "image/image.hpp"

#include <algorithm>
#include <span>

namespace image {

void turnUpsideDown(Image& image) {
    const std::size_t rowBytes = image.bytesPerPixel() * image.size.x;
    const auto row = [&](int layer, int y) {
        return std::span(image.bytes)
            .subspan(rowBytes * (static_cast<std::size_t>(layer) * image.size.y + y), rowBytes);
    };
    for (int layer = 0; layer < image.layers; ++layer)
        for (int y = 0; y < image.size.y / 2; ++y)
            std::ranges::swap_ranges(row(layer, y), row(layer, image.size.y - 1 - y));
    for (int y = 0; y < image.size.y && image.shape == Image::Shape::Cube; ++y)
        std::ranges::swap_ranges(row(2, y), row(3, y));
}

} // namespace image
