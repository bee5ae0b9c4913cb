#include "glsl/code.hpp"

#include <algorithm>

namespace glsl {

std::string_view Code::keep(std::string text) {
    return *storage.emplace_back(std::make_shared<const std::string>(std::move(text)));
}

std::span<const Token> Code::in(Range range) const {
    const std::size_t end = std::min(range.end, size());
    return range.begin < end ? std::span(tokens).subspan(range.begin, end - range.begin) : std::span<const Token>();
}

bool Code::mentions(std::string_view word) const {
    return std::ranges::contains(tokens, word, &Token::text);
}

std::vector<Token> tokenize(std::string_view text, Location at) {
    std::vector<Token> tokens;
    const char* gapStart = text.data();
    for (const Lexeme& lexeme : lex(text)) {
        if (lexeme.kind == Kind::Space || lexeme.kind == Kind::Newline || lexeme.kind == Kind::Comment)
            continue;
        tokens.push_back({lexeme.kind, lexeme.text, {gapStart, lexeme.text.data()}, at});
        gapStart = lexeme.text.end();
    }
    return tokens;
}

void Rewrite::replace(std::size_t index, std::string_view text) {
    insertBefore(index, text);
    changes_[index].erased = true;
}

void Rewrite::wrap(Range range, std::string_view before, std::string_view after) {
    insertBefore(range.begin, before);
    insertAfter(range.end - 1, after);
}

void Rewrite::erase(Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i)
        changes_[i].erased = true;
}

void Rewrite::applyTo(Code& code) const {
    if (changes_.empty() && tail_.empty())
        return;
    std::vector<Token> result;
    result.reserve(code.size() + 4 * changes_.size() + tail_.size());
    const auto add = [&](const std::string& text, Location at) {
        if (!text.empty())
            std::ranges::copy(tokenize(code.keep(text), at), std::back_inserter(result));
    };
    auto change = changes_.begin();
    for (std::size_t i = 0; i < code.size(); ++i) {
        Token token = code.tokens[i];
        if (change == changes_.end() || change->first != i) {
            result.push_back(token);
            continue;
        }
        const std::size_t first = result.size();
        add(change->second.before, token.at);
        if (result.size() > first) {
            result[first].gap = token.gap;
            token.gap = change->second.before.ends_with('(') ? "" : " ";
        }
        if (!change->second.erased)
            result.push_back(token);
        add(change->second.after, token.at);
        ++change;
    }
    result.insert(result.end(), tail_.begin(), tail_.end());
    code.tokens = std::move(result);
}

} // namespace glsl
