#include "dialects/engines.hpp"
#include "dialects/printing.hpp"

#include <ranges>
#include <set>
#include <utility>

namespace dialects {
namespace {

using glsl::Function;
using glsl::Symbol;

std::map<const Function*, std::vector<const Node*>> callsByCaller(const Tree& tree) {
    const auto& functions = tree.outline.functions;
    std::map<const Function*, std::vector<const Node*>> calls;
    for (const Node& node : tree.nodes) {
        const auto caller =
            std::ranges::upper_bound(functions, node.mark, {}, [](const Function& one) { return one.tokens.end; });
        if (node.callee != nullptr && caller != functions.end())
            calls[&*caller].push_back(&node);
    }
    return calls;
}

// Godot's constants can have no call in an array, nor a call around a constructor that must be worked out.
bool isConstantInGodot(const Tree& tree, const Symbol& symbol) {
    const auto isNumber = [&](std::size_t index) {
        const Node& node = tree.nodes[index];
        return (node.kind == Node::Kind::Prefix ? tree.part(node, 0) : node).kind == Node::Kind::Literal;
    };
    bool calls = false;
    bool constructs = isArray(typeOf(*symbol.declaration, *symbol.variable));
    for (const Node& node : tree.nodes) {
        if (!symbol.variable->initializer.contains(node.mark))
            continue;
        constructs = constructs || (node.kind == Node::Kind::Constructor && !std::ranges::all_of(node.parts, isNumber));
        calls = calls || (node.kind == Node::Kind::Call && constructs);
    }
    return !calls;
}

// The declarations that need an initialiser that is no constant there, or that build on one.
std::set<const glsl::Declaration*> variableInGodot(const Tree& tree) {
    std::set<const glsl::Declaration*> found;
    const auto isFound = [&](const glsl::Token& token) {
        const Symbol* symbol = tree.bindings.at(token);
        return symbol != nullptr && found.contains(symbol->declaration);
    };
    for (const Symbol& symbol : tree.bindings.declaredIn({0, tree.code.size()}))
        if ((symbol.declaration->scope == glsl::Scope::Global || tree.outline.has(*symbol.declaration, "const")) &&
            (std::ranges::any_of(tree.code.in(symbol.variable->initializer), isFound) ||
             !isConstantInGodot(tree, symbol)))
            found.insert(symbol.declaration);
    return found;
}

} // namespace

void orderFunctions(Code& code, const Externals& externals) {
    const Tree tree(code, externals);
    const auto& functions = tree.outline.functions;
    if (std::ranges::none_of(functions, [](const Function& function) { return function.body.empty(); }))
        return;
    std::vector<glsl::Token> tokens;
    const auto append = [&](Range range) { std::ranges::copy(code.in(range), std::back_inserter(tokens)); };
    std::size_t from = 0;
    for (const Function& function : functions)
        append({std::exchange(from, function.tokens.end), function.tokens.begin});
    auto calls = callsByCaller(tree);
    std::set<const Function*> placed;
    const std::function<void(const Function&)> place = [&](const Function& function) {
        if (function.body.empty() || !placed.insert(&function).second)
            return;
        for (const Node* call : calls[&function])
            place(*call->callee);
        append(function.tokens);
    };
    std::ranges::for_each(functions, place);
    code.tokens = std::move(tokens);
}

void passGlobalsAround(Code& code, const Externals& externals) {
    const Tree tree(code, externals);
    const Function& entry = tree.outline.functions.back();
    glsl::Rewrite rewrite;
    std::set<const Symbol*> variables;
    std::string locals;
    const auto notConstant = variableInGodot(tree);
    for (const Symbol& symbol : tree.bindings.declaredIn({0, code.size()})) {
        const glsl::Declaration& declaration = *symbol.declaration;
        const bool mayBeConstant = !notConstant.contains(&declaration);
        if (!mayBeConstant)
            rewrite.erase(declaration.qualifiers);
        if (declaration.scope != glsl::Scope::Global || (mayBeConstant && !declaration.qualifiers.empty()))
            continue;
        if (mayBeConstant && symbol.writes.empty() && !symbol.variable->initializer.empty()) {
            rewrite.insertBefore(declaration.tokens.begin, "const");
            continue;
        }
        variables.insert(&symbol);
        const std::size_t typeAt = std::max(declaration.tokens.begin, declaration.qualifiers.end);
        locals += base::format("\n    {} {}", declaration.type,
                               base::trim(print(code, {typeAt + 1, declaration.tokens.end})));
        rewrite.erase(declaration.tokens);
    }
    rewrite.insertAfter(entry.body.begin, locals);

    // For each function, the variables that it or its callees use, and whether they change them.
    std::map<const Function*, std::map<const Symbol*, bool>> uses;
    auto calls = callsByCaller(tree);
    for (const Function& function : tree.outline.functions) {
        auto& used = uses[&function];
        for (const glsl::Token& token : code.in(function.body))
            if (const Symbol* symbol = tree.bindings.at(token); variables.contains(symbol))
                used[symbol] = symbol->isWrittenIn(function.body);
        for (const Node* call : calls[&function]) {
            std::string arguments;
            for (const auto& [symbol, isChanged] : uses[call->callee]) {
                used[symbol] = used[symbol] || isChanged;
                arguments.append(call->parts.empty() && arguments.empty() ? "" : ", ")
                    .append(code[symbol->variable->name]);
            }
            rewrite.replace(call->tokens.end - 1, arguments + ")");
        }
        std::string parameters;
        for (const auto& [symbol, isChanged] : used)
            parameters += base::format("{}{}{} {}{}", function.parameters.empty() && parameters.empty() ? "" : ", ",
                                       isChanged ? "inout " : "", symbol->declaration->type,
                                       code[symbol->variable->name], print(code, symbol->variable->array));
        if (&function != &entry)
            rewrite.insertAfter(function.parameterList.end - 1, parameters);
    }
    rewrite.applyTo(code);
}

} // namespace dialects
