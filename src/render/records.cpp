#include "render/records.hpp"

#include "image/color.hpp"
#include "image/palette.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace render {
namespace {

// The components that are shown, from `first` up to `end`.
struct Shown {
    Shown(glsl::Type type, int component)
        : first(std::clamp(component, 0, type.size - 1)), end(component >= 0 ? first + 1 : std::min(type.size, 3)) {}

    int first;
    int end;
};

bool isReached(std::uint32_t times, const Inspection& inspection) {
    return std::cmp_greater_equal(times, std::max(inspection.turn, 1));
}

double roundedUp(double size) {
    const double decade = std::pow(10.0, std::floor(std::log10(size)));
    for (const double step : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0})
        if (size <= step * decade * (1 + 1e-6))
            return step * decade;
    return 10 * decade;
}

} // namespace

double numberFrom(std::uint32_t bits, glsl::Scalar scalar) {
    if (scalar == glsl::Scalar::Float)
        return std::bit_cast<float>(bits);
    return scalar == glsl::Scalar::Int ? static_cast<double>(std::bit_cast<std::int32_t>(bits)) : bits;
}

Legend survey(const Records& records, const Inspection& inspection) {
    const Shown shown(records.type, inspection.component);
    Legend legend{records.type};
    for (std::size_t i = 0; i < records.times.pixels().size(); ++i) {
        const std::uint32_t times = records.times.pixels()[i];
        legend.turns = std::max(legend.turns, static_cast<int>(times));
        legend.hasUnreached = legend.hasUnreached || !isReached(times, inspection);
        for (int component = shown.first; component < shown.end && isReached(times, inspection); ++component) {
            const double number = numberFrom(records.bits.pixels()[i][component], records.type.scalar);
            if (!std::isfinite(number)) {
                legend.hasNotFinite = true;
                continue;
            }
            legend.least = legend.hasNumbers ? std::min(legend.least, number) : number;
            legend.greatest = legend.hasNumbers ? std::max(legend.greatest, number) : number;
            legend.hasNumbers = true;
        }
    }
    return legend;
}

Scale scaleFor(const Legend& legend, const std::optional<Scale>& settled) {
    const double spread = legend.greatest - legend.least;
    for (const Scale candidate : {settled.value_or(Scale()), Scale()}) {
        const bool holds = legend.least >= candidate.low && legend.greatest <= candidate.high;
        if (holds && (spread == 0 || spread >= (candidate.high - candidate.low) / 4))
            return candidate;
    }
    if (legend.least < 0) {
        const double reach = roundedUp(std::max(-legend.least, legend.greatest));
        return {-reach, reach};
    }
    if (spread == 0 || spread >= legend.greatest / 3)
        return {0, roundedUp(legend.greatest)};
    const double step = std::pow(10.0, std::floor(std::log10(spread / 2)));
    return {std::floor(legend.least / step) * step, std::ceil(legend.greatest / step) * step};
}

image::Picture pictureOf(const Records& records, const Inspection& inspection, Scale scale, glm::ivec2 corner) {
    const Shown shown(records.type, inspection.component);
    const double perUnit = 1 / (scale.high - scale.low);
    const auto colorOf = [&](const std::array<std::uint32_t, 4>& bits) {
        std::array<float, 3> levels{};
        for (int component = shown.first; component < shown.end; ++component) {
            const double number = numberFrom(bits[component], records.type.scalar);
            if (!std::isfinite(number))
                return image::notFiniteColor;
            levels[component - shown.first] = static_cast<float>(std::clamp((number - scale.low) * perUnit, 0.0, 1.0));
        }
        const std::uint8_t first = image::toByte(levels[0]);
        if (shown.end - shown.first > 1)
            return image::Rgba{first, image::toByte(levels[1]), image::toByte(levels[2])};
        return scale.isSigned() ? image::divergingColor(2 * levels[0] - 1) : image::Rgba{first, first, first};
    };
    image::Picture picture(records.times.size());
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            picture.at(x, y) = isReached(records.times.at(x, y), inspection)
                                   ? colorOf(records.bits.at(x, y))
                                   : image::unreachedColors[(corner.x + x - corner.y - y) >> 2 & 1];
    return picture;
}

image::Field fieldOf(const Records& records, const Inspection& inspection) {
    const int component = Shown(records.type, inspection.component).first;
    image::Field field(records.times.size());
    std::ranges::transform(records.times.pixels(), records.bits.pixels(), field.pixels().begin(),
                           [&](std::uint32_t times, const std::array<std::uint32_t, 4>& bits) {
                               return isReached(times, inspection)
                                          ? static_cast<float>(numberFrom(bits[component], records.type.scalar))
                                          : NAN;
                           });
    return field;
}

} // namespace render
