#include "glsl/loop_splitting.hpp"

#include "base/text.hpp"
#include "glsl/outline.hpp"

#include <algorithm>

namespace glsl {
namespace {

constexpr int turnsEach = 4;
constexpr int mostTurns = 32;

bool mentionsAny(const Code& code, Range range, std::string_view words) {
    return std::ranges::any_of(code.in(range), [&](const Token& token) { return base::isAmong(token.text, words); });
}

// It will be asked again after it has failed.
bool isPlainComparison(const Code& code, Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i) {
        if (code.tokens[i].kind == Kind::Symbol ? !base::isAmong(code[i], "< <= ( ) , .")
                                                : code[i + 1] == "(" && !base::isAmong(code[i], "min max clamp"))
            return false;
    }
    return !range.empty();
}

std::string spaced(const Code& code, Range range) {
    std::string text;
    for (const Token& token : code.in(range))
        text.append(token.text) += ' ';
    return text;
}

} // namespace

void splitFilteredLoops(Code& code, int turns) {
    const Outline outline(code);
    Rewrite rewrite;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const std::size_t open = code[i] == "for" ? outline.closing(i + 1) + 1 : code.size();
        if (code[open] != "{" || code[outline.closing(open)] != "}")
            continue;
        const Range body{open, outline.closing(open) + 1};
        const std::vector<Range> head = outline.splitAt({i + 2, open - 1}, ";");
        if (head.size() != 3 || !isPlainComparison(code, head[1]) ||
            !mentionsAny(code, body, "faded fadedLayer fadedPair visibility") ||
            mentionsAny(code, body, "for while break continue"))
            continue;
        std::string before = "{ " + spaced(code, head[0]) + "; ";
        for (int done = 0; done < std::min(turns, mostTurns); done += turnsEach)
            before += base::format("for (int fbmlab_turn = 0; fbmlab_turn < {}; fbmlab_turn++) if ({}) {{ {}{}; }} ",
                                   turnsEach, spaced(code, head[1]), spaced(code, body), spaced(code, head[2]));
        rewrite.erase(head[0]);
        rewrite.wrap({i, body.end}, before, " }");
    }
    rewrite.applyTo(code);
}

} // namespace glsl
