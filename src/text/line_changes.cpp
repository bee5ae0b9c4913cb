#include "text/line_changes.hpp"

#include "base/text.hpp"
#include "glsl/lexer.hpp"

namespace text {
namespace {

struct Line {
    std::string text;
    std::string code; // its tokens alone
};

std::vector<Line> linesOfCode(std::string_view source) {
    std::vector<Line> lines(1);
    for (const glsl::Lexeme& lexeme : glsl::lex(source)) {
        if (lexeme.kind == glsl::Kind::Newline) {
            lines.emplace_back();
            continue;
        }
        lines.back().text += lexeme.text;
        if (lexeme.text.starts_with("//!") || (lexeme.kind != glsl::Kind::Space && lexeme.kind != glsl::Kind::Comment))
            lines.back().code += base::replaceAll(lexeme.text, " ", "") + ' ';
    }
    std::erase_if(lines, [](const Line& line) { return line.code.empty(); });
    return lines;
}

} // namespace

std::vector<LineChange> changesBetween(std::string_view before, std::string_view after) {
    using Kind = LineChange::Kind;
    const std::vector<Line> old = linesOfCode(before);
    const std::vector<Line> fresh = linesOfCode(after);
    // How many lines the rests have in common. Past this size the match is greedy, and the list may be longer.
    const bool isSmall = old.size() * fresh.size() <= std::size_t{1} << 20;
    std::vector<int> table(isSmall ? (old.size() + 1) * (fresh.size() + 1) : 1);
    const auto common = [&](std::size_t i, std::size_t j) -> int& {
        return table[isSmall ? i * (fresh.size() + 1) + j : 0];
    };
    for (std::size_t i = old.size(); isSmall && i-- > 0;)
        for (std::size_t j = fresh.size(); j-- > 0;)
            common(i, j) =
                old[i].code == fresh[j].code ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));

    std::vector<LineChange> changes;
    for (std::size_t i = 0, j = 0; i < old.size() || j < fresh.size();) {
        if (i < old.size() && j < fresh.size() && old[i].code == fresh[j].code) {
            if (!changes.empty() && changes.back().kind != Kind::Gap)
                changes.push_back({Kind::Gap});
            ++i;
            ++j;
        } else if (j == fresh.size() || (i < old.size() && common(i + 1, j) >= common(i, j + 1))) {
            changes.push_back({Kind::Removed, std::string(base::trim(old[i++].text))});
        } else {
            changes.push_back({Kind::Added, std::string(base::trim(fresh[j++].text))});
        }
    }
    if (!changes.empty() && changes.back().kind == Kind::Gap)
        changes.pop_back();
    return changes;
}

} // namespace text
