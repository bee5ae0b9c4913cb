#pragma once

#include "glsl/preprocessor.hpp"
#include "glsl/shader.hpp"

namespace glsl {

struct HostName {
    std::string_view name;
    Quantity quantity;
    std::string_view undeclaredType; // Shadertoy's inputs need no declaration
};

std::span<const HostName> hostInputs();

// The type to declare one of the inputs with, such as u_time. Empty for any other name.
std::string_view typeOfInput(std::string_view name);
// Those of fbmlab's own convention, and Shadertoy's.
std::vector<std::string> usualInputs();

// Takes the uniforms out of the code and sorts them into the host's inputs and the user's parameters.
// `own` is the pass's section, if the sketch has any.
void extractUniforms(Shader& shader, std::span<const Comment> comments, const Section* own);

} // namespace glsl
