#pragma once

#include "text/text_buffer.hpp"

#include <imgui.h>

namespace ui {

// Code cut into rows that fit a width, and coloured. Measured in the current font.
class TextLayout {
public:
    struct Row {
        std::size_t start;
        std::size_t end;
        int line;
        float indent; // of a row that continues a line
        bool startsLine;
    };

    // Does nothing unless the text, the width or the font changed.
    void update(const text::TextBuffer& buffer, float width);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] int rowOf(std::size_t offset) const;
    [[nodiscard]] float xOf(const Row& row, std::size_t offset) const;
    // The gap between characters that is nearest to x. Rows past either end give that end of the text.
    [[nodiscard]] std::size_t offsetAt(int row, float x) const;
    [[nodiscard]] float cellWidth() const { return cell_; }
    void draw(const Row& row, ImVec2 corner) const;

private:
    [[nodiscard]] float advanceAt(std::size_t offset) const;
    void wrapLine(const text::TextBuffer& buffer, int line);

    std::string text_;
    float width_ = 0;
    float cell_ = 0;
    ImGuiID font_ = 0;
    std::vector<Row> rows_;
    std::vector<ImU32> colors_; // one for each byte
};

} // namespace ui
