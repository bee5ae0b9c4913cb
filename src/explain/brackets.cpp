#include "explain/findings.hpp"

#include <algorithm>

namespace explain {
namespace {

std::size_t depthOf(const Draft& draft, std::size_t token) {
    const std::string_view indent = draft.indentOf(token);
    return indent.size() + 3 * std::ranges::count(indent, '\t');
}

// The start of what a brace belongs to, whose line may be above the brace's own.
std::size_t headOf(const Draft& draft, std::size_t brace) {
    return draft.code[brace - 1] == ")" && !draft.startsLine(brace) ? std::min(draft.outline.closing(brace - 1), brace)
                                                                    : brace;
}

// A fix is certain only if no other place would do.
std::optional<Fix> theOnlyFix(Draft& draft, const base::Message& label, std::span<const std::string_view> parts,
                              const std::string& text) {
    if (!draft.canAfford(parts.size() + 1))
        return std::nullopt;
    std::optional<Fix> only;
    for (const std::string_view part : parts) {
        if (auto fix = draft.tried(label, part, text)) {
            if (only)
                return std::nullopt;
            only = std::move(fix);
        }
    }
    return draft.canAfford(1) ? only : std::nullopt;
}

Finding unclosedParenthesis(Draft& draft, std::size_t open, std::size_t stop) {
    const std::string closer = draft.code[open] == "(" ? ")" : "]";
    std::vector<std::string_view> places;
    for (std::size_t i = open; i < stop; ++i) {
        const bool endsOperand = draft.endsOperand(i) || draft.code[i] == "++" || draft.code[i] == "--";
        if ((endsOperand || i == open) && draft.code[i + 1] != closer)
            places.push_back(draft.after(i));
    }
    const std::optional<Fix> fix = theOnlyFix(draft, base::message("Add the `{}`", closer), places, closer);
    const Range opening{draft.code.isWord(open - 1) ? open - 1 : open, open + 1};
    return {open, base::message("`{}` is never closed; add a `{}`", draft.quoted(opening), closer), fix};
}

Finding unopenedParenthesis(Draft& draft, std::size_t close) {
    return {close, base::message("this `{}` closes nothing; remove it, or add the `{}` that it belongs to",
                                 draft.code[close], draft.code[close] == ")" ? "(" : "[")};
}

std::optional<Finding> unpairedParenthesis(Draft& draft) {
    const glsl::Code& code = draft.code;
    std::vector<std::size_t> open;
    int semicolons = 0; // in the head of a for
    for (std::size_t i = 0; i <= code.size(); ++i) {
        const std::string_view text = code[i];
        const bool closes = text == ")" || text == "]";
        const bool isInHead = open.size() == 1 && code[open[0] - 1] == "for" && text == ";" && ++semicolons <= 2;
        if (text == "(" || text == "[") {
            semicolons = open.empty() ? 0 : semicolons;
            open.push_back(i);
        } else if (closes && (open.empty() || (code[open.back()] == "(") != (text == ")"))) {
            const bool hasPartner =
                std::ranges::any_of(open, [&](std::size_t other) { return (code[other] == "(") == (text == ")"); });
            return hasPartner ? unclosedParenthesis(draft, open.back(), i) : unopenedParenthesis(draft, i);
        } else if (closes) {
            open.pop_back();
        } else if (!open.empty() && (text.empty() || text == "{" || text == "}" || (text == ";" && !isInHead))) {
            // A ; in the middle of a list, as from a macro, leaves the brackets in pairs.
            const std::size_t partner = draft.outline.closing(open.back());
            if (text == ";" && code[partner] == ")" && draft.lineOf(partner) == draft.lineOf(i))
                return std::nullopt;
            return unclosedParenthesis(draft, open.back(), i);
        }
    }
    return std::nullopt;
}

// Indentation tells which block was meant to end: one that is indented, and is left by a line that is not its brace.
Finding unclosedBrace(Draft& draft) {
    const glsl::Code& code = draft.code;
    std::vector<std::size_t> open;
    // A Shadertoy sketch ends in a main() that fbmlab wrote.
    for (std::size_t i = 0; i < code.size() && (code[i] != "void" || code[i + 6] != "fbmlab_image"); ++i) {
        if (!open.empty() && draft.startsLine(i) && code[i] != "case" && code[i] != "default") {
            const std::size_t brace = open.back();
            const std::size_t depth = depthOf(draft, headOf(draft, brace));
            const bool startsFunction = draft.outline.isType(code[i]) && code.isWord(i + 1) && code[i + 2] == "(";
            std::size_t first = brace + 1;
            while (first < i && draft.placeOf(first) == draft.placeOf(brace))
                ++first; // what fbmlab put there
            const bool isIndented = depthOf(draft, first) > depth || !draft.startsLine(first);
            if (startsFunction || (isIndented && depthOf(draft, i) + (code[i] == "}" ? 1 : 0) <= depth)) {
                const std::string_view text = draft.shader.files[draft.placeOf(i - 1).file].text;
                const std::string_view lineEnd = text.substr(
                    std::min(text.find_first_of("\r\n", draft.after(i - 1).data() - text.data()), text.size()), 0);
                return {brace,
                        base::message("this `{}` is never closed; it needs a `{}` after line {}", "{", "}",
                                      draft.lineOf(i - 1)),
                        isIndented ? draft.tried(base::message("Add the `{}`", "}"), lineEnd,
                                                 draft.lineBreak().append(draft.indentOf(headOf(draft, brace))) + "}")
                                   : std::nullopt};
            }
        }
        if (code[i] == "{")
            open.push_back(i);
        else if (code[i] == "}" && !open.empty())
            open.pop_back();
    }
    const std::size_t brace = open.empty() ? 0 : open.back();
    const std::string_view text = base::trim(draft.shader.files[0].text);
    return {brace, base::message("this `{}` is never closed; it needs a `{}` at the end", "{", "}"),
            open.size() == 1
                ? draft.tried(base::message("Add the `{}`", "}"), text.substr(text.size()), draft.lineBreak() + "}")
                : std::nullopt};
}

// The line above that a brace stands level with, if it is the head of a block and opens none.
std::optional<std::size_t> bareHeadOf(const Draft& draft, std::size_t close) {
    std::size_t first = close - std::min<std::size_t>(close, 1);
    while (first > 0 && !(draft.startsLine(first) && depthOf(draft, first) <= depthOf(draft, close)))
        --first;
    std::size_t last = first;
    while (last + 1 < close && !draft.startsLine(last + 1))
        ++last;
    const std::string_view end = draft.code[last];
    const bool isHead = end == ")" || end == "else" || end == "do" || (draft.code[first] == "struct" && end != "{");
    return isHead ? last : std::optional<std::size_t>();
}

Finding unopenedBrace(Draft& draft) {
    std::vector<std::size_t> open;
    std::size_t close = 0;
    for (; close + 1 < draft.code.size(); ++close) {
        if (draft.code[close] == "{")
            open.push_back(close);
        if (draft.code[close] != "}")
            continue;
        const bool isAstray = open.empty() || (draft.startsLine(close) &&
                                               depthOf(draft, close) > depthOf(draft, headOf(draft, open.back())));
        if (const auto head = isAstray ? bareHeadOf(draft, close) : std::nullopt)
            return {*head,
                    base::message("this line needs a `{}` at its end, for the `{}` on line {}", "{", "}",
                                  draft.lineOf(close)),
                    draft.tried(base::message("Add the `{}`", "{"), draft.after(*head), " {")};
        if (isAstray)
            break;
        open.pop_back();
    }
    return {close, base::message("this `{}` closes nothing; remove it, or add the `{}` that it belongs to", "}", "{")};
}

} // namespace

std::optional<Finding> unpairedBracket(Draft& draft) {
    if (auto finding = unpairedParenthesis(draft))
        return finding;
    const auto excess = std::ranges::count(draft.code.tokens, "{", &glsl::Token::text) -
                        std::ranges::count(draft.code.tokens, "}", &glsl::Token::text);
    return excess > 0 ? unclosedBrace(draft) : excess < 0 ? unopenedBrace(draft) : std::optional<Finding>();
}

} // namespace explain
