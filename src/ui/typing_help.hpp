#pragma once

#include "text/completion.hpp"
#include "ui/editor.hpp"

namespace ui {

// What floats beside the caret while one types: the list of completions, and the signature of the call it is in.
// Typing opens them, and moving the caret away closes them.
class TypingHelp {
public:
    // For Editor::Content::takeKey. Enter counts only after an arrow key, which shows that the list is being used.
    bool takeKey(text::TextBuffer& buffer);
    // Esc closes these before anything else.
    void takeEscape(Model& model);
    // After the editor, within the same panel.
    void draw(Model& model, text::TextBuffer& buffer, Editor& editor, bool typed);

private:
    void follow(const Model& model, const text::TextBuffer& buffer, bool typed, bool isAsked);
    void list(Model& model, text::TextBuffer& buffer, Editor& editor);
    void callHelp(Model& model, const Editor& editor, std::size_t caret) const;
    void accept(text::TextBuffer& buffer, int index);

    std::pair<std::uint64_t, text::Selection> seen_;
    std::optional<text::Names> names_;
    text::Completion completion_;
    int chosen_ = 0;
    bool hasMoved_ = false;
    bool isListHovered_ = false;
    std::optional<text::Call> call_;
};

} // namespace ui
