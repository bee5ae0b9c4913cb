#include "dialects/printing.hpp"

#include "glsl/macros.hpp"

#include <ranges>

namespace dialects {
namespace {

std::string printGap(std::string_view gap) {
    std::string text;
    for (const glsl::Lexeme& lexeme : glsl::lex(gap)) {
        const bool continuesLine = lexeme.text.starts_with("//") && lexeme.text.contains('\\');
        if (lexeme.kind == glsl::Kind::Newline)
            text.erase(text.find_last_not_of(' ') + 1) += text.ends_with("\n\n") ? "" : "\n";
        else if (lexeme.kind != glsl::Kind::Comment)
            text.append(lexeme.text.size(), ' ');
        else if (!lexeme.text.starts_with("//!") && base::isUtf8(lexeme.text))
            text += continuesLine ? "// " + asComment(lexeme.text.substr(2)) : std::string(lexeme.text);
    }
    return text;
}

// With a space if the two would otherwise run together.
void appendApart(std::string& text, std::string_view next) {
    const auto isWordy = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    };
    if (!text.empty() && !next.empty()) {
        const std::string pair{text.back(), next[0]};
        if ((isWordy(pair[0]) && isWordy(pair[1])) || base::isAmong(pair, "++ -- // /* << >> && || == <= >= !="))
            text += ' ';
    }
    text += next;
}

} // namespace

std::string print(const Code& code, Range range) {
    std::string text;
    for (const glsl::Token& token : code.in(range))
        appendApart(text += printGap(token.gap), token.text);
    return text;
}

std::string asComment(std::string_view text) {
    std::string line = base::replaceAll(base::isUtf8(text) ? text : "", "*/", "* /");
    std::ranges::replace_if(line, [](char letter) { return letter == '\r' || letter == '\n' || letter == '\\'; }, ' ');
    return std::string(base::trim(line));
}

void surround(Code& code, std::string before, std::string after) {
    const auto first = glsl::tokenize(code.keep(std::move(before)), {});
    if (!first.empty() && !code.tokens.empty())
        code.tokens[0].gap = code.keep("\n\n" + std::string(code.tokens[0].gap));
    code.tokens.insert(code.tokens.begin(), first.begin(), first.end());
    std::ranges::copy(glsl::tokenize(code.keep(std::move(after)), {}), std::back_inserter(code.tokens));
}

void Expressions::rewrite(Code& code, const Externals& externals, const Rule& rule) {
    Expressions all(code, externals);
    all.changed_.resize(all.nodes.size());
    for (std::size_t i = 0; i < all.nodes.size(); ++i) {
        all.changed_[i] = rule(all, all.nodes[i]);
        for (const std::size_t part : all.nodes[i].parts)
            if (all.changed_[i])
                all.changed_[part].reset();
    }
    glsl::Rewrite rewrite;
    Range done;
    for (std::size_t i = all.nodes.size(); i-- > 0;) {
        if (!all.changed_[i] || done.contains(all.nodes[i].mark))
            continue;
        done = all.nodes[i].tokens;
        rewrite.erase(done);
        rewrite.replace(done.begin, *all.changed_[i]);
    }
    rewrite.applyTo(code);
}

std::string Expressions::text(const Node& node) const {
    if (const auto& changed = changed_[&node - nodes.data()])
        return *changed;
    std::string result;
    auto next = node.parts.begin();
    for (std::size_t i = node.tokens.begin; i < node.tokens.end;) {
        result += i > node.tokens.begin ? printGap(code.tokens[i].gap) : "";
        const Node* inner = next != node.parts.end() && nodes[*next].tokens.begin == i ? &nodes[*next++] : nullptr;
        appendApart(result, inner != nullptr ? text(*inner) : std::string(code[i]));
        i = inner != nullptr ? inner->tokens.end : i + 1;
    }
    return result;
}

std::string Expressions::operand(const Node& node) const {
    const bool isTight = node.kind > Node::Kind::Literal && node.kind < Node::Kind::Prefix;
    return isTight ? text(node) : "(" + text(node) + ")";
}

std::string Expressions::arguments(const Node& call) const {
    std::string list;
    for (const std::size_t index : call.parts) {
        const std::string gap = printGap(code.tokens[nodes[index].tokens.begin].gap);
        list += (index == call.parts[0] ? gap : "," + (gap.empty() ? " " : gap)) + text(nodes[index]);
    }
    return list;
}

void Expressions::refuse(const Node& node, base::Message why) const {
    throw glsl::SourceError{code.tokens[node.mark].at, std::move(why)};
}

} // namespace dialects
