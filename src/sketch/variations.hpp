#pragma once

#include "glsl/parameter.hpp"

#include <random>

namespace sketch {

// Within the slider's range, and never the present one if there is another.
glsl::Value anotherSeed(const glsl::Parameter& seed, const glsl::Value& present, std::mt19937& random);

// The values with new seeds, and with sliders and colours moved by up to `strength`, from 0 to 1.
// Checkboxes and lists stay, since a change of those needs a compile and makes another picture altogether.
glsl::Values varied(std::span<const glsl::Parameter> parameters, glsl::Values values, double strength,
                    std::mt19937& random);

} // namespace sketch
