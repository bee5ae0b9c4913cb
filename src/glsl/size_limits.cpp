#include "glsl/size_limits.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "glsl/bindings.hpp"
#include "glsl/macros.hpp"

namespace glsl {
namespace {

// Each operator of a chain is one level, on top of the deepest of the brackets within it.
void requireShallowExpressions(const Code& code) {
    struct Group {
        int chain = 0;
        int inner = 0;
        int deepest = 0;
    };
    std::vector<Group> open(1);
    for (const Token& token : code.tokens) {
        if (token.kind != Kind::Symbol)
            continue;
        if (token.text == "(" || token.text == "[") {
            open.emplace_back();
        } else if (token.text == ")" || token.text == "]") {
            const int depth = open.back().deepest;
            if (open.size() > 1)
                open.pop_back();
            open.back().inner = std::max(open.back().inner, depth + 1);
        } else if (token.text == "," || token.text == ";" || token.text == "{" || token.text == "}") {
            open.back().chain = open.back().inner = 0;
        } else if (token.text != "." && token.text != "=") {
            ++open.back().chain;
        }
        Group& group = open.back();
        group.deepest = std::max(group.deepest, group.chain + group.inner);
        if (group.chain > base::limits::expressionDepth || group.deepest > 3 * base::limits::expressionDepth / 2)
            throw SourceError{
                token.at,
                base::message("this expression is longer than the limit of {} operations; split it into statements",
                              base::limits::expressionDepth)};
    }
}

class ArraySizes {
public:
    explicit ArraySizes(const Code& code) : code_(code), outline_(code), bindings_(outline_) {}

    void require() {
        for (const Declaration& declaration : outline_.declarations)
            elementsIn(declaration);
        for (const Function& function : outline_.functions)
            for (const Declaration& parameter : function.parameters)
                elementsIn(parameter);
    }

private:
    double elementsIn(const Declaration& declaration, int depth = 0) {
        double total = 0;
        for (const Variable& variable : declaration.variables) {
            double count = elementsOfType(declaration.type, depth);
            for (std::size_t open = variable.array.begin; !variable.array.empty() && code_[open] == "[";
                 open = outline_.closing(open) + 1)
                count *= bindings_.valueOf({open + 1, outline_.closing(open)}).value_or(Number{1}).value;
            if (count > base::limits::arrayElements)
                throw SourceError{code_.tokens[variable.name].at,
                                  base::message("{} has {} elements; the limit for an array is {}",
                                                code_[variable.name], base::formatNumber(count),
                                                base::limits::arrayElements)};
            total += count;
        }
        return total;
    }

    // A struct counts as one element, unless it holds arrays.
    double elementsOfType(std::string_view type, int depth) {
        const auto members = outline_.structs.find(type);
        if (members == outline_.structs.end() || depth > 32)
            return 1;
        if (ofStruct_.try_emplace(type, 1).second)
            for (const Declaration& member : members->second) {
                const double beyondOneEach =
                    elementsIn(member, depth + 1) - static_cast<double>(member.variables.size());
                ofStruct_[type] += beyondOneEach;
            }
        return ofStruct_[type];
    }

    const Code& code_;
    Outline outline_;
    Bindings bindings_;
    std::unordered_map<std::string_view, double> ofStruct_;
};

} // namespace

void requireWorkableSizes(const Code& code) {
    requireShallowExpressions(code);
    if (code.mentions("["))
        ArraySizes(code).require();
}

} // namespace glsl
