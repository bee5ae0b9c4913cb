#pragma once

#include "glsl/shader.hpp"

// A number that is being edited can reach the driver as a uniform, so that its next value needs no compile.
namespace glsl {

// Sets the fingerprints of one pass, whose buffers have theirs.
void takeFingerprints(Shader& shader);

// If only numbers differ from `before`: `edited` with those live, and the ones that were. Otherwise null.
std::shared_ptr<const Shader> withLiveNumbers(const Shader& edited, const Shader& before);

// The pass, with each live number read from its uniform.
Shader withNumbersAsUniforms(Shader shader);
std::string uniformOfLiveNumber(std::size_t index);

} // namespace glsl
