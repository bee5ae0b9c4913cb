#include "explain/findings.hpp"
#include "reference/builtins.hpp"

#include <algorithm>
#include <utility>

namespace explain {
namespace {

// Words that GLSL only spells differently.
constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"lerp", "mix"},
    {"frac", "fract"},
    {"atan2", "atan"},
    {"arctan2", "atan"},
    {"arctan", "atan"},
    {"arcsin", "asin"},
    {"arccos", "acos"},
    {"rsqrt", "inversesqrt"},
    {"ddx", "dFdx"},
    {"ddy", "dFdy"},
    {"tex2D", "texture"},
    {"fabs", "abs"},
    {"power", "pow"},
    {"ln", "log"},
    {"constrain", "clamp"},
    {"maximum", "max"},
    {"minimum", "min"},
    {"asuint", "floatBitsToUint"},
    {"asfloat", "uintBitsToFloat"},
    {"True", "true"},
    {"False", "false"},
    {"and", "&&"},
    {"or", "||"},
    {"elif", "else if"},
    {"elseif", "else if"},
    {"boolean", "bool"},
    {"float2", "vec2"},
    {"float3", "vec3"},
    {"float4", "vec4"},
    {"half", "float"},
    {"half2", "vec2"},
    {"half3", "vec3"},
    {"half4", "vec4"},
    {"fixed", "float"},
    {"fixed2", "vec2"},
    {"fixed3", "vec3"},
    {"fixed4", "vec4"},
    {"int2", "ivec2"},
    {"int3", "ivec3"},
    {"int4", "ivec4"},
    {"uint2", "uvec2"},
    {"uint3", "uvec3"},
    {"uint4", "uvec4"},
    {"float2x2", "mat2"},
    {"float3x3", "mat3"},
    {"float4x4", "mat4"},
});

std::string_view spellingOf(std::string_view word) {
    const auto* found = std::ranges::find(spellings, word, [](const auto& entry) { return entry.first; });
    return found == spellings.end() ? "" : found->second;
}

Finding printing(std::size_t token) {
    return {token,
            base::message(
                "a shader cannot print; to see a variable, Ctrl+click it in the window, or use `fbmlab inspect`")};
}

Finding foreignFunction(std::size_t token) {
    return {
        token,
        base::message(
            "a function starts with the type of its result, and each parameter has a type: `float twice(float x) {}`",
            "{ return 2.0 * x; }")};
}

Finding writeInstead(Draft& draft, Range tokens, const std::string& text) {
    return {tokens.begin, base::message("GLSL has no `{}`; write `{}`", draft.quoted(tokens), text),
            draft.replacing(tokens, text)};
}

// A type tends to come twice on its line, as in `float2 p = float2(0)`, and one alone would not mend it.
Finding respell(Draft& draft, std::size_t token, std::string_view right) {
    std::size_t last = token;
    std::string text(right);
    for (std::size_t i = token + 1; i < draft.code.size() && !draft.startsLine(i); ++i)
        if (draft.code[i] == draft.code[token] && draft.after(last).data() < draft.before(i).data())
            text.append(draft.after(std::exchange(last, i)).data(), draft.before(i).data()).append(right);
    return {token, base::message("GLSL has no `{}`; write `{}`", draft.code[token], right),
            draft.tried(base::message("Write `{}`", right), draft.written({token, last + 1}), text)};
}

std::optional<Finding> foreignCall(Draft& draft, std::size_t name) {
    const std::string_view word = draft.code[name];
    const Range call{name, draft.outline.closing(name + 1) + 1};
    std::vector<std::string> arguments;
    for (const Range argument : draft.outline.splitAt({name + 2, call.end - 1}, ","))
        arguments.emplace_back(draft.written(argument));
    if (word == "saturate" && arguments.size() == 1)
        return Finding{name, base::message("GLSL has no `{}`; write `{}`", "saturate(x)", "clamp(x, 0.0, 1.0)"),
                       draft.replacing(call, "clamp(" + arguments[0] + ", 0.0, 1.0)")};
    if (word == "mul")
        return Finding{name, base::message("GLSL has no `{}`; write `{}`", "mul(a, b)", "a * b")};
    if (word == "fmod")
        return Finding{name, base::message("GLSL has no `fmod`; write `mod`, which differs only for negative numbers"),
                       draft.replacing({name, name + 1}, "mod")};
    if (word == "print" || word == "printf" || word == "println")
        return printing(name);
    if (word == "random" || word == "rand")
        return Finding{
            name,
            base::message(
                "GLSL has no `{}`; take a number from the position, as `valueNoise` in `<fbmlab/noise.glsl>` does",
                word)};
    if (word == "len")
        return Finding{
            name, base::message(
                      "GLSL has no `len`; write `length(v)` for a vector's length, or `list.length()` for an array's")};
    return std::nullopt;
}

// Math.sin, np.pi and the like.
std::optional<Finding> foreignModule(Draft& draft, std::size_t name) {
    const std::string_view member = draft.code[name + 2];
    const Range both{name, name + 3};
    if (draft.code[name] == "console")
        return printing(name);
    if (!std::ranges::contains(std::to_array<std::string_view>({"Math", "math", "Mathf", "np", "numpy", "random"}),
                               draft.code[name]))
        return std::nullopt;
    const std::string lower = base::lowercase(member);
    if (lower == "pi" || lower == "tau")
        return writeInstead(draft, both, lower == "pi" ? "3.14159265" : "6.28318531");
    if (reference::findBuiltin(lower) != nullptr || !spellingOf(lower).empty())
        return writeInstead(draft, both, spellingOf(lower).empty() ? lower : std::string(spellingOf(lower)));
    return foreignCall(draft, name + 2);
}

Finding power(Draft& draft, std::size_t firstStar) {
    const Range root = draft.operandBefore(firstStar);
    const Range exponent = draft.operandAfter(firstStar + 1);
    const std::string text(draft.written(root));
    // pow is undefined for a negative base, and a square is the usual power of one.
    const bool squares = base::parseNumber(draft.written(exponent)) == 2;
    const bool isChain = draft.code[exponent.end] == "*" && draft.code[exponent.end + 1] == "*";
    const std::string right =
        squares ? base::format("({0} * {0})", text) : base::format("pow({}, {})", text, draft.written(exponent));
    return {firstStar,
            base::message("GLSL has no `**`; write `pow({}, {})`, or multiply if the base can be negative",
                          draft.quoted(root), draft.quoted(exponent)),
            isChain ? std::nullopt : draft.replacing({root.begin, exponent.end}, right)};
}

// `let x = ...`, whose type is that of its value.
Finding untypedVariable(Draft& draft, std::size_t keyword) {
    const std::string name(draft.code[keyword + 1]);
    const std::string kept = draft.code[keyword] == "const" ? "const " : "";
    std::string type = "float";
    if (const auto asFloat = draft.trial(draft.written(keyword), "float"); asFloat && draft.code[keyword + 2] == "=")
        type = typeOf(*asFloat->shader, {keyword + 3, draft.outline.scanTo(keyword + 3, ";", ",")});
    // A whole number here is as likely to be the start of a sum as a count.
    const bool isCertain = glsl::isBuiltinType(type) && (type != "int" || draft.code[keyword - 2] == "for");
    type = isCertain ? type : "float";
    return {keyword,
            base::message("a variable starts with its type, not `{}` alone; write `{}{} {}`", draft.code[keyword], kept,
                          type, name),
            isCertain ? draft.replacing({keyword, keyword + 1}, kept + type) : std::nullopt};
}

Finding list(Draft& draft, std::size_t open) {
    const Range items{open + 1, draft.outline.closing(open)};
    const std::size_t count = draft.outline.splitAt(items, ",").size();
    return {
        open,
        base::message(
            "GLSL has no lists in `[ ]`; write a vector, as in `vec2(1.0, 2.0)`, or an array, as in `float[](1.0, 2.0)`"),
        count < 2 || count > 4
            ? std::nullopt
            : draft.replacing({open, items.end + 1}, base::format("vec{}({})", count, draft.written(items)))};
}

std::optional<Finding> foreignSymbol(Draft& draft, std::size_t token) {
    const glsl::Code& code = draft.code;
    const std::string_view word = code[token];
    const std::string_view next = code[token + 1];
    if (word == "*" && next == "*")
        return power(draft, token);
    if ((word == "==" || word == "!=") && next == "=")
        return writeInstead(draft, {token, token + 2}, std::string(word));
    if (word == "=" && (next == ">" || next == "<") &&
        (glsl::isControlKeyword(code[draft.statementStart(token)]) || next == "<"))
        return writeInstead(draft, {token, token + 2}, std::string(next) + "=");
    if (word == "=" && next == ">")
        return foreignFunction(token);
    if (word == "[" && (!draft.endsOperand(token - 1) || code[token - 1] == "return"))
        return list(draft, token);
    if (word == "(" && glsl::isBuiltinType(next) && next != "void" && code[token + 2] == ")" &&
        !draft.endsOperand(token - 1)) {
        const Range value = draft.operandAfter(token + 2);
        return writeInstead(
            draft, {token, value.end},
            base::format("{}({})", next,
                         draft.written(code[value.begin] == "(" && draft.outline.closing(value.begin) + 1 == value.end
                                           ? Range{value.begin + 1, value.end - 1}
                                           : value)));
    }
    return std::nullopt;
}

std::optional<Finding> foreignKeyword(Draft& draft, std::size_t token) {
    const glsl::Code& code = draft.code;
    const std::string_view word = code[token];
    const std::string_view next = code[token + 1];
    if (word == "for" &&
        (next != "(" || std::ranges::any_of(code.in({token + 3, token + 5}), [](const glsl::Token& part) {
             return part.text == "in" || part.text == "of";
         })))
        return Finding{token, base::message("a loop is written `{}`", "for (int i = 0; i < 4; i++) { ... }")};
    if ((word == "if" || word == "while") && (next != "(" || code[draft.outline.closing(token + 1) + 1] == ":"))
        return Finding{token, base::message("the condition goes in brackets, and what follows in braces: `{} {}`", word,
                                            "(x > 0.5) { ... }")};
    if ((word == "include" || word == "define") && draft.startsLine(token))
        return Finding{token, base::message("a directive starts with `#`; write `#{}`", word),
                       draft.replacing({token, token + 1}, "#" + std::string(word))};
    if (word.ends_with("vec") && glsl::isBuiltinType(std::string(word).append(next)))
        return writeInstead(draft, {token, token + 2}, std::string(word).append(next));
    if (!code.isWord(token + 1))
        return std::nullopt;
    if (word == "def" || word == "function" || word == "fn" || word == "func")
        return foreignFunction(token);
    if (word == "let" || word == "var" || word == "auto" || (word == "const" && code[token + 2] == "="))
        return untypedVariable(draft, token);
    if (word == "static" || word == "inline" || word == "new")
        return Finding{token, base::message("GLSL has no `{}`; leave it out", word),
                       draft.tried(base::message("Remove `{}`", word),
                                   {draft.before(token).data(), draft.before(token + 1).data()}, "")};
    if (word == "import" || word == "from")
        return Finding{token, base::message("GLSL has no `{}`; write `{}`", "import", "#include <fbmlab/noise.glsl>")};
    if (word == "not")
        return Finding{token, base::message("GLSL has no `{}`; write `{}`", "not x", "!x")};
    return std::nullopt;
}

} // namespace

std::optional<Finding> foreignHabit(Draft& draft, std::size_t token) {
    const glsl::Code& code = draft.code;
    if (!code.isWord(token))
        return foreignSymbol(draft, token);

    if (draft.bindings.at(token) != nullptr || code[token - 1] == "." || draft.outline.isType(code[token]) ||
        draft.namesOwnFunction(token))
        return std::nullopt;
    if (const std::string_view right = spellingOf(code[token]);
        !right.empty() && (reference::findBuiltin(right) == nullptr || code[token + 1] == "("))
        return respell(draft, token, right);
    if (auto finding = foreignKeyword(draft, token))
        return finding;
    return code[token + 1] == "("   ? foreignCall(draft, token)
           : code[token + 1] == "." ? foreignModule(draft, token)
                                    : std::nullopt;
}

} // namespace explain
