#include "ui/text_layout.hpp"

#include "base/text.hpp"
#include "text/navigation.hpp"
#include "text/passes.hpp"
#include "ui/code_colors.hpp"
#include "ui/theme.hpp"

#include <cmath>
#include <utility>

namespace ui {
namespace {

ImWchar glyphFor(char32_t code) {
    return static_cast<ImWchar>(code > IM_UNICODE_CODEPOINT_MAX || code < ' ' ? base::replacementCharacter : code);
}

} // namespace

void TextLayout::update(const text::TextBuffer& buffer, const Shape& shape, text::Folds& folds) {
    if (text_ != buffer.text()) {
        folds.follow(text_, buffer.text());
        text_ = buffer.text();
        colors_.clear();
        rows_.clear();
    }
    if (rows_.empty() || !holds(buffer.selection().caret)) {
        pass_ = text::passAround(text_, buffer.selection().caret);
        rows_.clear();
    }
    if (std::exchange(inkedFor_, color::text) != color::text)
        colors_.clear();
    folds.reveal(buffer, buffer.selection().caret);
    if (!rows_.empty() && shape == shape_ && folded_ == folds.blocks() && font_ == ImGui::GetFontBaked()->BakedId)
        return;
    shape_ = shape;
    folded_ = folds.blocks();
    font_ = ImGui::GetFontBaked()->BakedId;
    cell_ = std::round(ImGui::GetFontBaked()->GetCharAdvance('0'));
    rows_.clear();
    slots_ = 0;
    widest_ = 0;
    auto fold = folded_.begin();
    for (int line = buffer.lineOf(pass_.first()); line <= buffer.lineOf(pass_.last()); ++line) {
        wrapLine(buffer, line);
        Row& last = rows_.back();
        if (const auto note = shape.noteWidths.find(line);
            note != shape.noteWidths.end() && xOf(last, last.end) + 2 * cell_ + note->second > shape.width)
            ++slots_;
        while (fold != folded_.end() && fold->open < buffer.lineStart(line))
            ++fold;
        last.hidesBlock = fold != folded_.end() && fold->open < last.end;
        if (!last.hidesBlock)
            continue;
        last.hiddenDeclarations = fold->declarations;
        slots_ += fold->declarations > 0 ? 1 : 0; // for the words that say so
        line = std::max(buffer.lineOf(fold->close) - 1, line);
    }
}

ImU32 TextLayout::colorAt(std::size_t offset) {
    if (auto known = colors_.upper_bound(offset);
        known != colors_.begin() && offset - (--known)->first < known->second.size())
        return known->second[offset - known->first];
    const std::string_view text = text_;
    std::size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
    // A comment that another pass leaves open ends with that pass.
    start = std::max(start, pass_.first()) - pass_.first();
    start = pass_.first() + text::commentAround(text.substr(pass_.first()), start).value_or(start);
    std::vector<ImU32>& colors = colors_[start] = {};
    for (bool followsHash = false; start + colors.size() < std::min(offset + 4000, text.size());) {
        const glsl::Lexeme lexeme = glsl::firstLexeme(text.substr(start + colors.size()));
        colors.insert(colors.end(), lexeme.text.size(), colorOf(lexeme, followsHash));
        followsHash = lexeme.text == "#";
    }
    colors_.erase(colors_.upper_bound(start), colors_.upper_bound(offset));
    return colors[offset - start];
}

float TextLayout::advanceAt(std::size_t offset) const {
    if ((text_[offset] & 0x80) == 0)
        return text_[offset] == '\t' ? 4 * cell_ : cell_;
    const char32_t code = base::firstCharacter(std::string_view(text_).substr(offset)).code;
    return std::max(std::round(ImGui::GetFontBaked()->GetCharAdvance(glyphFor(code))), cell_);
}

void TextLayout::wrapLine(const text::TextBuffer& buffer, int line) {
    Row row{buffer.lineStart(line), buffer.lineEnd(line), line, 0, true};
    // Most lines are plain and short, and need no measuring.
    const std::string_view text = buffer.line(line);
    const bool isPlain = std::ranges::none_of(text, [](char byte) { return byte == '\t' || (byte & 0x80) != 0; });
    if (!shape_.wraps || (isPlain && cell_ * static_cast<float>(text.size()) <= shape_.width)) {
        widest_ = std::max(widest_, isPlain ? cell_ * static_cast<float>(text.size()) : xOf(row, row.end));
        row.slot = slots_++;
        rows_.push_back(row);
        return;
    }
    const std::size_t firstText = row.start + text::indentOf(buffer.line(line)).size();
    const float hanging = std::min(xOf(row, firstText) + 4 * cell_, shape_.width / 2);
    std::size_t gap = 0; // the best place to break so far
    std::size_t comment = 0;
    float x = 0;
    for (std::size_t at = row.start; at < row.end;) {
        if (at > firstText && at > row.start && text_[at] != ' ' && (text_[at - 1] == ' ' || (text_[at] & 0x80) != 0))
            gap = at;
        // An annotation reads better whole, on a row of its own.
        comment = gap == at && text_.compare(at, 3, "//!") == 0 ? at : comment;
        x += advanceAt(at);
        if (x <= shape_.width || at == row.start || (text_[at] == ' ' && x <= shape_.width + cell_)) {
            at = text::stepForward(text_, at);
            continue;
        }
        at = comment > row.start ? comment : gap > row.start ? gap : at;
        rows_.push_back({row.start, at, line, row.indent, row.startsLine, slots_++});
        row = {at, row.end, line, hanging, false};
        x = hanging;
    }
    row.slot = slots_++;
    rows_.push_back(row);
}

int TextLayout::rowOf(std::size_t offset) const {
    return std::max(static_cast<int>(std::ranges::upper_bound(rows_, offset, {}, &Row::start) - rows_.begin()) - 1, 0);
}

int TextLayout::rowAt(int slot) const {
    return slot >= slots_ ? static_cast<int>(rows_.size())
                          : static_cast<int>(std::ranges::upper_bound(rows_, slot, {}, &Row::slot) - rows_.begin()) - 1;
}

bool TextLayout::hasNoteBelow(int row) const {
    return (row + 1 < std::ssize(rows_) ? rows_[row + 1].slot : slots_) > rows_[row].slot + 1;
}

float TextLayout::xOf(const Row& row, std::size_t offset) const {
    float x = row.indent;
    for (std::size_t at = row.start; at < std::min(offset, row.end); at = text::stepForward(text_, at))
        x += advanceAt(at);
    return x;
}

std::size_t TextLayout::offsetAt(int row, float x) const {
    if (row < 0 || row >= std::ssize(rows_))
        return row < 0 ? pass_.first() : pass_.last();
    // The end of a wrapped row is the start of the next one.
    const bool wraps = row + 1 < std::ssize(rows_) && !rows_[row + 1].startsLine;
    const std::size_t last = wraps ? text::stepBack(text_, rows_[row].end) : rows_[row].end;
    std::size_t at = rows_[row].start;
    for (x -= rows_[row].indent; at < last && x > advanceAt(at) / 2; at = text::stepForward(text_, at))
        x -= advanceAt(at);
    return at;
}

void TextLayout::draw(const Row& row, ImVec2 corner) {
    const float left = ImGui::GetWindowDrawList()->GetClipRectMin().x - 4 * cell_;
    const float right = ImGui::GetWindowDrawList()->GetClipRectMax().x;
    corner.x += row.indent;
    for (std::size_t at = row.start; at < row.end && corner.x < right; at = text::stepForward(text_, at)) {
        const char32_t code = base::firstCharacter(std::string_view(text_).substr(at)).code;
        if (code != ' ' && code != '\t' && corner.x > left)
            ImGui::GetFont()->RenderChar(ImGui::GetWindowDrawList(), ImGui::GetFontSize(), corner, colorAt(at),
                                         glyphFor(code));
        corner.x += advanceAt(at);
    }
}

} // namespace ui
