#include "text/folds.hpp"

#include "glsl/code.hpp"

#include <algorithm>

namespace text {
namespace {

// Those with a line to hide, each after the ones inside it.
std::vector<Folds::Block> blocksOf(const TextBuffer& buffer, std::size_t deepest) {
    std::vector<Folds::Block> blocks;
    std::vector<std::size_t> open;
    const std::string_view text = buffer.text();
    for (std::size_t at = 0; at < text.size(); at += glsl::firstLexeme(text.substr(at)).text.size()) {
        if (text[at] == '{')
            open.push_back(at);
        if (text[at] != '}' || open.empty())
            continue;
        if (open.size() <= deepest && buffer.lineOf(at) > buffer.lineOf(open.back()) + 1)
            blocks.push_back({open.back(), at});
        open.pop_back();
    }
    return blocks;
}

bool hides(const TextBuffer& buffer, Folds::Block block, std::size_t offset) {
    return buffer.lineOf(offset) > buffer.lineOf(block.open) && buffer.lineOf(offset) < buffer.lineOf(block.close);
}

} // namespace

void Folds::follow(std::string_view before, std::string_view after) {
    if (blocks_.empty())
        return;
    const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    std::size_t tail = 0;
    while (head + tail < std::min(before.size(), after.size()) &&
           before.rbegin()[static_cast<std::ptrdiff_t>(tail)] == after.rbegin()[static_cast<std::ptrdiff_t>(tail)])
        ++tail;
    std::erase_if(blocks_, [&](Block block) { return head <= block.close && before.size() - tail > block.open; });
    for (Block& block : blocks_)
        if (head <= block.open)
            block = {block.open + after.size() - before.size(), block.close + after.size() - before.size()};
}

void Folds::toggle(TextBuffer& buffer, int line) {
    const auto opensHere = [&](Block block) { return buffer.lineOf(block.open) == line; };
    if (std::erase_if(blocks_, opensHere) > 0)
        return;
    const std::vector<Block> all = blocksOf(buffer, buffer.text().size());
    auto found = std::ranges::find_if(all, opensHere);
    if (found == all.end())
        found = std::ranges::find_if(
            all, [&](Block block) { return buffer.lineOf(block.open) < line && line <= buffer.lineOf(block.close); });
    if (found != all.end() && std::erase(blocks_, *found) == 0)
        blocks_.insert(std::ranges::upper_bound(blocks_, found->open, {}, &Block::open), *found);
    keepCaretInSight(buffer);
}

void Folds::toggleAll(TextBuffer& buffer) {
    blocks_ = blocks_.empty() ? blocksOf(buffer, 1) : std::vector<Block>();
    keepCaretInSight(buffer);
}

void Folds::reveal(const TextBuffer& buffer, std::size_t offset) {
    std::erase_if(blocks_, [&](Block block) {
        return block.open < offset && offset < block.close && hides(buffer, block, offset);
    });
}

void Folds::keepCaretInSight(TextBuffer& buffer) const {
    for (const Block block : blocks_)
        if (hides(buffer, block, buffer.selection().caret))
            buffer.select({block.open, block.open});
}

bool opensBlock(std::string_view line) {
    const std::vector<glsl::Token> tokens = glsl::tokenize(line.substr(0, 400), {});
    return !tokens.empty() && tokens.back().text == "{";
}

} // namespace text
