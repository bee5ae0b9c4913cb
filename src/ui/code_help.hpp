#pragma once

#include "reference/builtins.hpp"
#include "ui/model.hpp"

// What a name means, set in the current window.
namespace ui {

constexpr float helpWidth = 400;

// A function's head, with one parameter lit.
void signature(const Model& model, const reference::Definition& definition, int litParameter = -1);
// For a built-in whose types are written as T.
void explainT(const Model& model, const reference::Definition& definition);
// The comment above it or, for one of GLSL's own, the reference's words. Empty if it has neither.
std::string summaryOf(const Model& model, const reference::Definition& definition);
// Each overload, what it does, and its graph if it has one.
void fullHelp(Model& model, std::span<const reference::Definition> meanings);

} // namespace ui
