// Shadertoy's mainImage, and colours that never leave it.
#include "explain/findings.hpp"

#include <algorithm>

namespace explain {

const glsl::Function* mainImageOf(const Draft& draft) {
    const auto found = std::ranges::find_if(draft.outline.functions, [&](const glsl::Function& function) {
        return draft.code[function.name] == "mainImage" && !function.body.empty();
    });
    return found != draft.outline.functions.end() && draft.code.mentions("fbmlab_image") ? &*found : nullptr;
}

std::vector<Finding> lostColor(const glsl::Shader& shader) {
    const glsl::Code& code = shader.code;
    // The main() that fbmlab adds has the last word on gl_FragColor.
    const auto added = static_cast<std::size_t>(std::ranges::find(code.tokens, "fbmlab_image", &glsl::Token::text) -
                                                code.tokens.begin());
    bool isSuspect = false;
    for (std::size_t i = 0; i < added && added < code.size(); ++i)
        isSuspect = isSuspect || code[i] == "fbmlab_color" || (code[i] == "mainImage" && !code[i + 2].ends_with("out"));
    if (!isSuspect)
        return {};
    Draft draft(shader);
    const glsl::Function* function = mainImageOf(draft);
    if (function == nullptr || function->parameters.empty())
        return {};
    const glsl::Declaration& color = function->parameters[0];
    const std::size_t name = color.variables[0].name;
    if (!draft.outline.has(color, "out") && !draft.outline.has(color, "inout"))
        return {{name, base::message("without `out`, the colour never leaves `mainImage`; write `out vec4 {}`",
                                     draft.written(name))}};
    // With `out`, the one write is fbmlab's own, of zero.
    const std::size_t ownWrites = draft.outline.has(color, "out") ? 1 : 0;
    for (std::size_t i = function->body.begin;
         i < function->body.end && draft.bindings.at(name)->writes.size() <= ownWrites; ++i)
        if (code[i] == "fbmlab_color")
            return {{i, base::message("in `mainImage`, the colour goes to its first parameter; write `{}`",
                                      draft.written(name))}};
    return {};
}

} // namespace explain
