#pragma once

#include "dialects/tree.hpp"

// Desktop GLSL turns whole numbers into floats unasked, and the other dialects do not.
namespace dialects {

// Text to put around some tokens.
struct Conversion {
    Range tokens;
    std::string type;
    std::string before;
    std::string after;
};

// Outer ones first.
std::vector<Conversion> conversionsIn(const Tree& tree);
void writeConversions(Code& code, const Externals& externals);
// 3 as 3.0 or 3u, and anything else as a constructor's argument.
Conversion conversionOf(const Tree& tree, const Node& node, std::string_view type);

} // namespace dialects
