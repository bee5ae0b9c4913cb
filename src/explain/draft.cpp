#include "explain/draft.hpp"

#include "glsl/names.hpp"

#include <algorithm>

namespace explain {

Draft::Draft(const glsl::Shader& analysed) : shader(analysed), code(shader.code), outline(code), bindings(outline) {
    for (const glsl::SourceFile& file : shader.files)
        lexemes_.push_back(glsl::lex(base::withoutByteOrderMark(file.text)));
}

bool Draft::spend() {
    const bool can = canAfford(1);
    tokensLeft_ -= can ? std::min(std::max<std::size_t>(code.size(), 1000), tokensLeft_) : 0;
    return can;
}

const std::vector<Complaint>& Draft::complaints() {
    if (!complaints_)
        complaints_ = spend() ? complaintsAbout(shader) : std::vector<Complaint>();
    return *complaints_;
}

std::string Draft::typeOf(Range expression) {
    return spend() ? explain::typeOf(shader, expression) : "";
}

bool Draft::accepts(glsl::Shader changed) {
    return spend() && complaintsAbout(std::move(changed)).size() <= complaints().size() &&
           (complaints().empty() || !complaints().back().isSyntax());
}

bool Draft::startsLine(std::size_t token) const {
    return token == 0 || lineOf(token - 1) != lineOf(token) || placeOf(token - 1).file != placeOf(token).file;
}

std::string_view Draft::indentOf(std::size_t token) const {
    const std::string_view text = shader.files[placeOf(token).file].text;
    const std::string_view line =
        text.substr(text.substr(0, written(token).data() - text.data()).find_last_of("\r\n") + 1);
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view Draft::written(Range tokens) const {
    const auto lexemeOf = [&](std::size_t token) {
        const glsl::Location at = placeOf(token);
        const std::vector<glsl::Lexeme>& lexemes = lexemes_[at.file];
        const auto found =
            std::ranges::lower_bound(lexemes, std::pair(at.line, at.column), {},
                                     [](const glsl::Lexeme& lexeme) { return std::pair(lexeme.line, lexeme.column); });
        return found == lexemes.end() ? shader.files[at.file].text.substr(0, 0) : found->text;
    };
    const std::string_view first = lexemeOf(tokens.begin);
    if (tokens.empty() || placeOf(tokens.begin).file != placeOf(tokens.end - 1).file)
        return first;
    return {first.begin(), std::max(first.end(), lexemeOf(tokens.end - 1).end())};
}

std::string Draft::quoted(Range tokens, std::size_t longest) const {
    std::string text;
    for (const glsl::Token& token : glsl::tokenize(written(tokens), {}))
        text.append(token.gap.empty() ? "" : " ").append(token.text);
    return text.size() <= longest ? text : text.substr(0, longest - 3) + "...";
}

const glsl::Function* Draft::functionAround(std::size_t token) const {
    const auto found = std::ranges::find_if(
        outline.functions, [&](const glsl::Function& function) { return function.tokens.contains(token); });
    return found == outline.functions.end() ? nullptr : &*found;
}

bool Draft::namesOwnFunction(std::size_t token) const {
    return std::ranges::any_of(outline.functions,
                               [&](const glsl::Function& function) { return code[function.name] == code[token]; });
}

std::size_t Draft::statementStart(std::size_t token) const {
    while (token > 0 && code[token - 1] != ";" && code[token - 1] != "{" && code[token - 1] != "}")
        --token;
    return token;
}

bool Draft::endsOperand(std::size_t token) const {
    const std::string_view text = code[token];
    return text == ")" || text == "]" || text == "true" || text == "false" ||
           (token < code.size() && code.tokens[token].kind != glsl::Kind::Symbol && !glsl::isControlKeyword(text));
}

Range Draft::operandBefore(std::size_t operation) const {
    std::size_t first = operation;
    while (first > 0 && endsOperand(first - 1)) {
        const bool isBracket = code[first - 1] == ")" || code[first - 1] == "]";
        first = isBracket ? std::min(outline.closing(first - 1), first - 1) : first - 1;
        if (!isBracket && code[first - 1] != ".")
            break;
        first -= isBracket ? 0 : 1;
    }
    return {first, operation};
}

Range Draft::operandAfter(std::size_t operation) const {
    std::size_t end = operation + 1;
    while (code[end] == "-" || code[end] == "+" || code[end] == "!")
        ++end;
    end += code[end] != "(" && endsOperand(end) ? 1 : 0;
    while (code[end] == "(" || code[end] == "[" || code[end] == ".")
        end = code[end] == "." ? end + 2 : outline.closing(end) + 1;
    return {operation + 1, std::min(end, code.size())};
}

std::optional<Draft::Trial> Draft::trial(std::string_view part, const std::string& text) {
    const glsl::SourceFile& sketch = shader.files[0];
    if (!std::ranges::is_sorted(std::array{sketch.text.begin(), part.begin(), part.end(), sketch.text.end()}) ||
        !spend())
        return std::nullopt;
    const auto changed = glsl::analyze({sketch.name, shader.fix({}, part, text).appliedTo(std::string(sketch.text)),
                                        sketch.path, shader.includeFolders});
    return changed->isValid() ? Trial{changed, complaintsAbout(*changed)} : std::optional<Trial>();
}

std::optional<Fix> Draft::tried(base::Message label, std::string_view part, std::string text) {
    const std::vector<Complaint>& were = complaints();
    const std::optional<Trial> outcome = trial(part, text);
    if (!outcome)
        return std::nullopt;
    bool helps = outcome->complaints.size() < were.size() &&
                 (outcome->complaints.empty() || !outcome->complaints.back().isSyntax());
    // Past a syntax error nothing was read, so new complaints are no sign of harm, unless they are about the same line.
    if (!were.empty() && were.back().isSyntax()) {
        const int line = lineOf(were.back().token) + static_cast<int>(std::ranges::count(text, '\n'));
        helps = std::ranges::none_of(outcome->complaints, [&](const Complaint& complaint) {
            const glsl::Location at = outcome->shader->code.tokens[complaint.token].at;
            const bool isOld = std::ranges::contains(were, complaint.subject, &Complaint::subject);
            return at.file == 0 && (complaint.isSyntax() ? at.line <= line : at.line == line && !isOld);
        });
    }
    return helps ? shader.fix(std::move(label), part, std::move(text)) : std::optional<Fix>();
}

std::optional<Fix> Draft::replacing(Range tokens, const std::string& text) {
    // A word from inside a macro is not where the macro is used.
    if (tokens.end == tokens.begin + 1 && written(tokens) != glsl::usersName(code[tokens.begin]))
        return std::nullopt;
    const bool isShort = text.size() <= 40 && !text.contains('\n');
    return tried(isShort ? base::message("Write `{}`", text) : base::message("Fix it"), written(tokens), text);
}

std::optional<Fix> Draft::adding(std::size_t offset, const std::string& line) {
    return tried(line.size() <= 44 ? base::message("Add `{}`", line) : base::message("Fix it"),
                 shader.files[0].text.substr(offset, 0), line + lineBreak());
}

} // namespace explain
