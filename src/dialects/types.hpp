#pragma once

#include "glsl/vocabulary.hpp"

#include <span>

// A type is its name in GLSL, with [] after an array's. The empty name is a type that could not be told.
namespace dialects {

using glsl::Scalar;

// Of a scalar, a vector or a matrix.
struct Shape {
    Scalar scalar = Scalar::Float;
    int rows = 1;
    int columns = 0; // 0 unless it is a matrix

    [[nodiscard]] std::string name() const;
    [[nodiscard]] int count() const { return rows * std::max(columns, 1); }
};

std::optional<Shape> shapeOf(std::string_view type);
bool isMatrix(std::string_view type);
bool isVector(std::string_view type);
bool isArray(std::string_view type);
// Any other type is returned as it is.
std::string withScalar(std::string_view type, Scalar scalar);
// What indexing gives.
std::string elementOf(std::string_view type);
// Whether desktop GLSL makes that conversion unasked.
bool widens(std::string_view from, std::string_view to);

// A result, and what each operand is converted to on the way.
struct Typing {
    std::string result;
    std::vector<std::string> operands;
};

Typing typeOperator(std::string_view sign, const std::string& left, const std::string& right);
Typing typeBuiltin(std::string_view function, std::span<const std::string> arguments);

} // namespace dialects
