#include "sketch/variations.hpp"

#include "glsl/roles.hpp"
#include "glsl/slider_range.hpp"

#include <algorithm>
#include <cmath>

namespace sketch {
namespace {

double signedShare(std::mt19937& random) {
    return std::uniform_real_distribution(-1.0, 1.0)(random);
}

glsl::Value nudged(const glsl::Parameter& parameter, glsl::Value value, double strength, std::mt19937& random) {
    if (parameter.widget == glsl::Widget::Color || parameter.widget == glsl::Widget::Ramp) {
        // One tint for all the stops keeps a gradient a family.
        for (int i = 0; i < 3; ++i) {
            const double power = std::exp2(strength * signedShare(random));
            if (parameter.widget == glsl::Widget::Color)
                value.numbers[i] = std::round(std::pow(std::max(value.numbers[i], 0.0), power) * 1000) / 1000;
            for (glsl::Stop& stop : value.gradient)
                stop.color[i] = static_cast<std::uint8_t>(std::lround(255 * std::pow(stop.color[i] / 255.0, power)));
        }
    } else if (parameter.widget == glsl::Widget::Slider || parameter.widget == glsl::Widget::Plain) {
        for (int i = 0; i < parameter.type.size; ++i) {
            const glsl::SliderRange range = glsl::rangeOf(parameter, i);
            value.numbers[i] = range.valueAt(range.fractionOf(value.numbers[i]) + 0.4 * strength * signedShare(random));
        }
    }
    return value;
}

} // namespace

glsl::Value anotherSeed(const glsl::Parameter& seed, const glsl::Value& present, std::mt19937& random) {
    const glsl::SliderRange range = glsl::rangeOf(seed, 0);
    double number = present.scalar();
    for (int tries = 0; tries < 100 && number == present.scalar(); ++tries)
        number = range.valueAt(std::uniform_real_distribution(0.0, 1.0)(random));
    return glsl::Value::of(number);
}

glsl::Values varied(std::span<const glsl::Parameter> parameters, glsl::Values values, double strength,
                    std::mt19937& random) {
    for (const glsl::Parameter& parameter : parameters) {
        const glsl::Value& present = parameter.valueIn(values);
        const glsl::Value value = glsl::isSeed(parameter) ? anotherSeed(parameter, present, random)
                                  : strength > 0          ? nudged(parameter, present, strength, random)
                                                          : present;
        if (parameter.accepts(value))
            values[parameter.name] = value;
        if (!parameter.isMovedIn(values))
            values.erase(parameter.name);
    }
    return values;
}

} // namespace sketch
