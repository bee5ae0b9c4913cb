#include "explain/findings.hpp"

#include <algorithm>

namespace explain {
namespace {

// The compiler only notices at the next thing that it cannot read, which may be lines further down.
std::optional<Finding> missingSemicolon(Draft& draft, std::size_t unexpected) {
    const glsl::Code& code = draft.code;
    const auto mayEnd = [&](std::size_t token) {
        return draft.endsOperand(token) || code[token] == "++" || code[token] == "--" || code[token] == "}" ||
               code[token] == "break" || code[token] == "continue" || code[token] == "return" ||
               code[token] == "discard";
    };
    const auto finding = [&](std::size_t last) {
        return Finding{last, base::message("a `;` is missing after `{}`", draft.written(last)),
                       draft.tried(base::message("Add the `{}`", ";"), draft.after(last), ";")};
    };
    // The next line's first words may have been taken for more of this one, as in `a = b` and then `++c`.
    std::size_t lineStart = unexpected;
    while (!draft.startsLine(lineStart))
        --lineStart;
    if (lineStart > 0 && mayEnd(lineStart - 1) &&
        (draft.statementStart(unexpected) < lineStart || code[lineStart - 1] == "}"))
        if (Finding found = finding(lineStart - 1);
            found.fix || (lineStart == unexpected && code[lineStart - 1] != "}" &&
                          (code.isWord(unexpected) || code[unexpected] == "}")))
            return found;
    if (lineStart != unexpected && mayEnd(unexpected - 1) &&
        (code[unexpected] == "}" || glsl::isControlKeyword(code[unexpected]) ||
         draft.outline.isType(code[unexpected]) || code[unexpected + 1].ends_with('=') || code[unexpected + 1] == "<" ||
         code[unexpected + 1] == "++"))
        if (Finding found = finding(unexpected - 1); found.fix && !draft.outline.isType(code[unexpected - 1]))
            return found;
    return std::nullopt;
}

std::optional<Finding> misshapenHead(Draft& draft, std::size_t start, std::size_t unexpected) {
    const glsl::Code& code = draft.code;
    for (std::size_t i = unexpected; i > 0 && i + 60 > unexpected; --i)
        if (code[i - 1] == "for" && code[i] == "(" && draft.outline.closing(i) >= unexpected &&
            draft.outline.splitAt({i + 1, draft.outline.closing(i)}, ";").size() != 3)
            return Finding{
                i - 1,
                base::message("a loop's head has three parts, with `;` between them: `for (int i = 0; i < 4; i++)`")};
    const glsl::Function* function = draft.functionAround(unexpected);
    if (function != nullptr && function->parameterList.contains(unexpected) && code.isWord(unexpected) &&
        (code[unexpected + 1] == "," || code[unexpected + 1] == ")") && !code.isWord(unexpected - 1))
        return Finding{unexpected,
                       base::message("each parameter needs a type; write `float {}`", draft.written(unexpected))};
    if (function != nullptr && code[unexpected] == "{" && draft.outline.isType(code[start]) && code[start + 2] == "(")
        return Finding{start, base::message("a function cannot be defined inside another; move `{}` above `{}`",
                                            draft.written(start + 1), draft.written(function->name))};
    if (function != nullptr || draft.outline.isType(code[start]) || glsl::isQualifier(code[start]) ||
        code[start] == "struct" || (code.isWord(start + 1) && !glsl::isControlKeyword(code[start])))
        return std::nullopt;
    if (code[start + 1] == "(" && code[draft.outline.closing(start + 1) + 1] == "{" &&
        !glsl::isControlKeyword(code[start]))
        return Finding{
            start,
            base::message("a function starts with the type of its result, or `void` if it has none: `void {}(...)`",
                          draft.written(start))};
    return Finding{
        start,
        base::message(
            "this is outside every function, where only declarations can stand; move it into `main`, or look for a `{}` too many above",
            "}")};
}

} // namespace

Finding syntaxMistake(Draft& draft, std::size_t unexpected) {
    const glsl::Code& code = draft.code;
    const std::size_t previous = unexpected - std::min<std::size_t>(unexpected, 1);
    const std::size_t start = draft.statementStart(unexpected);
    const bool beginsLine = draft.startsLine(unexpected) && start < unexpected;
    for (std::size_t i = start; i <= (beginsLine && code[unexpected] != "{" ? previous : unexpected); ++i)
        if (auto habit = foreignHabit(draft, i))
            return *habit;
    if (code[unexpected] == ";" && draft.written(unexpected) != ";")
        return {unexpected,
                base::message("the `#define` of `{}` ends in a `;`, which is pasted in here too; remove it there",
                              draft.written(unexpected))};
    for (const std::size_t token : {unexpected, previous})
        if (const std::string_view text = code[token];
            code.tokens[token].kind == glsl::Kind::Number && !glsl::parseLiteral(text))
            return {token,
                    base::message("`{}` is neither a number nor a name; to multiply, write `*` between the two", text)};
    if (auto missing = missingSemicolon(draft, unexpected))
        return *missing;
    if (auto head = misshapenHead(draft, start, unexpected))
        return *head;

    const std::string_view word = draft.written(unexpected);
    if (draft.outline.isType(code[previous]) && code.isWord(unexpected) && code[previous - 1] != ".")
        return {unexpected, base::message("`{}` is a word of GLSL's own, and cannot be a name; choose another", word)};
    for (const std::size_t type : {previous, unexpected}) {
        const std::string_view before = code[type - 1];
        const bool startsDeclaration = type == start || glsl::isQualifier(before) || before == "(" || before == ",";
        if (startsDeclaration && code.isWord(type) && code.isWord(type + 1) && draft.endsOperand(type) &&
            draft.endsOperand(type + 1) && draft.bindings.at(type) == nullptr && !draft.outline.isType(code[type]))
            return unknownType(draft, type);
    }
    if (word == "else")
        return {
            unexpected,
            base::message(
                "this `else` follows no `if`; look for a `;` straight after the condition, or for several statements that need braces")};
    const bool isOperand = code.tokens[unexpected].kind != glsl::Kind::Symbol;
    if (draft.endsOperand(previous) && isOperand)
        return {unexpected, base::message("something is missing between `{}` and `{}`: an operator, a comma or a `;`",
                                          draft.written(previous), word)};
    if (!draft.endsOperand(previous) && !isOperand && previous >= start && code[previous] != "++" &&
        code[previous] != "--")
        return {previous, base::message("something is missing between `{}` and `{}`: a number or a name",
                                        draft.written(previous), word)};
    return {unexpected, base::message("`{}` cannot stand here, after `{}`", word, draft.written(previous))};
}

} // namespace explain
