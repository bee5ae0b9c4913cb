#pragma once

#include "text/folds.hpp"

#include <imgui.h>
#include <map>

namespace ui {

// The pass with the caret, cut into rows that fit a width, and coloured. Measured in the current font.
class TextLayout {
public:
    struct Row {
        std::size_t start;
        std::size_t end;
        int line;
        float indent; // of a row that continues a line
        bool startsLine;
        int slot = 0; // how many rows' heights down it is: a note that does not fit beside a line takes one too
        bool hidesBlock = false;
        int hiddenDeclarations = 0;
    };
    struct Shape {
        float width = 0;
        bool wraps = true;
        std::map<int, float> noteWidths; // by line

        bool operator==(const Shape&) const = default;
    };

    // Does nothing unless the text, the shape, the folds or the font changed.
    void update(const text::TextBuffer& buffer, const Shape& shape, text::Folds& folds);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] text::Selection pass() const { return pass_; }
    [[nodiscard]] bool holds(std::size_t offset) const { return offset >= pass_.first() && offset <= pass_.last(); }
    [[nodiscard]] int slots() const { return slots_; }
    [[nodiscard]] float widest() const { return widest_; }
    // For an offset that a fold hides, the row before.
    [[nodiscard]] int rowOf(std::size_t offset) const;
    // Slots past either end give rows past it.
    [[nodiscard]] int rowAt(int slot) const;
    [[nodiscard]] float xOf(const Row& row, std::size_t offset) const;
    // The gap between characters that is nearest to x. Rows past either end give that end of the text.
    [[nodiscard]] std::size_t offsetAt(int row, float x) const;
    [[nodiscard]] float cellWidth() const { return cell_; }
    [[nodiscard]] bool hasNoteBelow(int row) const;

    void draw(const Row& row, ImVec2 corner);

private:
    [[nodiscard]] float advanceAt(std::size_t offset) const;
    void wrapLine(const text::TextBuffer& buffer, int line);
    ImU32 colorAt(std::size_t offset);

    std::string text_;
    text::Selection pass_;
    Shape shape_;
    std::vector<text::Folds::Block> folded_;
    float cell_ = 0;
    ImGuiID font_ = 0;
    std::vector<Row> rows_;
    int slots_ = 0;
    float widest_ = 0;
    // Only what has been drawn is coloured: one for each byte, from an offset on.
    std::map<std::size_t, std::vector<ImU32>> colors_;
    ImU32 inkedFor_ = 0; // the theme's text colour
};

} // namespace ui
