#include "glsl/variables.hpp"

#include "base/failure.hpp"
#include "glsl/names.hpp"

#include <algorithm>
#include <ranges>

namespace glsl {

std::string rootOf(std::string_view path) {
    return std::string(base::trim(path.substr(0, path.find_first_of(".["))));
}

Variables::Variables(const Shader& shader, const Outline& outline, const Bindings& bindings)
    : outline_(outline), code_(outline.code), bindings_(bindings),
      supplied_{{"gl_FragCoord", {"fbmlab_coord", "vec4"}}, {"gl_FragColor", {"fbmlab_color", "vec4"}}} {
    for (const Parameter& parameter : shader.parameters)
        if (!parameter.isOfOtherPass)
            supplied_[parameter.name] = {parameter.glslName, parameter.type.name()};
    for (const Input& input : shader.inputs)
        supplied_[input.name] = {input.name, input.type.name(), input.count() > 1};
    for (const Symbol& symbol : bindings.declaredIn({0, code_.size()})) {
        symbols_[usersName(code_[symbol.variable->name])].push_back(&symbol);
        if (symbol.declaration->scope == Scope::Local && !symbol.variable->initializer.empty())
            assigned_.push_back(symbol.variable->name);
        assigned_.insert(assigned_.end(), symbol.writes.begin(), symbol.writes.end());
    }
    for (std::size_t i = 0; i < code_.size(); ++i)
        if (code_[i] == "fbmlab_color" && isAssigned(code_, i))
            assigned_.push_back(i);
    std::ranges::sort(assigned_);
}

const Symbol* Variables::find(std::string_view name, std::size_t position) const {
    const auto found = symbols_.find(name);
    if (found == symbols_.end())
        return nullptr;
    for (const Symbol* symbol : found->second | std::views::reverse) {
        // What a block declares is still there just before its closing brace.
        const bool endsInBrace = code_[symbol->scopeEnd] == "}" && symbol->declaration->scope == Scope::Local &&
                                 code_[symbol->declaration->tokens.begin - 1] != "(";
        if (symbol->variable->end <= position && position < symbol->scopeEnd + (endsInBrace ? 1 : 0))
            return symbol;
    }
    return nullptr;
}

std::optional<Variables::Found> Variables::lookUp(std::string_view name, std::size_t position) const {
    if (const Symbol* symbol = find(name, position))
        return Found{std::string(code_[symbol->variable->name]), std::string(symbol->declaration->type),
                     !symbol->variable->array.empty()};
    const auto found = supplied_.find(name);
    return found == supplied_.end() ? std::optional<Found>() : found->second;
}

bool Variables::isVisible(std::string_view name, std::size_t position) const {
    return find(name, position) != nullptr || supplied_.contains(name);
}

bool Variables::isMentionedIn(std::string_view name, Range tokens) const {
    return std::ranges::any_of(code_.in(tokens), [&](const Token& token) { return usersName(token.text) == name; });
}

bool Variables::isWrittenIn(std::string_view name, Range tokens) const {
    return std::any_of(std::ranges::lower_bound(assigned_, tokens.begin),
                       std::ranges::lower_bound(assigned_, tokens.end),
                       [&](std::size_t token) { return usersName(code_[token]) == name; });
}

Readable Variables::read(std::string_view path, std::size_t position, int line) const {
    const Code steps{tokenize(path, {}), {}};
    if (!steps.isWord(0))
        base::refuse("'{}' is not the name of a variable", path);
    std::optional<Found> found = lookUp(steps[0], position);
    if (!found)
        refuseUnknown(std::string(steps[0]), position, line);
    for (std::size_t i = 1; i < steps.size(); i += steps[i] == "." ? 2 : 3) {
        const std::string_view whole(path.data(), steps[i].data());
        if (steps[i] == "." && steps.isWord(i + 1))
            select(*found, whole, steps[i + 1]);
        else if (steps[i] == "[" && steps[i + 2] == "]")
            index(*found, whole, steps.tokens[i + 1], position, line);
        else
            base::refuse("'{}' is not the name of a variable", path);
    }
    const auto type = typeNamed(found->type);
    const auto members = outline_.structs.find(found->type);
    if (found->isArray || found->type.starts_with("mat"))
        base::refuse("{} has too many numbers for one picture; choose a part of it, such as {}[0]", path, path);
    if (members != outline_.structs.end() && !members->second.empty())
        base::refuse("{} is a struct; choose one of its members, such as {}.{}", path, path,
                     usersName(code_[members->second[0].variables[0].name]));
    if (!type || type->scalar == Scalar::Sampler)
        base::refuse("{} is a {}; only scalars and vectors can be shown", path, found->type);
    return {found->expression, *type};
}

void Variables::refuseUnknown(const std::string& name, std::size_t position, int line) const {
    if (const auto found = symbols_.find(name); found != symbols_.end()) {
        const auto lineOf = [&](const Symbol* symbol) { return code_.tokens[symbol->variable->name].at.line; };
        const auto distance = [&](const Symbol* symbol) {
            return std::pair(code_.tokens[symbol->variable->name].at.file, std::abs(lineOf(symbol) - line));
        };
        base::refuse("{} does not exist on line {}; it is declared on line {}", name, line,
                     lineOf(std::ranges::min(found->second, {}, distance)));
    }
    std::vector<std::string> names;
    std::ranges::copy(supplied_ | std::views::keys, std::back_inserter(names));
    for (const std::string_view other : symbols_ | std::views::keys)
        if (find(other, position) != nullptr)
            names.emplace_back(other);
    std::ranges::sort(names);
    base::refuse("there is no variable {} on line {}; the nearest is {}", name, line, base::nearestName(name, names));
}

void Variables::select(Found& found, std::string_view whole, std::string_view member) const {
    if (const auto members = outline_.structs.find(found.type); members != outline_.structs.end() && !found.isArray)
        for (const Declaration& declaration : members->second)
            for (const Variable& variable : declaration.variables)
                if (usersName(code_[variable.name]) == member) {
                    found = {base::format("{}.{}", found.expression, code_[variable.name]),
                             std::string(declaration.type), !variable.array.empty()};
                    return;
                }
    const auto vector = typeNamed(found.type);
    if (found.isArray || !vector || !isSwizzle(member, vector->size))
        base::refuse("{} has no part called {}", whole, member);
    found = {base::format("{}.{}", found.expression, member),
             Type{vector->scalar, static_cast<int>(member.size())}.name()};
}

void Variables::index(Found& found, std::string_view whole, const Token& subscript, std::size_t position,
                      int line) const {
    const auto vector = typeNamed(found.type);
    const bool isMatrix = found.type.starts_with("mat");
    const auto number = parseLiteral(subscript.text);
    const Readable counter =
        number ? Readable{std::string(subscript.text), {number->type}} : read(subscript.text, position, line);
    if (!counter.type.isWhole() || counter.type.size > 1 ||
        !(found.isArray || isMatrix || (vector && vector->size > 1)))
        base::refuse("{} has no part called {}", whole, base::format("[{}]", subscript.text));
    // Past the end, a constant would not compile, and a variable could read anything.
    const std::string count = found.isArray ? found.expression + ".length()"
                              : isMatrix    ? found.type.substr(3, 1)
                                            : std::to_string(vector->size);
    const Symbol* array = found.isArray ? find(whole, position) : nullptr;
    const auto length = array != nullptr
                            ? bindings_.valueOf({array->variable->array.begin + 1, array->variable->array.end - 1})
                            : parseLiteral(count);
    if (number && length && number->value >= length->value)
        base::refuse("{} has no part called {}", whole, base::format("[{}]", subscript.text));
    found.expression += base::format("[fbmlab_within(int({}), {})]", counter.expression, count);
    if (!std::exchange(found.isArray, false))
        found.type = isMatrix ? std::string("vec") + found.type.back() : Type{vector->scalar}.name();
}

std::string Variables::assignedAt(std::size_t token) const {
    const Symbol* symbol = bindings_.at(token);
    std::string path(usersName(code_[token]));
    const bool isZeroed =
        code_[token - 1] == "{" && code_.tokens[token - 1].at == code_.tokens[token].at && code_[token + 4] == "0";
    if (path.starts_with("fbmlab_") || isZeroed)
        return {};
    if (symbol == nullptr || symbol->variable->name == token)
        return path;
    Found found{{}, std::string(symbol->declaration->type), !symbol->variable->array.empty()};
    for (std::size_t i = token + 1; found.isArray || outline_.structs.contains(found.type);) {
        if (found.isArray && code_[i] == "[" && code_[i + 2] == "]") {
            path += base::format("[{}]", usersName(code_[i + 1]));
            found.isArray = false;
            i += 3;
        } else if (!found.isArray && code_[i] == "." && !outline_.structs.at(found.type).empty()) {
            select(found, path, usersName(code_[i + 1]));
            path += base::format(".{}", usersName(code_[i + 1]));
            i += 2;
        } else {
            break;
        }
    }
    return path;
}

} // namespace glsl
