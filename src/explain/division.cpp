#include "explain/findings.hpp"

#include <algorithm>
#include <cmath>

namespace explain {
namespace {

std::optional<double> wholeLiteral(const glsl::Code& code, std::size_t token) {
    const auto number = token < code.size() && code.tokens[token].kind == glsl::Kind::Number
                            ? glsl::parseLiteral(code[token])
                            : std::nullopt;
    return number && number->type == glsl::Scalar::Int ? number->value : std::optional<double>();
}

// In `x * 1/2` the product comes first, and is a float.
bool losesARemainder(const glsl::Code& code, std::size_t slash) {
    const auto above = code[slash] == "/" ? wholeLiteral(code, slash - 1) : std::nullopt;
    const auto below = above ? wholeLiteral(code, slash + 1) : std::nullopt;
    const std::string_view before = code[slash - (code[slash - 2] == "-" ? 3 : 2)];
    return below && *below != 0 && std::fmod(*above, *below) != 0 && before != "*" && before != "/" && before != "%";
}

// `i / N` in a loop that runs while `i < N`.
bool dividesByItsOwnBound(const glsl::Code& code, std::size_t slash) {
    const std::string_view before = code[slash - 2];
    if (code[slash] != "/" || !code.isWord(slash - 1) || before == "*" || before == "/" || before == "%" ||
        before == "." || code[slash + 2] == "." || code[slash + 2] == "(" || code[slash + 2] == "[")
        return false;
    for (std::size_t i = slash; i-- > 0 && i + 400 > slash;)
        if (code[i] == "int" && code[i + 1] == code[slash - 1])
            return code[i - 2] == "for" && code[i + 3] == "0" && code[i + 5] == code[i + 1] && code[i + 6] == "<" &&
                   code[i + 7] == code[slash + 1] && code[i + 8] == ";" && code[i + 10] != "--";
    return false;
}

// Where a float would compile too, but a whole number is asked for or compared.
bool isWantedWhole(Draft& draft, std::size_t slash) {
    const glsl::Code& code = draft.code;
    const std::size_t start = draft.statementStart(slash);
    for (std::size_t i = slash; i-- > start;) {
        const auto type = glsl::typeNamed(code[i - 1]);
        if (code[i] == "(" && draft.outline.closing(i) > slash && (type || code[i - 1] == "floor"))
            return !type || type->scalar != glsl::Scalar::Float;
    }
    for (std::size_t i = start; i < code.size() && code[i] != ";" && code[i] != "{"; ++i) {
        const bool compares =
            std::ranges::contains(std::to_array<std::string_view>({"<", ">", "<=", ">=", "==", "!="}), code[i]);
        if (compares && draft.typeOf(draft.operandBefore(i)) == "int" && draft.typeOf(draft.operandAfter(i)) == "int")
            return true;
    }
    return false;
}

std::string asFloat(const Draft& draft, std::size_t token) {
    const auto number = draft.written(token) == draft.code[token] ? wholeLiteral(draft.code, token) : std::nullopt;
    return number ? base::format("{:.1f}", *number) : base::format("float({})", draft.written(token));
}

std::optional<Finding> warningAt(Draft& draft, std::size_t slash) {
    const glsl::Code& code = draft.code;
    const Range division{slash - 1, slash + 2};
    const auto quotient = static_cast<int>(wholeLiteral(code, slash - 1).value_or(0) /
                                           std::max(wholeLiteral(code, slash + 1).value_or(1), 1.0));
    const bool isCounter = code.isWord(slash - 1);
    const bool hasNames = draft.written(slash - 1) != code[slash - 1] || draft.written(slash + 1) != code[slash + 1];
    const bool isInMacro = draft.written(slash) != "/";
    // Half of a named size is often meant to be whole. And a macro such as RED(hex) divides many numbers, of which some
    // are bound to be small.
    if ((hasNames && quotient > 0) || (isInMacro && draft.placeOf(slash - 1) != draft.placeOf(slash + 1)) ||
        isWantedWhole(draft, slash))
        return std::nullopt;
    const glsl::Symbol* counter = draft.bindings.at(slash - 1);
    if (isCounter && (counter == nullptr || counter->writes.size() != 1 || draft.typeOf(division) != "int"))
        return std::nullopt;
    glsl::Shader asFloats = draft.shader;
    asFloats.code.tokens[slash - 1].text = "1.0";
    if (!draft.accepts(std::move(asFloats)))
        return std::nullopt;

    const std::string right = isInMacro ? base::format("{}.0 / {}.0", code[slash - 1], code[slash + 1])
                                        : asFloat(draft, slash - 1) + " / " + asFloat(draft, slash + 1);
    Finding finding{slash, base::message("`{}/{}` is {}, because whole numbers divide without a fraction; write `{}`",
                                         code[slash - 1], code[slash + 1], quotient, right)};
    if (!isInMacro && draft.placeOf(slash).file == 0)
        finding.fix = draft.shader.fix(base::message("Write `{}`", right), draft.written(division), right);
    return finding;
}

} // namespace

std::vector<Finding> wholeNumberDivisions(const glsl::Shader& shader) {
    constexpr std::size_t most = 10;
    const glsl::Code& code = shader.code;
    std::vector<Finding> findings;
    std::optional<Draft> draft; // most shaders never need one
    for (std::size_t slash = 0; slash < code.size() && findings.size() < most; ++slash) {
        if (!losesARemainder(code, slash) && !dividesByItsOwnBound(code, slash))
            continue;
        if (!draft)
            draft.emplace(shader);
        if (auto finding = draft->canAfford(4) ? warningAt(*draft, slash) : std::nullopt)
            findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace explain
