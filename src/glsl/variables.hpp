#pragma once

#include "glsl/bindings.hpp"
#include "glsl/shader.hpp"

namespace glsl {

// `ray` of `ray.origin.x`.
std::string rootOf(std::string_view path);

struct Readable {
    std::string expression; // in the shader's translated code
    Type type;
};

// A shader's variables by the names that the user gave them, uniforms and built-in ones too.
// A position is the index of a token.
class Variables {
public:
    Variables(const Shader& shader, const Outline& outline, const Bindings& bindings);

    // Null for one that the code does not declare.
    [[nodiscard]] const Symbol* find(std::string_view name, std::size_t position) const;
    [[nodiscard]] bool isVisible(std::string_view name, std::size_t position) const;
    [[nodiscard]] bool isMentionedIn(std::string_view name, Range tokens) const;
    [[nodiscard]] bool isWrittenIn(std::string_view name, Range tokens) const;
    // Throws base::UsageError, naming `line`, unless the path leads to a scalar or a vector.
    [[nodiscard]] Readable read(std::string_view path, std::size_t position, int line) const;

    // The names in functions that are given a value, in order.
    [[nodiscard]] const std::vector<std::size_t>& assignedTokens() const { return assigned_; }
    // The path to what changes there; a whole vector, where a swizzle does. Empty if fbmlab wrote that code.
    [[nodiscard]] std::string assignedAt(std::size_t token) const;

private:
    struct Found {
        std::string expression;
        std::string type;
        bool isArray = false;
    };

    [[nodiscard]] std::optional<Found> lookUp(std::string_view name, std::size_t position) const;
    [[noreturn]] void refuseUnknown(const std::string& name, std::size_t position, int line) const;
    void select(Found& found, std::string_view whole, std::string_view member) const;
    void index(Found& found, std::string_view whole, const Token& subscript, std::size_t position, int line) const;

    const Outline& outline_;
    const Code& code_;
    const Bindings& bindings_;
    std::unordered_map<std::string_view, std::vector<const Symbol*>> symbols_;
    std::map<std::string, Found, std::less<>> supplied_;
    std::vector<std::size_t> assigned_;
};

} // namespace glsl
