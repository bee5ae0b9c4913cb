#include "text/folds.hpp"

#include "base/text.hpp"
#include "glsl/code.hpp"

#include <algorithm>
#include <functional>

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

bool isDeclarations(Folds::Block block) {
    return block.declarations > 0;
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
    const bool hidDeclarations = std::erase_if(blocks_, isDeclarations) > 0;
    std::erase_if(blocks_, [&](Block block) { return head <= block.close && before.size() - tail > block.open; });
    for (Block& block : blocks_)
        if (head <= block.open)
            block = {block.open + after.size() - before.size(), block.close + after.size() - before.size()};
    if (hidDeclarations)
        foldDeclarations(after);
}

void Folds::toggle(TextBuffer& buffer, int line) {
    const auto opensHere = [&](Block block) { return buffer.lineOf(block.open) == line; };
    if (std::erase_if(blocks_, opensHere) > 0)
        return;
    std::vector<Block> all = blocksOf(buffer, buffer.text().size());
    if (const auto declarations = declarationsIn(buffer.text()))
        all.push_back(*declarations);
    auto found = std::ranges::find_if(all, opensHere);
    if (found == all.end())
        found = std::ranges::find_if(
            all, [&](Block block) { return buffer.lineOf(block.open) < line && line <= buffer.lineOf(block.close); });
    if (found != all.end() && std::erase(blocks_, *found) == 0)
        add(*found);
    keepCaretInSight(buffer);
}

void Folds::toggleAll(TextBuffer& buffer) {
    if (std::erase_if(blocks_, std::not_fn(isDeclarations)) == 0)
        for (const Block block : blocksOf(buffer, 1))
            add(block);
    keepCaretInSight(buffer);
}

void Folds::foldDeclarations(std::string_view text) {
    if (const auto declarations = declarationsIn(text))
        add(*declarations);
}

void Folds::add(Block block) {
    blocks_.insert(std::ranges::upper_bound(blocks_, block.open, {}, &Block::open), block);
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

std::optional<Folds::Block> declarationsIn(std::string_view text) {
    constexpr int fewestHidden = 8;
    std::optional<Folds::Block> run;
    for (std::size_t start = 0, end = 0; (end = text.find_first_of("\r\n", start)) != std::string_view::npos;) {
        const std::string_view line = base::trim(text.substr(start, end - start));
        start = end + glsl::lineEndLength(text.substr(end));
        const bool declares = (line.starts_with("uniform ") || (run && line.starts_with("out "))) &&
                              line.contains(';') && !line.contains("/*");
        if (declares)
            run = run ? Folds::Block{run->open, start, run->declarations + 1} : Folds::Block{end - 1, start};
        else if (run && !line.empty() && !line.starts_with("//"))
            break;
    }
    return run && run->declarations >= fewestHidden ? run : std::nullopt;
}

} // namespace text
