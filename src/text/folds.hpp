#pragma once

#include "text/text_buffer.hpp"

#include <optional>

namespace text {

// Blocks whose lines between the braces are hidden. They follow the text, and open when it is changed inside them.
class Folds {
public:
    struct Block {
        std::size_t open;
        std::size_t close;
        int declarations = 0; // how many it hides, if it is those and not a pair of braces

        bool operator==(const Block&) const = default;
    };

    // Call whenever the text changes.
    void follow(std::string_view before, std::string_view after);
    // The block that the line opens, or else the one that it is in. A caret that it would hide moves out.
    void toggle(TextBuffer& buffer, int line);
    // Opens all if any is folded, and otherwise folds each function. The declarations stay as they are.
    void toggleAll(TextBuffer& buffer);
    // If there are so many that they would push the code off the screen.
    void foldDeclarations(std::string_view text);
    void reveal(const TextBuffer& buffer, std::size_t offset);

    // In order of their opening braces.
    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

private:
    void add(Block block);
    void keepCaretInSight(TextBuffer& buffer) const;

    std::vector<Block> blocks_;
};

bool opensBlock(std::string_view line);
// The first run of uniforms and outputs, with the comments among them, if it is a long one.
std::optional<Folds::Block> declarationsIn(std::string_view text);

} // namespace text
