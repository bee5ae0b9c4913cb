#include "ui/text_layout.hpp"

#include "base/text.hpp"
#include "glsl/lexer.hpp"
#include "glsl/vocabulary.hpp"
#include "text/navigation.hpp"
#include "ui/theme.hpp"

#include <cmath>

namespace ui {
namespace {

constexpr ImU32 keywordColor = color::rgb(0xC79BF0);

ImU32 wordColor(std::string_view word) {
    if (glsl::isBuiltinType(word))
        return color::rgb(0x6CCFC0);
    if (glsl::isQualifier(word) || glsl::isControlKeyword(word) || word == "struct" || word == "true" ||
        word == "false")
        return keywordColor;
    if (glsl::isBuiltinFunction(word) || word.starts_with("gl_"))
        return color::blue;
    return word.starts_with("u_") ? color::rgb(0xF0DCA0) : color::text;
}

ImU32 colorOf(const glsl::Lexeme& lexeme, bool followsHash) {
    switch (lexeme.kind) {
    case glsl::Kind::Word: return followsHash ? keywordColor : wordColor(lexeme.text);
    case glsl::Kind::Number: return color::accent;
    case glsl::Kind::String: return color::good;
    case glsl::Kind::Comment: return lexeme.text.starts_with("//!") ? color::rgb(0x7FAE8C) : color::rgb(0x8A94A6);
    case glsl::Kind::Foreign: return color::error;
    default: return lexeme.text == "#" ? keywordColor : color::rgb(0xB4BCCA);
    }
}

ImWchar glyphFor(char32_t code) {
    return static_cast<ImWchar>(code > IM_UNICODE_CODEPOINT_MAX || code < ' ' ? base::replacementCharacter : code);
}

} // namespace

void TextLayout::update(const text::TextBuffer& buffer, float width) {
    const bool textChanged = text_ != buffer.text();
    if (!textChanged && width == width_ && font_ == ImGui::GetFontBaked()->BakedId)
        return;
    text_ = buffer.text();
    width_ = width;
    font_ = ImGui::GetFontBaked()->BakedId;
    cell_ = std::round(ImGui::GetFontBaked()->GetCharAdvance('0'));
    rows_.clear();
    for (int line = 0; line < buffer.lineCount(); ++line)
        wrapLine(buffer, line);
    if (!textChanged)
        return;
    colors_.clear();
    bool followsHash = false;
    for (const glsl::Lexeme& lexeme : glsl::lex(text_)) {
        colors_.insert(colors_.end(), lexeme.text.size(), colorOf(lexeme, followsHash));
        followsHash = lexeme.text == "#";
    }
}

float TextLayout::advanceAt(std::size_t offset) const {
    if ((text_[offset] & 0x80) == 0)
        return text_[offset] == '\t' ? 4 * cell_ : cell_;
    const char32_t code = base::firstCharacter(std::string_view(text_).substr(offset)).code;
    return std::max(std::round(ImGui::GetFontBaked()->GetCharAdvance(glyphFor(code))), cell_);
}

void TextLayout::wrapLine(const text::TextBuffer& buffer, int line) {
    Row row{buffer.lineStart(line), buffer.lineEnd(line), line, 0, true};
    const std::size_t firstText = row.start + text::indentOf(buffer.line(line)).size();
    const float hanging = std::min(xOf(row, firstText) + 4 * cell_, width_ / 2);
    std::size_t gap = 0; // the best place to break so far
    std::size_t comment = 0;
    float x = 0;
    for (std::size_t at = row.start; at < row.end;) {
        if (at > firstText && at > row.start && text_[at] != ' ' && (text_[at - 1] == ' ' || (text_[at] & 0x80) != 0))
            gap = at;
        // An annotation reads better whole, on a row of its own.
        comment = gap == at && text_.compare(at, 3, "//!") == 0 ? at : comment;
        x += advanceAt(at);
        if (x <= width_ || at == row.start || (text_[at] == ' ' && x <= width_ + cell_)) {
            at = text::stepForward(text_, at);
            continue;
        }
        at = comment > row.start ? comment : gap > row.start ? gap : at;
        rows_.push_back({row.start, at, line, row.indent, row.startsLine});
        row = {at, row.end, line, hanging, false};
        x = hanging;
    }
    rows_.push_back(row);
}

int TextLayout::rowOf(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(rows_, offset, {}, &Row::start) - rows_.begin()) - 1;
}

float TextLayout::xOf(const Row& row, std::size_t offset) const {
    float x = row.indent;
    for (std::size_t at = row.start; at < std::min(offset, row.end); at = text::stepForward(text_, at))
        x += advanceAt(at);
    return x;
}

std::size_t TextLayout::offsetAt(int row, float x) const {
    if (row < 0 || row >= std::ssize(rows_))
        return row < 0 ? 0 : text_.size();
    // The end of a wrapped row is the start of the next one.
    const bool wraps = row + 1 < std::ssize(rows_) && !rows_[row + 1].startsLine;
    const std::size_t last = wraps ? text::stepBack(text_, rows_[row].end) : rows_[row].end;
    std::size_t at = rows_[row].start;
    for (x -= rows_[row].indent; at < last && x > advanceAt(at) / 2; at = text::stepForward(text_, at))
        x -= advanceAt(at);
    return at;
}

void TextLayout::draw(const Row& row, ImVec2 corner) const {
    corner.x += row.indent;
    for (std::size_t at = row.start; at < row.end; at = text::stepForward(text_, at)) {
        const char32_t code = base::firstCharacter(std::string_view(text_).substr(at)).code;
        if (code != ' ' && code != '\t')
            ImGui::GetFont()->RenderChar(ImGui::GetWindowDrawList(), ImGui::GetFontSize(), corner, colors_[at],
                                         glyphFor(code));
        corner.x += advanceAt(at);
    }
}

} // namespace ui
