#include "glsl/bindings.hpp"

#include "glsl/vocabulary.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace glsl {
namespace {

std::size_t nameOf(const Symbol& symbol) {
    return symbol.variable->name;
}

bool assigns(std::string_view symbol) {
    const bool compares = symbol == "==" || symbol == "!=" || symbol == "<=" || symbol == ">=";
    return symbol == "++" || symbol == "--" || (symbol.ends_with('=') && !compares);
}

// For each function, the positions at which any of its overloads writes an argument.
auto outputPositions(const Outline& outline) {
    std::unordered_map<std::string_view, std::set<std::size_t>> positions{
        {"modf", {1}},       {"frexp", {1}},           {"uaddCarry", {2}},
        {"usubBorrow", {2}}, {"umulExtended", {2, 3}}, {"imulExtended", {2, 3}}};
    const auto isOutput = [](const Token& token) { return token.text == "out" || token.text == "inout"; };
    for (const Function& function : outline.functions) {
        const auto parameters = outline.splitAt(function.parameterList, ",");
        for (std::size_t i = 0; i < parameters.size(); ++i)
            if (std::ranges::any_of(outline.code.in(parameters[i]), isOutput))
                positions[outline.code[function.name]].insert(i);
    }
    return positions;
}

} // namespace

bool isAssigned(const Code& code, std::size_t name) {
    std::size_t before = name - 1;
    std::size_t after = name + 1;
    for (int brackets = 0; after < code.size(); ++after) {
        if (brackets > 0 || code[after] == "[")
            brackets += code[after] == "[" ? 1 : code[after] == "]" ? -1 : 0;
        else if (code[after] == ".")
            ++after;
        else if (code[before] == "(" && code[after] == ")")
            --before;
        else
            break;
        if (after > name + 200)
            return true; // so that deep brackets cannot make this quadratic
    }
    return assigns(code[after]) || code[before] == "++" || code[before] == "--";
}

bool Symbol::isWrittenIn(Range range) const {
    const auto write = std::ranges::lower_bound(writes, range.begin);
    return write != writes.end() && *write < range.end;
}

std::optional<Number> Symbol::holding(std::optional<Number> number) const {
    const auto type = number ? typeNamed(declaration->type) : std::nullopt;
    return type && type->size == 1 && variable->array.empty() ? convert(*number, type->scalar) : std::nullopt;
}

Bindings::Bindings(const Outline& outline) : code_(outline.code), symbolOf_(code_.size(), -1) {
    collectSymbols(outline);
    bindNames();
    noteWrites(outline);
    for (Symbol& symbol : symbols_)
        if (outline.has(*symbol.declaration, "const"))
            symbol.constant = symbol.holding(valueOf(symbol.variable->initializer));
}

const Symbol* Bindings::at(std::size_t token) const {
    return token < symbolOf_.size() && symbolOf_[token] >= 0 ? &symbols_[symbolOf_[token]] : nullptr;
}

std::span<const Symbol> Bindings::declaredIn(Range range) const {
    const auto first = std::ranges::lower_bound(symbols_, range.begin, {}, nameOf);
    return {first, std::ranges::lower_bound(first, symbols_.end(), range.end, {}, nameOf)};
}

std::optional<Number> Bindings::valueOf(Range expression, std::optional<int> component) const {
    const auto lookup = [this](const Token& name) { return at(name) != nullptr ? at(name)->constant : std::nullopt; };
    return evaluate(code_.in(expression), lookup, component);
}

void Bindings::collectSymbols(const Outline& outline) {
    const std::vector<std::size_t> statementEnd = statementEnds(outline);
    std::vector<std::size_t> blockEnds;
    std::size_t scanned = 0;
    for (const Declaration& declaration : outline.declarations) {
        const std::size_t first = declaration.tokens.begin;
        for (; scanned < first; ++scanned)
            if (code_[scanned] == "{")
                blockEnds.push_back(outline.closing(scanned));
        while (!blockEnds.empty() && blockEnds.back() < first)
            blockEnds.pop_back();
        std::size_t scopeEnd = blockEnds.empty() ? code_.size() : blockEnds.back();
        if (code_[first - 1] == "(" && first >= 2)
            scopeEnd = statementEnd[first - 2]; // in the head of a loop
        else if (declaration.scope == Scope::Local && (code_[first - 1] == ")" || code_[first - 1] == "else"))
            scopeEnd = declaration.tokens.end; // a whole body, with no braces
        for (const Variable& variable : declaration.variables)
            symbols_.push_back({&declaration, &variable, scopeEnd});
    }
    for (const Function& function : outline.functions)
        for (const Declaration& parameter : function.parameters)
            symbols_.push_back({&parameter, parameter.variables.data(), function.tokens.end});
    std::ranges::sort(symbols_, {}, nameOf);
}

void Bindings::bindNames() {
    for (std::size_t index = 0; index < symbols_.size(); ++index)
        symbolOf_[nameOf(symbols_[index])] = static_cast<int>(index);
    std::unordered_map<std::string_view, std::vector<int>> visible;
    std::size_t next = 0;
    for (std::size_t i = 0; i < code_.size(); ++i) {
        // A name comes into scope after its initialiser.
        for (; next < symbols_.size() && symbols_[next].variable->end <= i; ++next)
            visible[code_[nameOf(symbols_[next])]].push_back(static_cast<int>(next));
        if (!code_.isWord(i) || symbolOf_[i] >= 0 || code_[i - 1] == "." || code_[i + 1] == "(")
            continue;
        const auto found = visible.find(code_[i]);
        if (found == visible.end())
            continue;
        std::vector<int>& candidates = found->second;
        while (!candidates.empty() && symbols_[candidates.back()].scopeEnd <= i)
            candidates.pop_back();
        symbolOf_[i] = candidates.empty() ? -1 : candidates.back();
    }
}

void Bindings::noteWrites(const Outline& outline) {
    const auto outputs = outputPositions(outline);
    std::vector<bool> isOutputArgument(code_.size() + 1);
    const auto markArguments = [&](std::size_t open, const std::set<std::size_t>& positions) {
        const auto arguments = outline.splitAt({open + 1, outline.closing(open)}, ",");
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            std::size_t first = arguments[i].begin;
            while (code_[first] == "(")
                ++first;
            isOutputArgument[first] = positions.contains(i);
        }
    };
    for (std::size_t i = 0; i < code_.size(); ++i) {
        if (!code_.isWord(i) || code_[i - 1] == ".")
            continue;
        if (code_[i + 1] == "(") {
            if (const auto found = outputs.find(code_[i]); found != outputs.end())
                markArguments(i + 1, found->second);
        } else if (isOutputArgument[i] || isAssigned(code_, i)) {
            if (symbolOf_[i] < 0)
                undeclaredWrites_.insert(code_[i]);
            else if (Symbol& symbol = symbols_[symbolOf_[i]]; nameOf(symbol) != i)
                symbol.writes.push_back(i);
        }
    }
}

} // namespace glsl
