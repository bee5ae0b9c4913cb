#include "glsl/notation.hpp"

#include <algorithm>

namespace glsl {

std::optional<double> notationNamedBy(std::string_view comment) {
    const std::string text = comment.starts_with("//!") ? base::lowercase(base::trim(comment.substr(3))) : "";
    return text.starts_with("fbmlab") ? base::parseNumber(text.substr(6)) : std::nullopt;
}

void appendLine(std::string& text, std::string_view line) {
    const std::string_view lineEnd = text.contains("\r\n") ? "\r\n" : text.contains('\r') ? "\r" : "\n";
    text.append(text.empty() || text.ends_with(lineEnd) ? "" : lineEnd);
    // A blank line comes first, so that a caret at the end is not left at the start of this one.
    const std::string_view last = base::trim(text).substr(base::trim(text).find_last_of("\r\n") + 1);
    text.append(last.starts_with("//!") || text.ends_with(std::string(lineEnd).append(lineEnd)) ? "" : lineEnd)
        .append(line)
        .append(lineEnd);
}

std::string withNotationMark(std::string text, const Shader& shader) {
    if (!shader.isValid())
        return text;
    const bool isNeeded = shader.needsVersion2;
    std::optional<Lexeme> mark;
    for (const Lexeme& lexeme : lex(text)) {
        if (lexeme.kind == Kind::Comment && notationNamedBy(lexeme.text) == newestNotation)
            mark = lexeme;
    }
    if (isNeeded && !mark)
        appendLine(text, base::format("//! fbmlab {}", newestNotation));
    // One that #if skips, or that is half written, still counts.
    if (!isNeeded && mark && !base::lowercase(text).contains("gradient[")) {
        const std::size_t offset = mark->text.data() - text.data();
        const std::size_t lineEnd =
            mark->column == 1 ? lineEndLength(std::string_view(text).substr(offset + mark->text.size())) : 0;
        text.erase(offset, mark->text.size() + lineEnd);
    }
    return text;
}

} // namespace glsl
