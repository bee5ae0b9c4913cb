#include "text/completion.hpp"

#include "base/resources.hpp"
#include "glsl/outline.hpp"
#include "glsl/uniforms.hpp"
#include "text/navigation.hpp"

#include <algorithm>
#include <set>

namespace text {
namespace {

using reference::Definition;
using Suggestions = std::vector<Suggestion>;

// Those that fit the uniform on the line.
Suggestions annotationsAfter(std::string_view code) {
    const auto has = [&](std::string_view type) { return code.contains(type); };
    if (base::trim(code).empty())
        return {{"preset", "", "preset \"Name\" "}};
    if (has("sampler2D"))
        return {{"gradient", "[0 #0d1238, …]", "gradient[0 #0d1238, 0.6 #a8508c, 1 #ffeec2]"},
                {"texture", "[\"image.png\"]", "texture[\"image.png\"]"}};
    const auto form = [](const char* name, const std::string& arguments) {
        return Suggestion{name, arguments, name + arguments};
    };
    if (has("bool "))
        return {form("checkbox", "[false]")};
    if (has("int "))
        return {form("slider", "[1, 4, 10]"), form("combobox", R"([0, "First", "Second"])")};
    if (has("vec3") || has("vec4"))
        return {form("color", "[0.2, 0.4, 0.8]"), form("slider", "[0, 0.5, 1]")};
    return {form("slider", "[0, 0.5, 1]")};
}

Suggestions libraryFiles() {
    Suggestions files;
    for (const base::Resource& file : base::resourcesIn("shaders/lib/", ".glsl"))
        files.push_back({base::replaceAll(file.name, "shaders/lib/", "fbmlab/")});
    return files;
}

Suggestions partsOf(const std::string& type, const Names& names) {
    Suggestions parts;
    if (const auto vector = glsl::typeNamed(type)) {
        for (const std::string_view letters : base::split("x y z w xy xyz yx xz zw r g b a rgb", ' '))
            if (glsl::isSwizzle(letters, vector->size))
                parts.push_back(
                    {std::string(letters), glsl::Type{vector->scalar, static_cast<int>(letters.size())}.name()});
        return parts;
    }
    for (const Definition& meaning : names.meaningsOf(type))
        for (const std::string& member :
             meaning.kind == Definition::Kind::Struct ? meaning.parts : std::vector<std::string>())
            parts.push_back({member.substr(member.rfind(' ') + 1), member.substr(0, member.rfind(' '))});
    return parts;
}

// The declared type of the names, calls and members that end before `end`. It follows declarations and no more.
std::string declaredType(const glsl::Outline& outline, std::size_t end, const Names& names) {
    const glsl::Code& code = outline.code;
    const std::string_view last = code[end - 1];
    const std::size_t open = outline.closing(end - 1);
    if (last == "]" && open < end) {
        const std::string whole = declaredType(outline, open, names);
        return whole.ends_with("[]")      ? whole.substr(0, whole.size() - 2)
               : whole.starts_with("mat") ? std::string("vec") + whole.back()
                                          : "";
    }
    const std::size_t name = last == ")" && open < end ? open - 1 : end - 1;
    if (!code.isWord(name))
        return last == ")" && open < end ? declaredType(outline, end - 1, names) : "";
    if (glsl::isBuiltinType(code[name]))
        return std::string(code[name]);
    if (code[name - 1] == ".") {
        const std::string owner = declaredType(outline, name - 1, names);
        if (const auto vector = glsl::typeNamed(owner))
            return glsl::isSwizzle(code[name], vector->size)
                       ? glsl::Type{vector->scalar, static_cast<int>(code[name].size())}.name()
                       : "";
        const Suggestions members = partsOf(owner, names);
        const auto member = std::ranges::find(members, code[name], &Suggestion::name);
        return member == members.end() ? "" : member->detail;
    }
    const std::vector<Definition> meanings = names.meaningsOf(code[name]);
    if (meanings.empty())
        return std::string(glsl::typeOfInput(code[name]));
    if (meanings[0].type == "T" && last == ")")
        return declaredType(outline, code[name].ends_with("step") ? end - 1 : outline.scanTo(open + 1, ","), names);
    return meanings[0].type + (meanings[0].isArray ? "[]" : "");
}

Suggestions everyName(std::string_view text, const Names& names) {
    Suggestions all;
    for (const Definition& own : names.own())
        all.push_back({own.name, own.kind == Definition::Kind::Struct ? "struct" : own.type});
    for (
        const std::string_view word : base::split(
            "float vec2 vec3 vec4 int bool void return uniform const for if else while break continue true false struct out inout mat2 mat3 mat4 uint ivec2 ivec3 uvec2 uvec3 sampler2D discard",
            ' '))
        all.push_back({std::string(word)});
    for (const reference::Builtin& builtin : reference::builtins())
        if (!builtin.name.starts_with("noise"))
            all.push_back({builtin.name, "GLSL"});
    for (const std::string& input : glsl::usualInputs()) {
        const std::string type(glsl::typeOfInput(input));
        if (input.starts_with("u_") || text.contains("mainImage"))
            all.push_back(
                {input, type, "", input.starts_with("u_") ? base::format("uniform {} {};", type, input) : ""});
    }
    for (const bool included : {true, false})
        for (const Definition& definition : reference::library())
            if (names.isIncluded(definition) == included)
                all.push_back({definition.name, definition.file.substr(definition.file.find('/') + 1), "",
                               included ? "" : "#include <" + definition.file + ">"});
    return all;
}

// Those that start with the word, and then those with a later word that does: `gain` finds u_gain.
Suggestions matching(const Suggestions& candidates, std::string_view word) {
    const std::string lower = base::lowercase(word);
    const auto rankOf = [&](const std::string& name) {
        const std::size_t at = base::lowercase(name).find(lower);
        const bool startsPart = at != std::string::npos && at > 0 &&
                                (name[at - 1] == '_' || name[at - 1] == '/' || (name[at] >= 'A' && name[at] <= 'Z'));
        return name.starts_with(word) ? 0 : at == 0 ? 1 : startsPart ? 2 : 3;
    };
    std::array<Suggestions, 4> ranked;
    std::set<std::string_view> seen;
    for (const Suggestion& candidate : candidates)
        if (const int rank = rankOf(candidate.name); rank < 3 && seen.insert(candidate.name).second)
            ranked[rank].push_back(candidate);
    for (const int rank : {1, 2})
        ranked[0].insert(ranked[0].end(), ranked[rank].begin(), ranked[rank].end());
    return ranked[0];
}

} // namespace

Completion complete(std::string_view text, std::size_t caret, const Names& names, bool isAsked) {
    Selection span = wordAt(text, caret);
    const std::size_t lineStart = text.substr(0, span.anchor).find_last_of("\r\n") + 1;
    const std::string_view before = text.substr(lineStart, span.anchor - lineStart);
    if (span.caret > caret && !isAsked)
        return {};

    Suggestions candidates;
    std::string_view word = text.substr(span.anchor, caret - span.anchor);
    const glsl::Code code{glsl::tokenize(before.substr(before.size() - std::min<std::size_t>(before.size(), 400)), {}),
                          {}};
    const std::string_view previous = code[code.size() - 1];
    if (const auto comment = commentAround(text, caret)) {
        if (*comment >= lineStart && *comment <= span.anchor &&
            base::trim(text.substr(*comment, span.anchor - *comment)) == "//!")
            candidates = annotationsAfter(text.substr(lineStart, *comment - lineStart));
    } else if (code[0] == "#") {
        if (code[1] != "include" || code[2] != "<" || before.contains('>'))
            return {};
        span.anchor = lineStart + before.find('<') + 1;
        word = text.substr(span.anchor, caret - span.anchor);
        candidates = libraryFiles();
        for (Suggestion& file : candidates)
            file.text = file.name + (text.substr(span.caret).starts_with('>') ? "" : ">");
    } else if (previous == "." && before.ends_with('.')) {
        const std::string type = declaredType(glsl::Outline(code), code.size() - 1, names);
        if (!isAsked && glsl::isSwizzle(word, glsl::typeNamed(type).value_or(glsl::Type()).size))
            return {};
        candidates = partsOf(type, names);
    } else if (isAsked ||
               (word.size() >= 2 && !glsl::isKeyword(word) && !glsl::isBuiltinType(previous) && previous != "struct")) {
        if (word.empty() || glsl::firstLexeme(word).kind == glsl::Kind::Word)
            candidates = everyName(text, names);
    }
    Suggestions found = matching(candidates, word);
    const auto exact = std::ranges::find(found, word, &Suggestion::name);
    if (exact != found.end() && !isAsked && exact->needs.empty() && exact->text.empty())
        return {};
    if (exact != found.end())
        std::rotate(found.begin(), exact, exact + 1);
    const bool isUnfinished = isAsked || previous == "." ||
                              (!word.empty() && (found.empty() || found[0].name != word || !found[0].needs.empty()));
    return {span, std::move(found), isUnfinished};
}

void accept(TextBuffer& buffer, Selection replaced, const Suggestion& suggestion) {
    constexpr TextBuffer::Run together = TextBuffer::Run::Adjusting;
    const std::string& written = suggestion.text.empty() ? suggestion.name : suggestion.text;
    buffer.endRun();
    buffer.replace(replaced.first(), replaced.last(), written, together);
    std::size_t caret = buffer.selection().caret;
    if (!suggestion.needs.empty()) {
        const std::string_view above = buffer.slice(0, buffer.lineStart(buffer.lineOf(caret)));
        const std::size_t place =
            suggestion.needs.starts_with('#') ? reference::placeForInclude(above) : reference::placeForUniform(above);
        const std::string line = suggestion.needs + std::string(buffer.lineBreak());
        buffer.replace(place, place, line, together);
        caret += line.size();
    }
    buffer.select({caret, caret});
    buffer.endRun();
}

} // namespace text
