#include "image/palette.hpp"

#include "image/color.hpp"

#include <algorithm>
#include <cmath>

namespace image {

Rgba divergingColor(double level) {
    constexpr int steps = 127; // to each side
    static const auto ramp = [] {
        constexpr std::array<float, 3> low{0.03F, 0.16F, 0.45F};
        constexpr std::array<float, 3> high{1.0F, 0.8F, 0.42F};
        std::array<Rgba, 2 * steps + 1> colors;
        for (int step = -steps; step <= steps; ++step) {
            const auto channel = [&](int i) {
                return toByte(std::lerp(0.48F, (step < 0 ? low : high)[i], static_cast<float>(std::abs(step)) / steps));
            };
            colors[step + steps] = {channel(0), channel(1), channel(2)};
        }
        return colors;
    }();
    return ramp[static_cast<std::size_t>(std::clamp(level * steps + steps + 0.5, 0.0, 2.0 * steps))];
}

} // namespace image
