#include "text/text_buffer.hpp"

#include "glsl/lexer.hpp"

namespace text {

TextBuffer::TextBuffer(std::string text) : text_(std::move(text)) {
    splice(0, 0, {});
}

std::string_view TextBuffer::slice(std::size_t first, std::size_t last) const {
    return std::string_view(text_).substr(first, last - first);
}

int TextBuffer::lineOf(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin()) - 1;
}

std::size_t TextBuffer::lineEnd(int line) const {
    if (line + 1 == lineCount())
        return text_.size();
    const std::size_t next = lineStart(line + 1);
    return next - (slice(lineStart(line), next).ends_with("\r\n") ? 2 : 1);
}

std::string_view TextBuffer::lineBreak() const {
    const std::string_view found = lineCount() > 1 ? slice(lineEnd(0), lineStart(1)) : "\n";
    return found == "\r\n" ? "\r\n" : found == "\r" ? "\r" : "\n";
}

void TextBuffer::select(Selection selection) {
    selection = {std::min(selection.anchor, text_.size()), std::min(selection.caret, text_.size())};
    if (selection != selection_)
        endRun();
    selection_ = selection;
}

void TextBuffer::replace(std::size_t first, std::size_t last, std::string_view with, Run run) {
    if (slice(first, last) != with) {
        history_.resize(done_);
        history_.push_back(
            {first, std::string(slice(first, last)), std::string(with), selection_, run != Run::None && run == run_});
        splice(first, last - first, history_[done_++].inserted);
        run_ = run;
    }
    selection_ = {first + with.size(), first + with.size()};
}

void TextBuffer::assign(std::string_view text, Run run) {
    const auto isInsideCharacter = [&](std::size_t offset) {
        return offset > 0 && offset < text_.size() &&
               ((text_[offset] & 0xC0) == 0x80 || slice(offset - 1, offset + 1) == "\r\n");
    };
    std::size_t head = std::ranges::mismatch(text_, text).in2 - text.begin();
    while (isInsideCharacter(head))
        --head;
    std::size_t tail = 0;
    while (head + tail < std::min(text_.size(), text.size()) && text_.rbegin()[tail] == text.rbegin()[tail])
        ++tail;
    while (isInsideCharacter(text_.size() - tail))
        --tail;

    const std::size_t oldEnd = text_.size() - tail;
    const std::size_t newEnd = text.size() - tail;
    const auto moved = [&](std::size_t offset) {
        return offset <= head ? offset : offset >= oldEnd ? offset - oldEnd + newEnd : head;
    };
    const Selection before = selection_;
    replace(head, oldEnd, text.substr(head, newEnd - head), run);
    selection_ = {moved(before.anchor), moved(before.caret)};
}

void TextBuffer::record(Snapshot before, Snapshot after, bool joinsLast) {
    history_.resize(done_);
    joinsLast = joinsLast && canUndo();
    if (joinsLast && history_.back().controlsAfter) {
        history_.back().controlsAfter = std::move(after);
        return;
    }
    history_.push_back({0, {}, {}, {}, joinsLast, std::move(before), std::move(after)});
    ++done_;
    if (!joinsLast)
        endRun();
}

Snapshot TextBuffer::undo() {
    endRun();
    Snapshot controls;
    for (bool more = canUndo(); more; more = history_[done_].continuesRun) {
        const Edit& edit = history_[--done_];
        if (edit.controlsBefore) {
            controls = edit.controlsBefore;
            continue;
        }
        splice(edit.offset, edit.inserted.size(), edit.removed);
        selection_ = edit.before;
    }
    return controls;
}

Snapshot TextBuffer::redo() {
    endRun();
    Snapshot controls;
    for (bool more = canRedo(); more; more = canRedo() && history_[done_].continuesRun) {
        const Edit& edit = history_[done_++];
        if (edit.controlsAfter) {
            controls = edit.controlsAfter;
            continue;
        }
        splice(edit.offset, edit.removed.size(), edit.inserted);
        selection_.anchor = selection_.caret = edit.offset + edit.inserted.size();
    }
    return controls;
}

void TextBuffer::splice(std::size_t offset, std::size_t length, std::string_view with) {
    text_.replace(offset, length, with);
    ++revision_;
    lineStarts_.assign(1, 0);
    for (std::size_t at = 0; at < text_.size(); ++at) {
        if (text_[at] != '\n' && text_[at] != '\r')
            continue;
        at += glsl::lineEndLength(slice(at, text_.size())) - 1;
        lineStarts_.push_back(at + 1);
    }
}

} // namespace text
