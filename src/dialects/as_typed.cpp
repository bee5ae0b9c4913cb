#include "dialects/as_typed.hpp"

#include "dialects/conversions.hpp"
#include "dialects/printing.hpp"
#include "glsl/vocabulary.hpp"

#include <set>

namespace dialects {
namespace {

// The line of the user's that this text starts in. Empty for text that is in no file.
std::string_view lineHolding(const glsl::Shader& shader, std::string_view part) {
    for (const glsl::SourceFile& file : shader.files) {
        const std::string_view text = base::withoutByteOrderMark(file.text);
        if (std::less()(part.begin(), text.begin()) || !std::less()(part.begin(), text.end()))
            continue;
        const std::size_t offset = part.begin() - text.begin();
        const std::size_t start = text.find_last_of("\r\n", offset) + 1;
        return base::trim(text.substr(start, text.find_first_of("\r\n", offset) - start));
    }
    return {};
}

// The use of a macro that gave this token, with its arguments. Empty if they go on in another line.
std::string_view useOf(const glsl::Shader& shader, const glsl::Token& token) {
    const std::string_view line = lineHolding(shader, token.macro);
    if (line.empty())
        return {};
    int depth = 0;
    for (std::string_view rest(token.macro.end(), line.end()); !rest.empty();) {
        const glsl::Lexeme next = glsl::firstLexeme(rest);
        rest.remove_prefix(next.text.size());
        if (depth == 0 && next.kind != glsl::Kind::Space && next.text != "(")
            break;
        depth += next.text == "(" ? 1 : next.text == ")" ? -1 : 0;
        if (depth == 0 && next.text == ")")
            return {token.macro.begin(), rest.begin()};
    }
    return depth == 0 ? token.macro : std::string_view();
}

// Whether the token comes from a macro, and its neighbour does not come from that use of it.
bool isAtMacrosEdge(const Code& code, std::size_t token, std::size_t neighbour) {
    const std::string_view macro = code.tokens[token].macro;
    return !macro.empty() && (neighbour >= code.size() || code.tokens[neighbour].macro.data() != macro.data());
}

bool isWholeMacro(const Code& code, Range tokens) {
    return code.tokens[tokens.begin].macro.data() == code.tokens[tokens.end - 1].macro.data() &&
           isAtMacrosEdge(code, tokens.begin, tokens.begin - 1) && isAtMacrosEdge(code, tokens.end - 1, tokens.end);
}

// The text in one line that a conversion goes around: a macro's use if it can be, since its body may serve other uses.
std::string_view typedFor(const glsl::Shader& shader, Range tokens) {
    const auto choicesAt = [&](std::size_t token, std::size_t neighbour) {
        const glsl::Token& edge = shader.code.tokens[token];
        return std::array{isAtMacrosEdge(shader.code, token, neighbour) ? useOf(shader, edge) : "", edge.text};
    };
    for (const std::string_view first : choicesAt(tokens.begin, tokens.begin - 1))
        for (const std::string_view last : choicesAt(tokens.end - 1, tokens.end))
            if (const std::string_view line = lineHolding(shader, first);
                !line.empty() && line.data() == lineHolding(shader, last).data() && first.begin() < last.end())
                return {first.begin(), last.end()};
    return {};
}

} // namespace

void keepMacrosAsConstants(glsl::Shader& shader, const Externals& externals) {
    Code& code = shader.code;
    const auto words = countWords(code);
    const auto isFree = [&](std::string_view name) {
        return !words.contains(name) && !externals.contains(name) && !glsl::isKeyword(name) &&
               !glsl::isNewerKeyword(name) && !glsl::isBuiltinFunction(name) && !name.starts_with("gl_") &&
               !name.starts_with("fbmlab_");
    };
    const auto isFixed = [](const glsl::Token& token) { return token.kind != glsl::Kind::Word || shapeOf(token.text); };
    std::map<std::string_view, std::string> declared;
    std::string constants;
    Expressions::rewrite(code, externals, [&](const Expressions& all, const Node& node) -> std::optional<std::string> {
        const glsl::Token& last = code.tokens[node.tokens.end - 1];
        if (!isWholeMacro(code, node.tokens) || !shapeOf(node.type) || isMatrix(node.type) || !isFree(last.macro) ||
            node.kind == Node::Kind::Comma || useOf(shader, last) != last.macro ||
            !std::ranges::all_of(code.in(node.tokens), isFixed))
            return std::nullopt;
        const std::string declaration = base::format("const {} {} = {};\n", node.type, last.macro, all.text(node));
        const auto [first, isNew] = declared.emplace(last.macro, declaration);
        if (const std::string_view line = lineHolding(shader, last.text); isNew && line.contains("//"))
            constants += base::format("// {}\n", asComment(line.substr(line.find("//") + 2)));
        constants += isNew ? declaration : "";
        // A macro can be defined again.
        return first->second == declaration ? std::optional(std::string(last.macro)) : std::nullopt;
    });
    surround(code, constants);
}

std::string openingComment(const glsl::Shader& shader) {
    std::string_view rest = base::withoutByteOrderMark(shader.files[0].text);
    std::string lines;
    while (!(rest = base::trim(rest)).empty()) {
        const glsl::Lexeme next = glsl::firstLexeme(rest);
        if (next.kind != glsl::Kind::Comment || next.text.starts_with("//!"))
            break;
        rest.remove_prefix(next.text.size());
        const std::string_view words = next.text.substr(2, next.text.size() - (next.text.starts_with("/*") ? 4 : 2));
        for (const std::string_view line : base::split(words, '\n'))
            lines += asComment(line).empty() ? "" : base::format("// {}\n", asComment(line));
    }
    return lines;
}

std::map<std::string, std::string> mendedLines(const glsl::Shader& pass, const Externals& externals) {
    std::map<const char*, std::string, std::greater<>> insertions;
    std::map<const char*, std::string_view> lines;
    std::set<std::pair<const char*, const char*>> done; // a macro can repeat its argument
    for (const auto& [tokens, type, before, after] : conversionsIn(Tree(pass.code, externals))) {
        const std::string_view typed = typedFor(pass, tokens);
        if (typed.empty() || !done.emplace(typed.begin(), typed.end()).second)
            continue;
        const bool endsAsItIs = typed.end() == pass.code[tokens.end - 1].end();
        insertions[typed.begin()] += endsAsItIs ? before : type + "(";
        insertions[typed.end()].insert(0, endsAsItIs ? after : ")");
        const std::string_view line = lineHolding(pass, typed);
        lines[line.begin()] = line;
    }
    std::map<std::string, std::string> mended;
    for (const auto& [start, line] : lines) {
        std::string text(line);
        for (auto at = insertions.lower_bound(line.end()); at != insertions.end() && at->first >= start; ++at)
            text.insert(at->first - start, at->second);
        mended[std::string(line)] = text;
    }
    return mended;
}

} // namespace dialects
