#pragma once

#include "glsl/shader.hpp"

// glslang, which knows GLSL's types and says the same whatever the driver.
namespace explain {

struct Complaint {
    std::size_t token = 0; // in the shader's code
    std::string subject;   // a name or an operator
    std::string text;

    // Nothing is read after one of these.
    [[nodiscard]] bool isSyntax() const { return text.starts_with("syntax error"); }
    // The types that the text names, in order, as GLSL spells them.
    [[nodiscard]] std::vector<std::string> types() const;
};

enum class Rules : std::uint8_t { Desktop, Es };

std::vector<Complaint> complaintsAbout(glsl::Shader shader, Rules rules = Rules::Desktop);
// Empty where the code is too broken to tell.
std::string typeOf(glsl::Shader shader, glsl::Range expression);

} // namespace explain
