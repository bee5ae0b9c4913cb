#pragma once

#include "ui/editor.hpp"

namespace ui {

// Above the editor: find, replace, or go to a line. It answers command::OpenFind.
class FindBar {
public:
    void draw(Model& model, text::TextBuffer& buffer, bool readOnly, Editor& editor);
    // Empty while nothing is looked for.
    [[nodiscard]] text::Search search() const { return kind_ && kind_ != Kind::Line ? search_ : text::Search(); }

private:
    using Kind = command::OpenFind::Kind;

    void findRow(Model& model, text::TextBuffer& buffer, Editor& editor);
    void replaceRow(Model& model, text::TextBuffer& buffer, Editor& editor);
    void lineRow(Model& model, text::TextBuffer& buffer, Editor& editor);
    void closeButton(Model& model, Editor& editor);
    void findNext(text::TextBuffer& buffer, Editor& editor, int direction) const;

    std::optional<Kind> kind_;
    text::Search search_;
    std::string replacement_;
    std::string line_;
};

} // namespace ui
