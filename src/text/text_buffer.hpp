#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace text {

// The state of something that shares the text's history, such as the sliders. Only its owner knows what it holds.
using Snapshot = std::shared_ptr<const void>;

// Byte offsets.
struct Selection {
    std::size_t anchor = 0;
    std::size_t caret = 0;

    [[nodiscard]] std::size_t first() const { return std::min(anchor, caret); }
    [[nodiscard]] std::size_t last() const { return std::max(anchor, caret); }
    [[nodiscard]] bool empty() const { return anchor == caret; }
    bool operator==(const Selection&) const = default;
};

// Text with a selection and an unlimited history. It holds a file's own bytes, whatever its line ends or encoding.
class TextBuffer {
public:
    // Consecutive edits of one run are undone together.
    enum class Run : std::uint8_t { None, Typing, Deleting, Adjusting };

    explicit TextBuffer(std::string text = {});

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::string_view slice(std::size_t first, std::size_t last) const;

    // Lines count from 0, and end before their line break.
    [[nodiscard]] int lineCount() const { return static_cast<int>(lineStarts_.size()); }
    [[nodiscard]] int lineOf(std::size_t offset) const;
    [[nodiscard]] std::size_t lineStart(int line) const { return lineStarts_[line]; }
    [[nodiscard]] std::size_t lineEnd(int line) const;
    [[nodiscard]] std::string_view line(int line) const { return slice(lineStart(line), lineEnd(line)); }
    // The kind that the text already uses.
    [[nodiscard]] std::string_view lineBreak() const;

    [[nodiscard]] Selection selection() const { return selection_; }
    [[nodiscard]] std::string_view selected() const { return slice(selection_.first(), selection_.last()); }
    void select(Selection selection);

    // Leaves the caret after the new text.
    void replace(std::size_t first, std::size_t last, std::string_view with, Run run = Run::None);
    // Replaces only the part that differs, and keeps the selection where it was.
    void assign(std::string_view text, Run run = Run::None);
    void endRun() { run_ = Run::None; }

    [[nodiscard]] bool canUndo() const { return done_ > 0; }
    [[nodiscard]] bool canRedo() const { return done_ < history_.size(); }
    // Whether undo or redo could lead to another text.
    [[nodiscard]] bool hasEditsInHistory() const {
        return std::ranges::any_of(history_, [](const Edit& edit) { return !edit.controlsAfter; });
    }
    // Gives a change of the controls its turn in the history: as a step of its own, or as part of the last one.
    void record(Snapshot before, Snapshot after, bool joinsLast);
    // Each returns what the controls must become, or null if the step left them alone.
    Snapshot undo();
    Snapshot redo();

private:
    struct Edit {
        std::size_t offset;
        std::string removed;
        std::string inserted;
        Selection before;
        bool continuesRun;
        Snapshot controlsBefore; // where these are set, the edit changes no text
        Snapshot controlsAfter;
    };

    void splice(std::size_t offset, std::size_t length, std::string_view with);

    std::string text_;
    std::vector<std::size_t> lineStarts_;
    Selection selection_;
    std::vector<Edit> history_;
    std::size_t done_ = 0;
    Run run_ = Run::None;
    std::uint64_t revision_ = 0;
};

} // namespace text
