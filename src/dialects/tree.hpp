#pragma once

#include "dialects/types.hpp"
#include "glsl/bindings.hpp"

namespace dialects {

using glsl::Code;
using glsl::Range;

// The types of the names that the code uses and does not declare.
using Externals = std::map<std::string, std::string, std::less<>>;

// An expression, or a part of one.
struct Node {
    enum class Kind : std::uint8_t {
        Literal,
        Name,
        Group,
        Call,
        Constructor,
        Member,
        Length,
        Index,
        Prefix,
        Postfix,
        Binary,
        Assign,
        Choice,
        Comma
    };
    enum class Place : std::uint8_t { Inner, Statement, Initializer, LoopStart, LoopStep };

    Kind kind = Kind::Literal;
    Range tokens;
    std::size_t mark = 0; // its name or its operator
    std::vector<std::size_t> parts;
    std::string type;
    std::string wanted;                     // what it is converted to where it stands, if to anything
    Place place = Place::Inner;             // the items of an array's or a struct's initialiser are initialisers too
    const glsl::Function* callee = nullptr; // for a call that is not to a built-in
    Range extent;                           // an array's brackets, where it was declared
};

// Every expression in the code, with its type. It checks nothing: what it cannot read is left out, for glslang to
// refuse. Valid until the code changes.
class Tree {
public:
    Tree(const Code& source, const Externals& externals);

    const Code& code;
    glsl::Outline outline;
    glsl::Bindings bindings;
    std::vector<Node> nodes; // each after its parts

    [[nodiscard]] const Node& part(const Node& node, std::size_t index) const { return nodes[node.parts.at(index)]; }
    // Whether working it out twice does no harm.
    [[nodiscard]] bool isPure(const Node& node) const;
};

std::string typeOf(const glsl::Declaration& declaration, const glsl::Variable& variable);

} // namespace dialects
