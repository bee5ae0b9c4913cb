#pragma once

#include "text/navigation.hpp"
#include "ui/model.hpp"
#include "ui/text_layout.hpp"

namespace ui {

// The code editor. The text and its history belong to the buffer; this draws it and takes the keys and the mouse.
class Editor {
public:
    // What stands at a line's end. It keeps `width` free, so that the lines do not jump as its text changes.
    struct Note {
        std::string text;
        float width = 0;
    };

    struct Content {
        text::TextBuffer& buffer;
        bool readOnly = false;
        glsl::Diagnostics diagnostics; // of this file
        // Given as text, not as places, because the keys of this frame may yet move or remove them.
        text::Search sought;
        std::string_view pointedAt;
        std::string_view usedName; // the lines that use it are marked
        std::map<int, Note> notes; // by line, from 0
        std::optional<int> watchedLine;
        bool offersVariables = false;
        std::function<bool()>
            takeKey; // asked before the editor looks at a key that is no character; true if it took it
    };
    struct Outcome {
        bool draggedNumber = false;
        std::optional<std::size_t> hovered; // the offset under the pointer
        bool rested = false;                // long enough there for a tooltip
        bool followed = false;              // Ctrl+click
        bool typed = false;
        bool pastedJson = false;       // Shadertoy's, which is a sketch of its own and was left out of this one
        std::optional<int> hoveredEye; // on this line
        std::optional<int> hoveredNote;
        bool clickedMargin = false;
    };

    Outcome draw(Model& model, const Content& content, ImVec2 size);
    // The next text is another, even if its buffer has the last one's address.
    void forgetText() { foldedIn_ = nullptr; }
    void focus() { focusRequested_ = true; }
    void reveal(std::size_t offset) { revealed_ = offset; }
    [[nodiscard]] bool hasFocus() const { return focused_; }
    text::Folds& folds() { return folds_; }
    // The top left of a character, on the screen.
    [[nodiscard]] ImVec2 cornerAt(std::size_t offset) const;
    [[nodiscard]] bool shows(std::size_t offset) const {
        return layout_.holds(offset) && cornerAt(offset).y >= top_ && cornerAt(offset).y + rowHeight_ <= top_ + height_;
    }
    [[nodiscard]] float rowHeight() const { return rowHeight_; }

private:
    struct NumberDrag {
        text::Selection span;
        std::string literal;
        float startX;
        std::uint64_t revision; // of the text that the span is in
    };

    void updateFocus(ImGuiID id);
    void takeKeys(const Content& content, Outcome& outcome);
    void moveCaret(text::TextBuffer& buffer);
    void takeMouse(const Content& content, Outcome& outcome);
    bool dragNumber(const Content& content, std::size_t offset, Outcome& outcome);
    bool takeMargins(const Content& content, Outcome& outcome);
    void findMarks(const Content& content);
    void scrollToRevealed();
    void paint(Model& model, const Content& content);
    // Neither the keys nor the mouse lead out of the pass that is shown.
    void keepInPass(text::TextBuffer& buffer) const;
    void paintCaret(Model& model, std::size_t caret) const;
    void paintRow(const Content& content, int index);
    void paintGutter(Model& model, const Content& content, int index) const;
    void paintNote(Model& model, const Content& content, int row) const;
    void paintFoldedDeclarations(Model& model, int row) const;
    static bool canFold(const Content& content, int line);
    [[nodiscard]] ImVec2 noteCorner(const Content& content, int row) const;
    [[nodiscard]] ImU32 tintOf(const Content& content, int line) const;
    void paintSpan(int row, std::size_t first, std::size_t last, ImU32 color) const;
    [[nodiscard]] ImVec2 cornerOf(int row) const;

    TextLayout layout_;
    text::Folds folds_;
    const text::TextBuffer* foldedIn_ = nullptr;
    int hoveredRow_ = -1;
    bool pressedMargin_ = false; // so that holding it selects nothing
    ImVec2 origin_;              // of the first row's text, on the screen
    float gutter_ = 0;
    float top_ = 0;
    float height_ = 0;
    float rowHeight_ = 0;
    bool focused_ = false;
    bool focusRequested_ = false;
    std::optional<std::size_t> revealed_;
    std::optional<float> columnX_; // kept while the caret moves up and down
    std::optional<NumberDrag> numberDrag_;
    // Places in the text as it is painted.
    std::optional<text::Selection> draggable_;
    std::vector<std::size_t> matches_;
    std::vector<std::size_t> uses_;
    std::optional<int> pointedLine_;
    std::optional<std::pair<std::size_t, std::size_t>> brackets_;
    std::pair<std::string, std::size_t> bracketsFor_; // the text and the caret
};

} // namespace ui
