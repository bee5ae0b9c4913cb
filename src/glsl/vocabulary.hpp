#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The words of GLSL.
namespace glsl {

enum class Scalar : std::uint8_t { Float, Int, Uint, Bool, Sampler };

// A scalar, a vector or a sampler2D: the types that a control or the host can fill.
struct Type {
    Scalar scalar = Scalar::Float;
    int size = 1;
    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool isWhole() const { return scalar == Scalar::Int || scalar == Scalar::Uint; }
    bool operator==(const Type&) const = default;
};

std::optional<Type> typeNamed(std::string_view word);
// Whether `.letters` picks from a vector of that size.
bool isSwizzle(std::string_view letters, int size);

bool isBuiltinType(std::string_view word);
bool isQualifier(std::string_view word);
bool isControlKeyword(std::string_view word);
// Any of those three.
bool isKeyword(std::string_view word);
bool isBuiltinFunction(std::string_view word);
std::vector<std::string_view> builtinFunctions();
// Free for any use in WebGL 1, but taken in GLSL 3.30 or by a common driver.
bool isNewerKeyword(std::string_view word);

struct Signature {
    std::string result;
    std::vector<std::string> parameters;
};
// A built-in function's overloads, as far as WebGL sketches use them.
std::vector<Signature> builtinSignatures(std::string_view function);

} // namespace glsl
