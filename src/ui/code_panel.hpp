#pragma once

#include "ui/editor.hpp"
#include "ui/error_list.hpp"
#include "ui/find_bar.hpp"
#include "ui/pass_bar.hpp"
#include "ui/pinned_values.hpp"
#include "ui/typing_help.hpp"

namespace ui {

// The editor, with what surrounds it: the included files, find, help, a variable's turns, and the errors.
class CodePanel {
public:
    void draw(Model& model);
    // A button for the pane's header.
    void includesMenu(Model& model, std::string_view text);

private:
    void takeRequests(Model& model);
    void fileRow(Model& model);
    void inspect(Model& model, const std::string& name, int line) const;
    void takeMargins(Model& model, const Editor::Outcome& outcome, const PinnedLines& pinned);
    void explainWord(Model& model, const Editor::Outcome& outcome);
    void goTo(Model& model, const std::string& file, int line, int column);
    void showFile(const Model& model, const std::string& name);
    [[nodiscard]] text::TextBuffer& shown(const Model& model);

    Editor editor_;
    std::weak_ptr<sketch::Document> document_;
    std::string includedName_; // empty while the sketch itself is shown
    text::TextBuffer included_;
    PassBar passes_;
    FindBar find_;
    ErrorList errors_;
    TypingHelp typing_;
    bool hadValues_ = false;
    // Of the word under the pointer, for the text's revision and the word's place.
    std::vector<reference::Definition> meanings_;
    std::tuple<const text::TextBuffer*, std::uint64_t, text::Selection> meaningsFor_;
};

} // namespace ui
