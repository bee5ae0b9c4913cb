#pragma once

#include "text/names.hpp"
#include "text/text_buffer.hpp"

namespace text {

struct Suggestion {
    std::string name;
    std::string detail; // a type, or the file that it needs
    std::string text;   // what is written, where that is more than the name
    std::string needs;  // an #include or a uniform, to be added at the top
};

struct Completion {
    Selection replaced;
    std::vector<Suggestion> suggestions; // the likeliest first
    bool isWordUnfinished = false;       // so a Tab here cannot be meant as text
};

// Unless `isAsked`, there is nothing for a word that is already a name, or that is being declared.
Completion complete(std::string_view text, std::size_t caret, const Names& names, bool isAsked = false);
// As one step of the history.
void accept(TextBuffer& buffer, Selection replaced, const Suggestion& suggestion);

} // namespace text
