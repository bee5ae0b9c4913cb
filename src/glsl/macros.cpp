#include "glsl/macros.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace glsl {

void Macros::define(std::span<const Token> tokens, Location at) {
    if (tokens.empty() || tokens[0].kind != Kind::Word)
        throw SourceError{at, base::message("#{} needs a name", "define")};
    Macro macro;
    std::size_t next = 1;
    if (tokens.size() > 1 && tokens[1].text == "(" && tokens[1].gap.empty()) {
        macro.takesArguments = true;
        for (next = 2; next < tokens.size() && (tokens[next].kind == Kind::Word || tokens[next].text == ","); ++next)
            if (tokens[next].kind == Kind::Word)
                macro.parameters.push_back(tokens[next].text);
        if (next == tokens.size() || tokens[next].text != ")")
            throw SourceError{at, base::message("the parameters of {} need a closing )", tokens[0].text)};
        ++next;
    }
    macro.body.assign(tokens.begin() + static_cast<std::ptrdiff_t>(next), tokens.end());
    for (Token& token : macro.body)
        token.gap = token.gap.empty() ? "" : " ";
    macros_[tokens[0].text] = std::move(macro);
}

void Macros::define(std::string_view definition) {
    define(tokenize(storage_.keep(std::string(definition)), {}), {});
}

std::vector<Token> Macros::expand(std::span<const Token> tokens) {
    Items input;
    input.reserve(tokens.size());
    for (const Token& token : tokens)
        input.push_back({token});
    std::vector<Token> output;
    output.reserve(tokens.size());
    for (const Item& item : expand(std::move(input), 0))
        output.push_back(item.token);
    return output;
}

Macros::Items Macros::expand(Items input, int depth) {
    Items output;
    output.reserve(input.size());
    Items pending = std::move(input); // a stack: the next token is at the back
    std::ranges::reverse(pending);
    while (!pending.empty()) {
        Item item = pending.back();
        pending.pop_back();
        if (item.ends != nullptr) {
            item.ends->expanding = false;
            continue;
        }
        if (item.token.text == "__LINE__")
            item.token = {Kind::Number, storage_.keep(std::to_string(item.token.at.line + lineShift)), " ",
                          item.token.at};
        const auto found =
            item.token.kind == Kind::Word && !item.frozen ? macros_.find(item.token.text) : macros_.end();
        Macro* macro = found == macros_.end() ? nullptr : &found->second;
        item.frozen = item.frozen || (macro != nullptr && macro->expanding);
        if (macro == nullptr || item.frozen || (macro->takesArguments && !nextIsParenthesis(pending))) {
            output.push_back(item);
            continue;
        }
        if (depth > 200)
            throw SourceError{item.token.at, base::message("macros are nested more than {} deep", 200)};
        const auto arguments =
            macro->takesArguments ? takeArguments(pending, *macro, item.token) : std::vector<Items>();
        const Items body = substitute(*macro, item.token, arguments, depth);
        macro->expanding = true;
        macro->used = true;
        pending.push_back({{}, false, macro});
        pending.insert(pending.end(), body.rbegin(), body.rend());
    }
    return output;
}

bool Macros::nextIsParenthesis(Items& pending) {
    for (; !pending.empty() && pending.back().ends != nullptr; pending.pop_back())
        pending.back().ends->expanding = false;
    return !pending.empty() && pending.back().token.text == "(";
}

std::vector<Macros::Items> Macros::takeArguments(Items& pending, const Macro& macro, const Token& name) {
    pending.pop_back();
    std::vector<Items> arguments(1);
    for (int nesting = 0;;) {
        if (pending.empty())
            throw SourceError{name.at, base::message("the parameters of {} need a closing )", name.text)};
        const Item item = pending.back();
        pending.pop_back();
        spend(1, name.at);
        const std::string_view text = item.token.text;
        nesting += text == "(" ? 1 : text == ")" ? -1 : 0;
        if (nesting < 0)
            break;
        if (item.ends != nullptr)
            item.ends->expanding = false;
        else if (text == "," && nesting == 0)
            arguments.emplace_back();
        else
            arguments.back().push_back(item);
    }
    if (macro.parameters.empty() && arguments.size() == 1 && arguments[0].empty())
        arguments.clear();
    if (arguments.size() != macro.parameters.size())
        throw SourceError{name.at, base::message("the macro {} takes {} arguments, not {}", name.text,
                                                 macro.parameters.size(), arguments.size())};
    return arguments;
}

Macros::Items Macros::substitute(const Macro& macro, const Token& name, const std::vector<Items>& arguments,
                                 int depth) {
    Items result;
    bool leftIsEmpty = true;
    for (std::size_t i = 0; i < macro.body.size(); ++i) {
        Token token = macro.body[i];
        spend(1, name.at);
        if (token.text == "##")
            continue;
        token.at = name.at;
        token.macro = name.text;
        const bool joinsLeft = i > 0 && macro.body[i - 1].text == "##";
        const bool joinsRight = i + 1 < macro.body.size() && macro.body[i + 1].text == "##";
        Items piece{{token}};
        if (const auto found = std::ranges::find(macro.parameters, token.text); found != macro.parameters.end()) {
            const Items& argument = arguments[found - macro.parameters.begin()];
            piece = joinsLeft || joinsRight ? argument : expand(argument, depth + 1);
        }
        for (const Item& item : piece)
            spend(item.token.text.size(), name.at);
        if (joinsLeft && !leftIsEmpty && !piece.empty())
            paste(result, piece);
        else
            result.insert(result.end(), piece.begin(), piece.end());
        leftIsEmpty = piece.empty() && (leftIsEmpty || !joinsLeft);
    }
    if (!result.empty())
        result.front().token.gap = name.gap;
    return result;
}

void Macros::paste(Items& result, const Items& right) {
    const Token left = result.back().token;
    const std::string_view joined = storage_.keep(std::string(left.text).append(right.front().token.text));
    spend(joined.size(), left.at);
    const std::vector<Token> tokens = tokenize(joined, left.at);
    if (tokens.size() != 1)
        throw SourceError{left.at, base::message("## makes {}, which is not one token", joined)};
    result.back() = {{tokens[0].kind, tokens[0].text, left.gap, left.at}};
    result.insert(result.end(), right.begin() + 1, right.end());
}

// A few lines of macros can double the source at every step.
void Macros::spend(std::size_t bytes, Location at) {
    spent_ += bytes;
    if (spent_ > base::limits::sourceBytes)
        throw SourceError{at, base::message("macros make the source larger than the limit of {} MiB", 4)};
}

} // namespace glsl
