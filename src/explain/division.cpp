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

} // namespace

std::vector<Finding> wholeNumberDivisions(const glsl::Shader& shader) {
    constexpr std::size_t most = 10;
    std::vector<Finding> findings;
    std::optional<Draft> draft; // most shaders never need one
    for (std::size_t slash = 0; slash < shader.code.size() && findings.size() < most; ++slash) {
        if (!losesARemainder(shader.code, slash))
            continue;
        if (!draft)
            draft.emplace(shader);
        const double above = *wholeLiteral(shader.code, slash - 1);
        const double below = *wholeLiteral(shader.code, slash + 1);
        const bool isSpeltOut =
            draft->written(slash - 1) == shader.code[slash - 1] && draft->written(slash + 1) == shader.code[slash + 1];
        // Half of a named size is often meant to be whole. Nothing is meant to be 0.
        // And a macro such as RED(hex) divides many numbers, of which some are bound to be small.
        const bool isArgument = draft->written(slash) != "/" && draft->placeOf(slash - 1) != draft->placeOf(slash + 1);
        if ((!isSpeltOut && above > below) || isArgument || !draft->canAfford(2) || isWantedWhole(*draft, slash))
            continue;
        glsl::Shader asFloats = shader;
        asFloats.code.tokens[slash - 1].text = "1.0";
        if (!draft->accepts(std::move(asFloats)))
            continue;
        const std::string right = base::format("{:.1f} / {:.1f}", above, below);
        Finding& finding = findings.emplace_back(
            slash,
            base::message("`{}/{}` is {}, because whole numbers divide without a fraction; write `{}`",
                          shader.code[slash - 1], shader.code[slash + 1], static_cast<int>(above / below), right));
        if (isSpeltOut && draft->placeOf(slash).file == 0)
            finding.fix = shader.fix(base::message("Write `{}`", right), draft->written({slash - 1, slash + 2}), right);
    }
    return findings;
}

} // namespace explain
