#include "explain/findings.hpp"

#include <algorithm>

namespace explain {
namespace {

// Between brackets other than a for's, where no ; can belong.
bool isInList(const Draft& draft, std::size_t token) {
    for (std::size_t i = draft.statementStart(token); i < token; ++i)
        if (draft.code[i] == "(" && draft.outline.closing(i) >= token && draft.code[i - 1] != "for")
            return true;
    return false;
}

// One mark where another belongs.
std::optional<Finding> wrongMark(Draft& draft, std::size_t unexpected) {
    const glsl::Code& code = draft.code;
    const std::size_t previous = unexpected - 1;
    const std::string_view word = code[unexpected];
    if (word == "=" && draft.written(unexpected) != "=")
        return Finding{unexpected,
                       base::message("a `#define` has no `=`; remove it from that of `{}`", draft.written(unexpected))};
    if (word == "{" && code[previous] == ";" && code[previous - 1] == ")")
        return Finding{previous, base::message("remove the `;` between a function's head and its `{}`", "{"),
                       draft.tried(base::message("Remove `{}`", ";"), draft.written(previous), "")};
    if (word == "{" && code[previous] == ")" && code[draft.outline.closing(previous) - 1] == "else") {
        const std::size_t keyword = draft.outline.closing(previous) - 1;
        return Finding{keyword, base::message("`else` takes no condition; write `else if`"),
                       draft.replacing({keyword, keyword + 1}, "else if")};
    }
    if (code[previous] == "," && word == ")")
        return Finding{previous, base::message("nothing follows this comma; remove it, or add a number or a name"),
                       draft.tried(base::message("Remove `{}`", ","), draft.written(previous), "")};
    if (code[previous] == "," && code.tokens[unexpected].kind == glsl::Kind::Number &&
        code.tokens[previous - 1].kind == glsl::Kind::Number)
        return Finding{
            previous,
            base::message("a number has a decimal point, not a comma; write `{}.{}`", code[previous - 1], word),
            draft.tried(base::message("Write `{}`", "."), draft.written(previous), ".")};
    for (const std::size_t mark : {unexpected, previous})
        if ((code[mark] == ":" || code[mark] == "," || code[mark] == ".") && draft.startsLine(mark + 1))
            if (auto fix = draft.replacing({mark, mark + 1}, ";"))
                return Finding{mark, base::message("a statement ends in `;`, not `{}`", code[mark]), fix};
    if (glsl::isBuiltinFunction(code[previous]) && draft.bindings.at(previous) == nullptr &&
        code.tokens[unexpected].kind != glsl::Kind::Symbol)
        return uncalledFunction(draft, previous);
    return std::nullopt;
}

// The compiler only notices at the next thing that it cannot read, which may be lines further down.
std::optional<Finding> missingSemicolon(Draft& draft, std::size_t unexpected) {
    const glsl::Code& code = draft.code;
    const auto mayEnd = [&](std::size_t token) {
        return draft.endsOperand(token) || code[token] == "++" || code[token] == "--" || code[token] == "}" ||
               code[token] == "break" || code[token] == "continue" || code[token] == "return" ||
               code[token] == "discard";
    };
    const auto finding = [&](std::size_t last) {
        const std::string_view file = draft.shader.files[draft.placeOf(last).file].text;
        const std::string_view rest = file.substr(draft.after(last).data() - file.data(), 200);
        const std::string_view comment = base::trim(rest.substr(0, rest.find_first_of("\r\n")));
        if (comment.starts_with("//") && comment.ends_with(';') && glsl::tokenize(comment.substr(2), {}).size() == 2)
            return Finding{
                last,
                base::message(
                    "`//` starts a comment, which hides the `;`; to divide and round down, write `floor(a / b)`")};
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
                    std::ranges::count(text, '.') > 1
                        ? base::message("`{}` has two decimal points; a comma goes between numbers", text)
                        : base::message("`{}` is neither a number nor a name; to multiply, write `*` between the two",
                                        text)};
    if (auto mark = unexpected > 1 ? wrongMark(draft, unexpected) : std::nullopt)
        return *mark;
    if (auto missing = isInList(draft, unexpected) ? std::nullopt : missingSemicolon(draft, unexpected))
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
    if (draft.endsOperand(previous) && isOperand && isInList(draft, unexpected))
        return {previous, base::message("something is missing between `{}` and `{}`: a comma, or an operator",
                                        draft.written(previous), word)};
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
