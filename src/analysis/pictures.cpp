#include "analysis/pictures.hpp"

#include "image/color.hpp"
#include "image/palette.hpp"

#include <algorithm>
#include <cmath>

namespace analysis {

image::Picture divergingPicture(const image::Field& field, double reach) {
    image::Picture picture(field.size());
    std::ranges::transform(field.pixels(), picture.pixels().begin(), [&](float value) {
        return std::isfinite(value) ? image::divergingColor(reach > 0 ? value / reach : 0) : image::notFiniteColor;
    });
    return picture;
}

image::Picture greyPicture(const image::Field& field, double reach) {
    image::Picture picture(field.size());
    std::ranges::transform(field.pixels(), picture.pixels().begin(), [&](float value) {
        const std::uint8_t level = image::toByte(static_cast<float>(0.5 + (reach > 0 ? 0.5 * value / reach : 0)));
        return std::isfinite(value) ? image::Rgba{level, level, level} : image::notFiniteColor;
    });
    return picture;
}

image::Picture difference(const image::Picture& one, const image::Picture& other, float boost) {
    image::Picture result({std::min(one.width(), other.width()), std::min(one.height(), other.height())});
    std::array<std::uint8_t, 256> boosted{};
    for (int level = 0; level < 256; ++level)
        boosted[level] = image::toByte(static_cast<float>(level) * boost / 255);
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            const image::Rgba a = one.at(x, y);
            const image::Rgba b = other.at(x, y);
            result.at(x, y) = {boosted[std::abs(a.r - b.r)], boosted[std::abs(a.g - b.g)],
                               boosted[std::abs(a.b - b.b)]};
        }
    }
    return result;
}

} // namespace analysis
