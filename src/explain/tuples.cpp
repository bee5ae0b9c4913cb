#include "explain/findings.hpp"

#include <algorithm>

namespace explain {

// `p + (1.0, 0.0)` compiles, since a comma is an operator. Nobody means that of plain numbers.
std::vector<Finding> tuples(const glsl::Shader& shader) {
    const glsl::Code& code = shader.code;
    std::vector<Finding> findings;
    std::optional<Draft> draft; // most shaders never need one
    for (std::size_t open = 1; open < code.size() && findings.size() < 10; ++open) {
        if (code[open] != "(" || code[open - 1].size() != 1 || !std::string_view("+-*/=").contains(code[open - 1]))
            continue;
        std::size_t close = open + 1;
        while (close < code.size() &&
               (code.tokens[close].kind == glsl::Kind::Number || code[close] == "," || code[close] == "-"))
            ++close;
        const auto commas = std::ranges::count(code.in({open, close}), ",", &glsl::Token::text);
        if (code[close] != ")" || commas < 1 || commas > 3)
            continue;
        if (!draft)
            draft.emplace(shader);
        const std::string type = base::format("vec{}", commas + 1);
        const Range tuple{open, close + 1};
        findings.push_back(
            {open, base::message("brackets alone do not make a vector; write `{}{}`", type, draft->quoted(tuple)), {}});
        if (const std::string right = type + std::string(draft->written(tuple));
            draft->placeOf(open).file == 0 && draft->written(open) == "(")
            findings.back().fix = shader.fix(base::message("Write `{}`", right), draft->written(tuple), right);
    }
    return findings;
}

} // namespace explain
