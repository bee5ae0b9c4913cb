#include "ui/code_colors.hpp"

#include "glsl/vocabulary.hpp"
#include "ui/theme.hpp"

namespace ui {
namespace {

ImU32 wordColor(std::string_view word) {
    if (glsl::isBuiltinType(word))
        return color::type;
    if (glsl::isKeyword(word))
        return color::keyword;
    if (glsl::isBuiltinFunction(word) || word.starts_with("gl_"))
        return color::blue;
    return word.starts_with("u_") ? color::uniform : color::text;
}

} // namespace

ImU32 colorOf(const glsl::Lexeme& lexeme, bool followsHash) {
    switch (lexeme.kind) {
    case glsl::Kind::Word: return followsHash ? color::keyword : wordColor(lexeme.text);
    case glsl::Kind::Number: return color::accent;
    case glsl::Kind::String: return color::good;
    case glsl::Kind::Comment: return lexeme.text.starts_with("//!") ? color::annotation : color::comment;
    case glsl::Kind::Foreign: return color::error;
    default: return lexeme.text == "#" ? color::keyword : color::symbol;
    }
}

} // namespace ui
