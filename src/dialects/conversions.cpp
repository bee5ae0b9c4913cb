#include "dialects/conversions.hpp"

#include <ranges>

namespace dialects {

Conversion conversionOf(const Tree& tree, const Node& node, std::string_view type) {
    const bool isNegative = type == "float" && node.kind == Node::Kind::Prefix && tree.code[node.mark] == "-";
    const Node& number = isNegative ? tree.part(node, 0) : node;
    const std::string_view digits = tree.code[number.mark];
    const bool isPlain = number.kind == Node::Kind::Literal && digits.size() < 10 &&
                         digits.find_first_not_of("0123456789") == std::string_view::npos &&
                         (digits == "0" || !digits.starts_with('0'));
    if (isPlain && (type == "float" || type == "uint"))
        return {node.tokens, std::string(type), "", type == "float" ? ".0" : "u"};
    return {node.tokens, std::string(type), std::string(type) + "(", ")"};
}

std::vector<Conversion> conversionsIn(const Tree& tree) {
    std::vector<Conversion> found;
    for (const Node& node : std::views::reverse(tree.nodes))
        if (widens(node.type, node.wanted))
            found.push_back(conversionOf(tree, node, node.wanted));
    return found;
}

void writeConversions(Code& code, const Externals& externals) {
    glsl::Rewrite rewrite;
    for (const auto& [tokens, type, before, after] : conversionsIn(Tree(code, externals))) {
        glsl::Token& last = code.tokens[tokens.end - 1];
        if (before.empty()) {
            last.text = code.keep(std::string(last.text) + after);
        } else {
            rewrite.wrap(tokens, before, after);
        }
    }
    rewrite.applyTo(code);
}

} // namespace dialects
