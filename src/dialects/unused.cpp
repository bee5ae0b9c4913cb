#include "dialects/unused.hpp"

#include "base/text.hpp"

#include <ranges>
#include <utility>

namespace dialects {
namespace {

struct Unit {
    Range tokens;
    const glsl::Function* function = nullptr;
    bool isReached = false;
};

std::multimap<std::string_view, Unit> unitsOf(const Tree& tree) {
    const Code& code = tree.code;
    std::multimap<std::string_view, Unit> units;
    for (const glsl::Function& function : tree.outline.functions)
        units.emplace(code[function.name], Unit{function.tokens, &function});
    for (const glsl::Declaration& declaration : tree.outline.declarations)
        if (declaration.scope == glsl::Scope::Global && declaration.variables.size() == 1 && declaration.isComplete &&
            !declaration.definesStruct)
            units.emplace(code[declaration.variables[0].name], Unit{declaration.tokens});
    for (std::size_t i = 0; i < code.size(); i = (code[i] == "{" ? tree.outline.closing(i) : i) + 1)
        if (code[i] == "struct" && code[i + 2] == "{" && code[tree.outline.closing(i + 2) + 1] == ";")
            units.emplace(code[i + 1], Unit{{i, tree.outline.closing(i + 2) + 2}});
    return units;
}

} // namespace

void separateGlobals(Code& code) {
    const glsl::Outline outline(code);
    glsl::Rewrite rewrite;
    for (const glsl::Declaration& declaration : outline.declarations) {
        if (declaration.scope != glsl::Scope::Global || !declaration.isComplete || declaration.type == "struct")
            continue;
        const std::size_t name = declaration.variables[0].name;
        std::string opening = "\n";
        for (const glsl::Token& token :
             code.in({declaration.tokens.begin, declaration.definesStruct ? declaration.qualifiers.end : name}))
            opening.append(token.text) += ' ';
        if (declaration.definesStruct) {
            opening += declaration.type;
            rewrite.erase(declaration.qualifiers);
            rewrite.insertAfter(name - 1, ";" + opening);
        }
        for (const glsl::Variable& variable : std::span(declaration.variables).subspan(1))
            rewrite.replace(variable.name - 1, ";" + opening);
    }
    bool isBetween = true;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == ";" && isBetween)
            rewrite.erase({i, i + 1});
        isBetween = code[i] == ";" || (code[i] == "{" && code[i - 1] == ")");
        i = code[i] == "{" ? outline.closing(i) : i;
    }
    rewrite.applyTo(code);
}

void dropUnused(Code& code, const Externals& externals, std::string_view caller) {
    const Tree tree(code, externals);
    auto units = unitsOf(tree);
    std::map<std::size_t, const glsl::Function*> callees;
    for (const Node& node : tree.nodes)
        if (node.callee != nullptr)
            callees[node.mark] = node.callee;
    std::vector<Range> waiting;
    const auto reach = [&](std::string_view name, const glsl::Function* overload) {
        const auto [first, last] = units.equal_range(name);
        for (auto& [key, unit] : std::ranges::subrange(first, last))
            if (overload == nullptr || unit.function == overload ||
                (unit.function != nullptr && unit.function->body.empty()))
                if (!std::exchange(unit.isReached, true))
                    waiting.push_back(unit.tokens);
    };
    for (const glsl::Token& token : glsl::tokenize(caller, {}))
        reach(token.text, nullptr);
    std::vector<bool> declaresFunction(code.size());
    for (const glsl::Function& function : tree.outline.functions)
        declaresFunction[function.name] = true;
    while (!waiting.empty()) {
        const Range range = waiting.back();
        waiting.pop_back();
        for (std::size_t i = range.begin; i < std::min(range.end, code.size()); ++i) {
            const glsl::Symbol* symbol = tree.bindings.at(i);
            const bool isLocal = symbol != nullptr && symbol->declaration->scope != glsl::Scope::Global;
            const bool isOutside = symbol != nullptr || code[i + 1] == "(" || tree.outline.isType(code[i]);
            if (code.isWord(i) && isOutside && !isLocal && !declaresFunction[i] && code[i - 1] != ".")
                reach(code[i], callees.contains(i) ? callees[i] : nullptr);
        }
    }
    glsl::Rewrite rewrite;
    for (const auto& [name, unit] : units) {
        if (unit.isReached)
            continue;
        rewrite.erase(unit.tokens);
        // A comment at the end of its line is in the gap before the next token.
        if (std::string_view* gap = unit.tokens.end < code.size() ? &code.tokens[unit.tokens.end].gap : nullptr;
            gap != nullptr && gap->contains('\n') && !gap->substr(0, gap->find('\n')).contains("/*"))
            gap->remove_prefix(gap->find('\n'));
    }
    rewrite.applyTo(code);
}

} // namespace dialects
