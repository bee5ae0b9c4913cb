#pragma once

#include "ui/editor.hpp"

namespace ui {

// The editor, with what surrounds it: the included files, find, and the list of errors.
class CodePanel {
public:
    void draw(Model& model);
    // A button for the pane's header.
    void includesMenu(Model& model, std::string_view text);

private:
    void takeRequests(Model& model);
    void fileRow(Model& model);
    void findRow(Model& model);
    void findNext(Model& model, std::span<const std::size_t> matches, int direction);
    void errorList(Model& model, float height);
    void explainWord(Model& model, const Editor::Outcome& outcome);
    void goTo(Model& model, const std::string& file, int line, int column);
    void showFile(const Model& model, const std::string& name);
    [[nodiscard]] text::TextBuffer& shown(const Model& model);

    Editor editor_;
    std::weak_ptr<sketch::Document> document_;
    std::string includedName_; // empty while the sketch itself is shown
    text::TextBuffer included_;
    bool finding_ = false;
    std::string wanted_;
};

} // namespace ui
