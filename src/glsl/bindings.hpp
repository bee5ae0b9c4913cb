#pragma once

#include "glsl/expression.hpp"
#include "glsl/outline.hpp"

#include <unordered_set>

namespace glsl {

// One declared variable.
struct Symbol {
    const Declaration* declaration = nullptr;
    const Variable* variable = nullptr;
    std::size_t scopeEnd = 0;
    std::optional<Number> constant;  // of a const scalar
    std::vector<std::size_t> writes; // every token that may change it, its initialiser aside, in order

    [[nodiscard]] bool isWrittenIn(Range range) const;
    // The number as this variable would hold it, if it is a scalar.
    [[nodiscard]] std::optional<Number> holding(std::optional<Number> number) const;
};

// Whether an operator changes the variable at that token, or a part of it.
bool isAssigned(const Code& code, std::size_t name);

// Which variable each name in the code means, and where each variable is changed.
class Bindings {
public:
    explicit Bindings(const Outline& outline);

    // Null for a token that names no declared variable.
    [[nodiscard]] const Symbol* at(std::size_t token) const;
    [[nodiscard]] const Symbol* at(const Token& token) const { return at(&token - code_.tokens.data()); }
    [[nodiscard]] std::span<const Symbol> declaredIn(Range range) const;
    [[nodiscard]] bool writesUndeclared(std::string_view name) const { return undeclaredWrites_.contains(name); }
    // Evaluates with the constants that are in scope there.
    [[nodiscard]] std::optional<Number> valueOf(Range expression, std::optional<int> component = {}) const;

private:
    void collectSymbols(const Outline& outline);
    void bindNames();
    void noteWrites(const Outline& outline);

    const Code& code_;
    std::vector<Symbol> symbols_; // in the order of their names
    std::vector<int> symbolOf_;   // by token, or -1
    std::unordered_set<std::string_view> undeclaredWrites_;
};

} // namespace glsl
