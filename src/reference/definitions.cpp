#include "reference/definitions.hpp"

#include "base/resources.hpp"
#include "base/text.hpp"
#include "glsl/bindings.hpp"

#include <algorithm>
#include <functional>

namespace reference {
namespace {

using glsl::Kind;

// Reads the tokens that matter, which leaves out the bodies of all functions but one.
class Skimmer {
public:
    Skimmer(std::string_view text, std::size_t offset) : text_(text), offset_(offset) {
        for (std::string_view rest = text; !rest.empty();) {
            const glsl::Lexeme lexeme = glsl::firstLexeme(rest);
            rest.remove_prefix(lexeme.text.size());
            take(lexeme);
        }
    }

    glsl::Code code;
    std::vector<Definition> macros;

private:
    void take(const glsl::Lexeme& lexeme) {
        if (lexeme.kind == Kind::Newline) {
            ++line_;
            directive_.clear();
        } else if (lexeme.kind == Kind::Comment || lexeme.kind == Kind::Space) {
            line_ += static_cast<int>(std::ranges::count(lexeme.text, '\n'));
        } else if (lexeme.text == "#" || !directive_.empty()) {
            directive_.push_back(lexeme.text);
            if (directive_.size() == 3 && directive_[1] == "define")
                macros.push_back({.kind = Definition::Kind::Macro, .name = std::string(lexeme.text), .line = line_});
        } else {
            keep(lexeme);
        }
    }

    void keep(const glsl::Lexeme& lexeme) {
        if (lexeme.text == "{" && depth_++ == 0)
            body_ = code[code.size() - 1] == ")" ? code.size() + 1 : 0;
        if (lexeme.text == "}" && depth_ > 0 && --depth_ == 0 && body_ > 0 &&
            (offsetOf(lexeme.text) < offset_ || offsetOf(code[body_ - 1]) >= offset_))
            code.tokens.resize(body_);
        code.tokens.push_back({lexeme.kind, lexeme.text, {}, {0, line_}});
    }

    [[nodiscard]] std::size_t offsetOf(std::string_view part) const { return part.data() - text_.data(); }

    std::string_view text_;
    std::size_t offset_;
    int line_ = 1;
    int depth_ = 0;
    std::size_t body_ = 0; // the first token of the function that is open
    std::vector<std::string_view> directive_;
};

std::string commentAbove(std::string_view text, std::string_view name) {
    std::string comment;
    text = text.substr(0, name.data() - text.data());
    for (int lines = 0; lines < 8 && text.contains('\n'); ++lines) {
        text = text.substr(0, text.rfind('\n'));
        const std::string_view line = base::trim(text.substr(text.rfind('\n') + 1));
        if (!line.starts_with("//") || line.starts_with("//!"))
            break;
        comment.insert(0, std::string(base::trim(line.substr(2))) + (comment.empty() ? "" : " "));
    }
    return base::isUtf8(comment) ? comment : "";
}

std::vector<std::string> partsOf(const glsl::Code& code, std::span<const glsl::Declaration> declarations) {
    std::vector<std::string> parts;
    for (const glsl::Declaration& declaration : declarations) {
        for (const glsl::Variable& variable : declaration.variables) {
            std::string& part = parts.emplace_back();
            for (const glsl::Token& qualifier : code.in(declaration.qualifiers))
                part.append(qualifier.text).append(" ");
            part += base::format("{}{} {}", declaration.type, variable.array.empty() ? "" : "[]", code[variable.name]);
        }
    }
    return parts;
}

// Each line before the first brace that no #if is around, and where the next line starts.
void forEachLeadingLine(std::string_view text,
                        const std::function<void(std::string_view line, std::size_t next)>& visit) {
    bool startsLine = true;
    int conditions = 0;
    for (std::size_t at = text.starts_with(base::byteOrderMark) ? 3 : 0; at < text.size() && text[at] != '{';) {
        const glsl::Lexeme lexeme = glsl::firstLexeme(text.substr(at));
        const bool isBlank = lexeme.kind == Kind::Space || lexeme.kind == Kind::Newline;
        if (startsLine && !isBlank) {
            const std::size_t end = std::min(lexeme.kind == Kind::Comment ? at + lexeme.text.size() : at, text.size());
            const std::size_t lineEnd = std::min(text.find_first_of("\r\n", end), text.size());
            const std::string_view line = text.substr(at, lineEnd - at);
            conditions += line.starts_with("#if") ? 1 : line.starts_with("#endif") ? -1 : 0;
            if (conditions == 0)
                visit(line, lineEnd + glsl::lineEndLength(text.substr(lineEnd)));
        }
        startsLine = lexeme.kind == Kind::Newline || (startsLine && isBlank);
        at += lexeme.text.size();
    }
}

} // namespace

std::string Definition::signature() const {
    switch (kind) {
    case Kind::Function: return base::format("{} {}({})", type, name, base::join(parts, ", "));
    case Kind::Struct: return base::format("struct {} {{ {}; }}", name, base::join(parts, "; "));
    case Kind::Macro: return "#define " + name;
    default: return base::format("{} {}{}", type, name, isArray ? "[]" : "");
    }
}

std::vector<Definition> definitionsIn(std::string_view text, std::optional<std::size_t> offset) {
    Skimmer skimmer(text, offset.value_or(0));
    const glsl::Code& code = skimmer.code;
    const glsl::Outline outline(code, glsl::Outline::Types::Guessed);
    std::vector<Definition> found = std::move(skimmer.macros);
    const auto add = [&](Definition::Kind kind, std::size_t name, std::string_view type) -> Definition& {
        return found.emplace_back(kind, std::string(code[name]), std::string(type), std::vector<std::string>(), false,
                                  commentAbove(text, code[name]), code.tokens[name].at.line);
    };
    for (std::size_t i = 0; i + 1 < code.size(); ++i)
        if (code[i] == "struct" && outline.structs.contains(code[i + 1]))
            add(Definition::Kind::Struct, i + 1, code[i + 1]).parts = partsOf(code, outline.structs.at(code[i + 1]));
    for (const glsl::Function& function : outline.functions)
        add(Definition::Kind::Function, function.name, code[function.name - 1]).parts =
            partsOf(code, function.parameters);

    const auto position =
        static_cast<std::size_t>(std::ranges::lower_bound(code.tokens, text.data() + offset.value_or(0), {},
                                                          [](const glsl::Token& token) { return token.text.data(); }) -
                                 code.tokens.begin());
    const glsl::Bindings bindings(outline);
    for (const glsl::Symbol& symbol : bindings.declaredIn({0, code.size()})) {
        const bool isLocal = symbol.declaration->scope != glsl::Scope::Global;
        if (isLocal && !(offset && symbol.variable->name <= position && position <= symbol.scopeEnd))
            continue;
        Definition& variable = add(Definition::Kind::Variable, symbol.variable->name, symbol.declaration->type);
        variable.isArray = !symbol.variable->array.empty();
        if (symbol.declaration->scope == glsl::Scope::Parameter)
            variable.comment.clear(); // it is the function's
    }
    return found;
}

std::span<const Definition> library() {
    static const std::vector<Definition> all = [] {
        std::vector<Definition> found;
        for (const base::Resource& file : base::resourcesIn("shaders/lib/", ".glsl")) {
            for (Definition& definition : definitionsIn(file.bytes)) {
                definition.file = base::replaceAll(file.name, "shaders/lib/", "fbmlab/");
                if (!definition.name.starts_with("fbmlab_"))
                    found.push_back(std::move(definition));
            }
        }
        std::ranges::stable_sort(found, {}, &Definition::name);
        return found;
    }();
    return all;
}

const Definition* findInLibrary(std::string_view name) {
    const auto found = std::ranges::find(library(), name, &Definition::name);
    return found == library().end() ? nullptr : &*found;
}

std::vector<std::string> libraryFilesOf(std::string_view text) {
    std::vector<std::string> files;
    const auto readIncludes = [&](std::string_view source) {
        for (auto at = source.find("fbmlab/"); at != std::string_view::npos; at = source.find("fbmlab/", at + 1)) {
            const std::string name(
                source.substr(at, std::min<std::size_t>(source.find_first_of(" >\r\n", at) - at, 40)));
            const std::string_view before = source.substr(0, at);
            if (base::trim(before.substr(before.find_last_of("\r\n") + 1)).starts_with('#') &&
                !std::ranges::contains(files, name))
                files.push_back(name);
        }
    };
    readIncludes(text);
    for (std::size_t read = 0; read < files.size();)
        readIncludes(base::findResource(base::replaceAll(files[read++], "fbmlab/", "shaders/lib/")).value_or(""));
    return files;
}

std::size_t placeForInclude(std::string_view text) {
    std::size_t place = text.starts_with(base::byteOrderMark) ? base::byteOrderMark.size() : 0;
    bool isOpening = true; // a comment there is about the whole file
    forEachLeadingLine(text, [&](std::string_view line, std::size_t next) {
        isOpening =
            isOpening && (line.starts_with("//") || line.starts_with("/*")) && line.data() == text.data() + place;
        if (isOpening || line.starts_with("#version") || line.starts_with("#extension") ||
            (line.starts_with('#') && line.contains("<fbmlab/")))
            place = next;
    });
    return place;
}

std::size_t placeForUniform(std::string_view text) {
    std::size_t place = placeForInclude(text);
    forEachLeadingLine(text, [&](std::string_view line, std::size_t next) {
        const bool isInput = line.starts_with("uniform") && line.contains(';') && !line.contains("//!");
        if (isInput || line.starts_with("precision") || line.starts_with("#endif"))
            place = std::max(place, next);
    });
    return place;
}

} // namespace reference
