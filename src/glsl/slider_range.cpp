#include "glsl/slider_range.hpp"

#include <algorithm>
#include <cmath>

namespace glsl {
namespace {

bool isLogarithmic(SliderRange range) {
    return !range.whole && range.low > 0 && range.high / range.low >= 30;
}

double stepAt(double value, SliderRange range) {
    const double span = isLogarithmic(range) ? std::max(value, range.low) : std::abs(range.high - range.low);
    return range.whole || span == 0 ? 1 : std::pow(10.0, std::floor(std::log10(span / 70)));
}

} // namespace

double SliderRange::fractionOf(double value) const {
    const double fraction =
        isLogarithmic(*this) ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
    return fraction > 0 ? std::min(fraction, 1.0) : 0;
}

double SliderRange::valueAt(double fraction) const {
    if (fraction <= 0 || fraction >= 1 || low == high)
        return fraction <= 0 ? low : high;
    const double value = isLogarithmic(*this) ? low * std::pow(high / low, fraction) : std::lerp(low, high, fraction);
    return std::round(value / stepAt(value, *this)) * stepAt(value, *this) + 0.0;
}

double SliderRange::stepped(double value, int steps) const {
    const double step = stepAt(value, *this);
    return std::clamp((std::round(value / step) + steps) * step + 0.0, std::min(low, value), std::max(high, value));
}

SliderRange rangeOf(const Parameter& parameter, int component) {
    return {parameter.minimum.numbers[component], parameter.maximum.numbers[component], parameter.type.isWhole()};
}

} // namespace glsl
