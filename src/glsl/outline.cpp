#include "glsl/outline.hpp"

#include "glsl/vocabulary.hpp"

#include <algorithm>

namespace glsl {
namespace {

bool opens(std::string_view text) {
    return text == "(" || text == "[" || text == "{";
}

bool closes(std::string_view text) {
    return text == ")" || text == "]" || text == "}";
}

} // namespace

Outline::Outline(const Code& source, Types types) : code(source), types_(types) {
    matchBrackets();
    for (std::size_t i = 0; i < code.size();) {
        const Scope scope = !functions.empty() && functions.back().body.contains(i) ? Scope::Local : Scope::Global;
        const bool isTypeName = code.isWord(i) && isType(code[i]);
        const std::size_t name = isTypeName ? skipBrackets(i + 1) : i;
        if (code[i] == "struct") {
            i = readStruct(i, scope);
        } else if (scope == Scope::Global && code[i] == "{") {
            i = closing(i) + 1; // a uniform block, whose members are not globals
        } else if (!isTypeName || !code.isWord(name)) {
            ++i;
        } else if (code[name + 1] == "(") {
            i = scope == Scope::Global ? readFunction(i, name) : name + 1;
        } else {
            declarations.push_back(readDeclaration(i, name, scope));
            i = declarations.back().tokens.end;
        }
    }
}

void Outline::matchBrackets() {
    match_.assign(code.size(), code.size());
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (opens(code[i])) {
            open.push_back(i);
        } else if (closes(code[i]) && !open.empty()) {
            match_[open.back()] = i;
            match_[i] = open.back();
            open.pop_back();
        }
    }
}

std::size_t Outline::scanTo(std::size_t from, std::string_view stop, std::string_view alternative) const {
    std::size_t i = from;
    while (i < code.size() && code[i] != stop && code[i] != alternative && !closes(code[i]))
        i = (opens(code[i]) ? closing(i) : i) + 1;
    return std::min(i, code.size());
}

std::vector<Range> Outline::splitAt(Range range, std::string_view separator) const {
    std::vector<Range> parts{{range.begin, range.end}};
    for (std::size_t i = range.begin; i < std::min(range.end, code.size()); i = (opens(code[i]) ? closing(i) : i) + 1) {
        if (code[i] == separator) {
            parts.back().end = i;
            parts.push_back({i + 1, range.end});
        }
    }
    return parts;
}

bool Outline::has(const Declaration& declaration, std::string_view qualifier) const {
    return std::ranges::contains(code.in(declaration.qualifiers), qualifier, &Token::text);
}

bool Outline::isType(std::string_view word) const {
    const bool isCapitalised = word.size() > 1 && word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a';
    return isBuiltinType(word) || structs.contains(word) || (types_ == Types::Guessed && isCapitalised);
}

std::size_t Outline::skipBrackets(std::size_t index) const {
    return code[index] == "[" ? closing(index) + 1 : index;
}

std::size_t Outline::firstQualifier(std::size_t type) const {
    std::size_t first = type;
    while (first > 0) {
        if (isQualifier(code[first - 1]))
            --first;
        else if (code[first - 1] == ")" && code[match_[first - 1] - 1] == "layout" && match_[first - 1] < first)
            first = match_[first - 1] - 1;
        else
            break;
    }
    return first;
}

std::size_t Outline::readStruct(std::size_t keyword, Scope scope) {
    const std::size_t open = keyword + (code.isWord(keyword + 1) ? 2 : 1);
    if (code[open] != "{")
        return keyword + 1;
    const std::string_view name = code[open - 1];
    const auto [entry, isNew] = structs.try_emplace(name, readDeclarationsIn({open + 1, closing(open)}, Scope::Member));
    if (!isNew)
        entry->second.clear();
    const std::size_t after = closing(open) + 1;
    if (!code.isWord(after) || isType(code[after]))
        return after;
    Declaration& declaration = declarations.emplace_back(readDeclaration(keyword, after, scope));
    declaration.type = name;
    declaration.definesStruct = true;
    return declaration.tokens.end;
}

std::size_t Outline::readFunction(std::size_t type, std::size_t name) {
    const std::size_t close = closing(name + 1);
    Function function{name, {firstQualifier(type), close + 2}, {name + 2, close}, {}, {}};
    function.parameters = readDeclarationsIn(function.parameterList, Scope::Parameter);
    if (code[close + 1] == "{") {
        function.body = {close + 1, closing(close + 1) + 1};
        function.tokens.end = function.body.end;
    }
    functions.push_back(std::move(function));
    return close + 2;
}

std::vector<Declaration> Outline::readDeclarationsIn(Range range, Scope scope) const {
    std::vector<Declaration> found;
    for (std::size_t i = range.begin; i < range.end;) {
        const std::size_t name = isType(code[i]) ? skipBrackets(i + 1) : i;
        if (name > i && code.isWord(name))
            i = found.emplace_back(readDeclaration(i, name, scope)).tokens.end;
        else
            ++i;
    }
    return found;
}

Declaration Outline::readDeclaration(std::size_t type, std::size_t firstName, Scope scope) const {
    const std::size_t first = firstQualifier(type);
    Declaration declaration{scope, {first, firstName}, {first, type}, code[type], {}};
    const Range typeArray = code[type + 1] == "[" ? Range{type + 1, firstName} : Range();
    std::size_t next = firstName;
    while (code.isWord(next)) {
        Variable variable{next, typeArray, {}, skipBrackets(next + 1)};
        if (variable.end > next + 1)
            variable.array = {next + 1, variable.end};
        if (code[variable.end] == "=") {
            variable.initializer = {variable.end + 1, scanTo(variable.end + 1, ",", ";")};
            variable.end = variable.initializer.end;
        }
        declaration.variables.push_back(variable);
        next = variable.end;
        if (scope == Scope::Parameter || code[next] != ",")
            break;
        ++next;
    }
    declaration.isComplete = code[next] == ";" && code[next - 1] != "," && code[next - 1] != "=";
    declaration.tokens.end = next + (declaration.isComplete ? 1 : 0);
    return declaration;
}

std::unordered_map<std::string_view, int> countWords(const Code& code) {
    std::unordered_map<std::string_view, int> counts;
    for (const Token& token : code.tokens)
        if (token.kind == Kind::Word)
            ++counts[token.text];
    return counts;
}

std::vector<std::size_t> statementEnds(const Outline& outline) {
    const Code& code = outline.code;
    const std::size_t never = code.size() + 1;
    std::vector<std::size_t> ends(never + 1, never);
    std::vector<std::size_t> afterSemicolon(never + 1, never); // the next one outside brackets
    for (std::size_t i = code.size(); i-- > 0;) {
        const std::string_view word = code[i];
        if (!closes(word))
            afterSemicolon[i] = word == ";" ? i + 1 : afterSemicolon[(opens(word) ? outline.closing(i) : i) + 1];
        if (word == "{")
            ends[i] = outline.closing(i) + 1;
        else if (word == "do")
            ends[i] = afterSemicolon[ends[i + 1]];
        else if (code[i + 1] == "(" && (word == "if" || word == "for" || word == "while" || word == "switch"))
            ends[i] = ends[outline.closing(i + 1) + 1];
        else
            ends[i] = afterSemicolon[i];
        if (word == "if" && code[ends[i]] == "else")
            ends[i] = ends[ends[i] + 1];
    }
    return ends;
}

} // namespace glsl
