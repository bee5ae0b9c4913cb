#pragma once

#include "explain/draft.hpp"

// One file each. Nothing means that the mistake is not of that kind.
namespace explain {

// A bracket with no partner, which a compiler notices far from where it is.
std::optional<Finding> unpairedBracket(Draft& draft);
// What another language would accept at that token, in a statement that GLSL cannot read or a name that it lacks.
std::optional<Finding> foreignHabit(Draft& draft, std::size_t token);
Finding syntaxMistake(Draft& draft, std::size_t unexpected);
Finding unknownName(Draft& draft, std::size_t token);
Finding uncalledFunction(const Draft& draft, std::size_t token);
Finding unknownType(Draft& draft, std::size_t token);
Finding failedCall(Draft& draft, std::size_t name);
std::optional<Finding> typeMistake(Draft& draft, const Complaint& complaint);
// What can be seen at a token with no help from glslang, which lets some of these pass.
std::optional<Finding> plainSlip(Draft& draft, std::size_t token);

// These are warnings, about a shader that compiles.
std::vector<Finding> wholeNumberDivisions(const glsl::Shader& shader);
std::vector<Finding> tuples(const glsl::Shader& shader);
std::vector<Finding> lostColor(const glsl::Shader& shader);

// Shadertoy's function, where it is what draws.
const glsl::Function* mainImageOf(const Draft& draft);

} // namespace explain
