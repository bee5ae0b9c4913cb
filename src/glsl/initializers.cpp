#include "glsl/initializers.hpp"

#include "base/text.hpp"
#include "glsl/bindings.hpp"
#include "glsl/vocabulary.hpp"

#include <algorithm>
#include <unordered_set>

namespace glsl {
namespace {

constexpr int deepestType = 16;
constexpr int longestList = 1024; // a longer array is cleared by a loop, whose turns count against the limit

struct Shape {
    std::string type;
    Range array;
};

std::vector<Shape> membersOf(const Outline& outline, std::string_view type) {
    std::vector<Shape> members;
    if (const auto found = outline.structs.find(type); found != outline.structs.end())
        for (const Declaration& declaration : found->second)
            for (const Variable& variable : declaration.variables)
                members.push_back({std::string(declaration.type), variable.array});
    return members;
}

void expandList(const Outline& outline, Rewrite& rewrite, std::size_t open, const Shape& shape, int depth) {
    const Code& code = outline.code;
    const std::size_t close = outline.closing(open);
    if (code[open] != "{" || code[close] != "}" || depth > deepestType)
        return;
    rewrite.replace(open, shape.type + (shape.array.empty() ? "(" : "[]("));
    rewrite.replace(close, ")");
    if (code[close - 1] == ",")
        rewrite.erase({close - 1, close});
    const std::vector<Shape> members = membersOf(outline, shape.type);
    const std::vector<Range> items = outline.splitAt({open + 1, close}, ",");
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!shape.array.empty())
            expandList(outline, rewrite, items[i].begin, {shape.type, {}}, depth + 1);
        else if (shape.type.starts_with("mat") && isBuiltinType(shape.type))
            expandList(outline, rewrite, items[i].begin, {std::string("vec") + shape.type.back(), {}}, depth + 1);
        else if (i < members.size())
            expandList(outline, rewrite, items[i].begin, members[i], depth + 1);
    }
}

// Writes zeros of any type, within a budget, so that the prepared source stays in proportion to the sketch.
class Zeros {
public:
    explicit Zeros(const Outline& outline)
        : outline_(outline), bindings_(outline), budget_(20000 + 4 * outline.code.size()) {
        for (const Symbol& symbol : bindings_.declaredIn({0, outline.code.size()}))
            if (outline.structs.contains(outline.code[symbol.variable->name]))
                hidden_.insert(outline.code[symbol.variable->name]);
    }

    std::optional<std::string> of(const Declaration& declaration, const Variable& variable) {
        return of({std::string(declaration.type), variable.array});
    }

    std::optional<std::string> of(const Shape& shape, int depth = 0) {
        if (depth > deepestType || budget_ == 0 || (depth > 0 && hidden_.contains(shape.type)))
            return std::nullopt;
        --budget_;
        std::vector<Shape> parts;
        if (!shape.array.empty()) {
            const auto count = bindings_.valueOf({shape.array.begin + 1, shape.array.end - 1});
            if (!count || count->value < 1 ||
                count->value > std::min<double>(longestList, static_cast<double>(budget_)))
                return std::nullopt;
            parts.assign(static_cast<std::size_t>(count->value), {shape.type, {}});
        } else if (isBuiltinType(shape.type)) {
            const bool opaque = shape.type.contains("sampler") || shape.type == "void";
            return opaque ? std::optional<std::string>() : shape.type + "(0)";
        } else {
            parts = membersOf(outline_, shape.type);
        }
        std::vector<std::string> zeros;
        for (const Shape& part : parts) {
            auto zero = of(part, depth + 1);
            if (!zero)
                return std::nullopt;
            zeros.push_back(std::move(*zero));
        }
        if (zeros.empty() || shape.type == "struct")
            return std::nullopt;
        return shape.type + (shape.array.empty() ? "(" : "[](") + base::join(zeros, ", ") + ")";
    }

    // For an array that is long, or whose length is not known here.
    std::string loopOver(std::string_view name, std::string_view type) {
        const auto zero = of({std::string(type), {}});
        return !zero ? ""
                     : base::format(" for (int fbmlab_i = 0; fbmlab_i < {0}.length(); fbmlab_i++) {0}[fbmlab_i] = {1};",
                                    name, *zero);
    }

private:
    const Outline& outline_;
    Bindings bindings_;
    std::unordered_set<std::string_view> hidden_; // structs whose name a variable takes somewhere, as in `ray ray;`
    std::size_t budget_;
};

bool isSized(const Variable& variable) {
    return variable.array.empty() || variable.array.end - variable.array.begin > 2;
}

// An array that loses its initialiser must say how long it is.
bool ensureSized(const Outline& outline, const Declaration& declaration, const Variable& variable, Rewrite& rewrite) {
    if (isSized(variable))
        return true;
    const std::size_t open = outline.scanTo(variable.initializer.begin, "(", ";");
    const bool sharesBrackets = variable.array.begin < variable.name && declaration.variables.size() > 1;
    if (sharesBrackets || !variable.initializer.contains(open) || outline.code[open - 1] != "]")
        return false;
    rewrite.insertAfter(variable.array.begin,
                        std::to_string(outline.splitAt({open + 1, outline.closing(open)}, ",").size()));
    return true;
}

void zeroOutParameters(const Outline& outline, Zeros& zeros, Rewrite& rewrite) {
    for (const Function& function : outline.functions) {
        for (const Declaration& parameter : function.parameters) {
            if (function.body.empty() || !outline.has(parameter, "out") || outline.has(parameter, "in"))
                continue;
            const std::string_view name = outline.code[parameter.variables[0].name];
            const auto zero = name == parameter.type ? std::nullopt : zeros.of(parameter, parameter.variables[0]);
            if (zero)
                rewrite.insertAfter(function.body.begin, base::format(" {} = {};", name, *zero));
            else if (!parameter.variables[0].array.empty())
                rewrite.insertAfter(function.body.begin, zeros.loopOver(name, parameter.type));
        }
    }
}

// Which initialisers every driver can work out while compiling.
class Constness {
public:
    explicit Constness(const Outline& outline) : outline_(outline), code_(outline.code), bindings_(outline) {
        for (const Function& function : outline.functions)
            unfoldable_.insert(code_[function.name]);
    }

    // Whether a const declaration can stay one. They must be offered in order.
    bool admit(const Declaration& declaration) {
        for (std::size_t i = declaration.tokens.begin; i < declaration.tokens.end; ++i) {
            if (callsUnfoldable(i) || isDemoted(bindings_.at(i))) {
                demoted_.insert(&declaration);
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool varies(Range expression) const {
        for (std::size_t i = expression.begin; i < expression.end; ++i) {
            if (!code_.isWord(i) || code_[i - 1] == "." || code_[i] == "true" || code_[i] == "false")
                continue;
            const Symbol* symbol = bindings_.at(i);
            const bool isConstant = symbol != nullptr
                                        ? outline_.has(*symbol->declaration, "const") && !isDemoted(symbol)
                                        : outline_.isType(code_[i]);
            if (code_[i + 1] == "(" ? callsUnfoldable(i) || code_[i].starts_with("texture") : !isConstant)
                return true;
        }
        return false;
    }

private:
    [[nodiscard]] bool callsUnfoldable(std::size_t name) const {
        return code_[name + 1] == "(" && (unfoldable_.contains(code_[name]) || code_[name].starts_with("fbmlab_"));
    }
    [[nodiscard]] bool isDemoted(const Symbol* symbol) const {
        return symbol != nullptr && demoted_.contains(symbol->declaration);
    }

    const Outline& outline_;
    const Code& code_;
    Bindings bindings_;
    std::unordered_set<std::string_view> unfoldable_{"transpose", "inverse", "determinant", "outerProduct"};
    std::unordered_set<const Declaration*> demoted_;
};

} // namespace

void expandBraces(Code& code) {
    const Outline outline(code);
    Rewrite rewrite;
    for (const Declaration& declaration : outline.declarations)
        for (const Variable& variable : declaration.variables)
            if (!variable.initializer.empty())
                expandList(outline, rewrite, variable.initializer.begin,
                           {std::string(declaration.type), variable.array}, 0);
    rewrite.applyTo(code);
}

void zeroVariables(Code& code) {
    const Outline outline(code);
    Zeros zeros(outline);
    Rewrite rewrite;
    std::string globalLoops;
    for (const Declaration& declaration : outline.declarations) {
        if (!declaration.qualifiers.empty() || !declaration.isComplete)
            continue;
        const std::string_view before = code[declaration.tokens.begin - 1];
        const bool standsAlone = before == ";" || before == "{" || before == "}";
        for (const Variable& variable : declaration.variables) {
            if (!variable.initializer.empty() || !isSized(variable))
                continue;
            if (const auto zero = zeros.of(declaration, variable))
                rewrite.insertAfter(variable.end - 1, " = " + *zero);
            else if (!variable.array.empty() && declaration.scope == Scope::Global)
                globalLoops += zeros.loopOver(code[variable.name], declaration.type);
            else if (!variable.array.empty() && standsAlone)
                rewrite.insertAfter(declaration.tokens.end - 1, zeros.loopOver(code[variable.name], declaration.type));
        }
    }
    zeroOutParameters(outline, zeros, rewrite);
    if (!globalLoops.empty())
        rewrite.append(tokenize(code.keep("\n\nvoid fbmlab_clear() {" + globalLoops + " }"), code.tokens.back().at));
    rewrite.applyTo(code);
}

void deferInitializers(Code& code) {
    const Outline outline(code);
    Constness constness(outline);
    Rewrite rewrite;
    std::vector<Token> setup;
    const auto addToSetup = [&](std::string text, Location at) {
        std::ranges::copy(tokenize(code.keep(std::move(text)), at), std::back_inserter(setup));
    };
    for (const Declaration& declaration : outline.declarations) {
        const bool isConst = code[declaration.tokens.begin] == "const";
        if (isConst && constness.admit(declaration))
            continue;
        if (isConst)
            rewrite.erase({declaration.tokens.begin, declaration.tokens.begin + 1});
        if (declaration.scope != Scope::Global || !(isConst || declaration.qualifiers.empty()) ||
            !declaration.isComplete)
            continue;
        for (const Variable& variable : declaration.variables) {
            if (!constness.varies(variable.initializer) || !ensureSized(outline, declaration, variable, rewrite))
                continue;
            rewrite.erase({variable.initializer.begin - 1, variable.initializer.end});
            addToSetup(base::format("\n    {} =", code[variable.name]), code.tokens[variable.name].at);
            std::ranges::copy(code.in(variable.initializer), std::back_inserter(setup));
            addToSetup(";", setup.back().at);
        }
    }
    const auto earlier = std::ranges::find(outline.functions, "fbmlab_setup",
                                           [&](const Function& function) { return code[function.name]; });
    if (earlier != outline.functions.end()) {
        // These were constants, so they need nothing that it sets.
        for (const Token& token : setup)
            rewrite.insertBefore(earlier->body.begin + 1, std::string(token.text) + " ");
    } else if (!setup.empty()) {
        rewrite.append(tokenize("\n\nvoid fbmlab_setup() {", code.tokens.back().at));
        rewrite.append(setup);
        rewrite.append(tokenize("\n}", code.tokens.back().at));
    }
    rewrite.applyTo(code);
}

} // namespace glsl
