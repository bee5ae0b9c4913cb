#pragma once

#include "glsl/shader.hpp"

namespace sketch {

// NAME and VALUE, as --set takes them. The name "y" means a plotter's expression, where the sketch has one.
using Assignments = std::vector<std::pair<std::string, std::string>>;

struct Span {
    std::size_t offset = 0;
    std::size_t length = 0;
};

// The EXPRESSION of the line `float y = EXPRESSION; //! expression`, which makes a sketch a plotter.
std::optional<Span> findExpression(std::string_view text);
// The text with what the assignments need of it: their expression, or the line that gives erosion an age.
std::string textFor(std::string text, const Assignments& assignments);

// Throws base::UsageError for an unknown name, suggesting the nearest, or for a value that does not fit.
void assignValues(const glsl::Shader& shader, const Assignments& assignments, glsl::Values& values);

} // namespace sketch
