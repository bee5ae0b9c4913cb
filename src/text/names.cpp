#include "text/names.hpp"

#include "glsl/code.hpp"
#include "glsl/vocabulary.hpp"
#include "text/navigation.hpp"

#include <algorithm>

namespace text {

using reference::Definition;

Names::Names(std::string_view text, std::size_t offset, std::span<const glsl::SourceFile> includes)
    : own_(reference::definitionsIn(text, offset)), libraryFiles_(reference::libraryFilesOf(text)) {
    std::ranges::reverse(own_);
    for (const glsl::SourceFile& file : includes) {
        if (file.isLibrary)
            continue;
        for (Definition& definition : reference::definitionsIn(file.text)) {
            definition.file = file.name;
            own_.push_back(std::move(definition));
        }
        std::ranges::move(reference::libraryFilesOf(file.text), std::back_inserter(libraryFiles_));
    }
}

bool Names::isIncluded(const Definition& inLibrary) const {
    return std::ranges::contains(libraryFiles_, inLibrary.file);
}

std::vector<Definition> Names::meaningsOf(std::string_view name) const {
    std::vector<Definition> found;
    const auto collect = [&](const auto& definitions) {
        for (const Definition& definition : definitions) {
            const bool overloads = !found.empty() && found[0].kind == Definition::Kind::Function &&
                                   definition.kind == found[0].kind &&
                                   !std::ranges::contains(found, definition.parts, &Definition::parts);
            if (definition.name == name && (found.empty() || overloads))
                found.push_back(definition);
        }
    };
    collect(own_);
    std::ranges::reverse(found);
    if (const reference::Builtin* builtin = reference::findBuiltin(name); builtin != nullptr && found.empty())
        return builtin->forms;
    if (const Definition* inLibrary = reference::findInLibrary(name);
        inLibrary != nullptr && (found.empty() || isIncluded(*inLibrary)))
        collect(reference::library());
    return found;
}

std::optional<Call> callAround(std::string_view text, std::size_t caret) {
    if (commentAround(text, caret))
        return std::nullopt;
    std::size_t start = text.substr(0, caret - std::min<std::size_t>(caret, 1000)).rfind('\n') + 1;
    start = commentAround(text, start).value_or(start);
    const glsl::Code code{glsl::tokenize(text.substr(start, caret - start), {}), {}};
    std::vector<Call> open;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const bool isCall = code.isWord(i - 1) && !glsl::isKeyword(code[i - 1]) && !glsl::isBuiltinType(code[i - 2]);
        if (code[i] == "(" || code[i] == "[")
            open.push_back(isCall && code[i] == "(" ? Call{std::string(code[i - 1]),
                                                           static_cast<std::size_t>(code[i - 1].data() - text.data())}
                                                    : Call());
        else if (code[i] == ";" || code[i] == "{" || code[i] == "}")
            open.clear();
        else if (!open.empty() && (code[i] == ")" || code[i] == "]"))
            open.pop_back();
        else if (!open.empty() && code[i] == ",")
            ++open.back().argument;
    }
    std::erase_if(open, [](const Call& call) { return call.name.empty(); });
    return open.empty() ? std::optional<Call>() : open.back();
}

} // namespace text
