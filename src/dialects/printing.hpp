#pragma once

#include "base/message.hpp"
#include "dialects/tree.hpp"

namespace dialects {

// Keeps the author's layout and comments, but for annotations.
std::string print(const Code& code, Range range);
inline std::string print(const Code& code) {
    return print(code, {0, code.size()});
}

// On one line, and safe inside a comment of either kind.
std::string asComment(std::string_view text);

// Puts generated text before the code, and after it.
void surround(Code& code, std::string before, std::string after = {});

// Rewrites expressions from the inside out.
class Expressions : public Tree {
public:
    // Gives a node's new text, or nothing to leave it.
    using Rule = std::function<std::optional<std::string>(const Expressions&, const Node&)>;

    static void rewrite(Code& code, const Externals& externals, const Rule& rule);

    // With its parts as they have been rewritten.
    [[nodiscard]] std::string text(const Node& node) const;
    [[nodiscard]] std::string text(const Node& node, std::size_t index) const { return text(part(node, index)); }
    // In brackets, unless it needs none beside any operator.
    [[nodiscard]] std::string operand(const Node& node) const;
    [[nodiscard]] std::string arguments(const Node& call) const;
    [[noreturn]] void refuse(const Node& node, base::Message why) const;

private:
    using Tree::Tree;

    std::vector<std::optional<std::string>> changed_;
};

} // namespace dialects
