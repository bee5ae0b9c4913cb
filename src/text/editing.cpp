#include "text/editing.hpp"

#include "base/text.hpp"
#include "text/navigation.hpp"

#include <functional>
#include <utility>

namespace text {
namespace {

using Run = TextBuffer::Run;
constexpr std::size_t indentWidth = 4;

std::string_view indentStep(const TextBuffer& buffer) {
    return buffer.text().contains("\n\t") ? "\t" : "    ";
}

std::string_view textBeforeSelection(const TextBuffer& buffer) {
    const std::size_t first = buffer.selection().first();
    return buffer.slice(buffer.lineStart(buffer.lineOf(first)), first);
}

// How many bytes to take off an indent to reach the step before.
std::size_t lastStepOf(std::string_view indentation) {
    if (indentation.empty() || indentation.back() == '\t')
        return indentation.empty() ? 0 : 1;
    const std::size_t spaces = indentation.size() - (indentation.rfind('\t') + 1);
    return (spaces - 1) % indentWidth + 1;
}

std::pair<int, int> selectedLines(const TextBuffer& buffer) {
    const Selection selection = buffer.selection();
    return {buffer.lineOf(selection.first()), buffer.lineOf(selection.last() - (selection.empty() ? 0 : 1))};
}

void rewriteLines(TextBuffer& buffer, const std::function<void(std::string&)>& rewrite) {
    const auto [first, last] = selectedLines(buffer);
    std::string result;
    for (int line = first; line <= last; ++line) {
        std::string text(buffer.line(line));
        rewrite(text);
        result.append(text).append(line < last ? buffer.slice(buffer.lineEnd(line), buffer.lineStart(line + 1)) : "");
    }
    const Selection before = buffer.selection();
    const std::size_t start = buffer.lineStart(first);
    const std::size_t afterCaret = before.empty() ? std::min(buffer.lineEnd(last) - before.caret, result.size()) : 0;
    buffer.replace(start, buffer.lineEnd(last), result);
    const std::size_t caret = start + result.size() - afterCaret;
    buffer.select({before.empty() ? caret : start, caret});
}

} // namespace

void type(TextBuffer& buffer, std::string_view characters) {
    const Selection selection = buffer.selection();
    const std::string_view before = textBeforeSelection(buffer);
    if (characters == " " && !before.ends_with(' '))
        buffer.endRun(); // undo goes a word at a time
    const std::size_t stepOut = characters == "}" && indentOf(before) == before ? lastStepOf(before) : 0;
    buffer.replace(selection.first() - stepOut, selection.last(), characters, Run::Typing);
}

void paste(TextBuffer& buffer, std::string_view text) {
    const std::string plain = base::replaceAll(base::replaceAll(text, "\r\n", "\n"), "\r", "\n");
    // Lines that bring their own indent would otherwise get the caret's on top.
    const std::string_view before = textBeforeSelection(buffer);
    const bool bringsIndent = indentOf(before) == before && !indentOf(plain).empty() && !base::trim(plain).empty() &&
                              buffer.selection().last() == buffer.lineEnd(buffer.lineOf(buffer.selection().last()));
    buffer.replace(buffer.selection().first() - (bringsIndent ? before.size() : 0), buffer.selection().last(),
                   base::replaceAll(plain, "\n", buffer.lineBreak()));
}

void breakLine(TextBuffer& buffer) {
    const Selection selection = buffer.selection();
    const std::string_view before = textBeforeSelection(buffer);
    const std::string sameLevel = std::string(buffer.lineBreak()).append(indentOf(before));
    const bool opens = base::trim(before).ends_with('{') || base::trim(before).ends_with('(');
    const std::string inserted = opens ? sameLevel + std::string(indentStep(buffer)) : sameLevel;
    const bool closesAtOnce = opens && buffer.slice(selection.last(), buffer.text().size()).starts_with('}');
    buffer.replace(selection.first(), selection.last(), closesAtOnce ? inserted + sameLevel : inserted);
    buffer.select({selection.first() + inserted.size(), selection.first() + inserted.size()});
}

void eraseTo(TextBuffer& buffer, std::size_t offset) {
    const Selection selection = buffer.selection();
    const Selection erased = selection.empty() ? Selection{selection.caret, offset} : selection;
    buffer.replace(erased.first(), erased.last(), {}, selection.empty() ? Run::Deleting : Run::None);
}

void backspace(TextBuffer& buffer) {
    const std::size_t caret = buffer.selection().first();
    const std::string_view before = textBeforeSelection(buffer);
    const bool inIndent = !before.empty() && indentOf(before) == before;
    eraseTo(buffer, inIndent ? caret - lastStepOf(before) : stepBack(buffer.text(), caret));
}

void indent(TextBuffer& buffer) {
    const std::string_view step = indentStep(buffer);
    if (buffer.selection().empty())
        type(buffer, step.substr(textBeforeSelection(buffer).size() % step.size()));
    else
        rewriteLines(buffer, [&](std::string& line) { line.insert(0, line.empty() ? "" : step); });
}

void outdent(TextBuffer& buffer) {
    rewriteLines(buffer, [](std::string& line) {
        const std::size_t step = lastStepOf(indentOf(line));
        line.erase(indentOf(line).size() - step, step);
    });
}

void toggleComment(TextBuffer& buffer) {
    const auto [first, last] = selectedLines(buffer);
    bool allCommented = true;
    std::size_t margin = std::string::npos;
    for (int line = first; line <= last; ++line) {
        if (base::trim(buffer.line(line)).empty())
            continue;
        allCommented = allCommented && base::trim(buffer.line(line)).starts_with("//");
        margin = std::min(margin, indentOf(buffer.line(line)).size());
    }
    rewriteLines(buffer, [&](std::string& line) {
        if (base::trim(line).empty())
            return;
        if (allCommented)
            line.erase(line.find("//"), base::trim(line).starts_with("// ") ? 3 : 2);
        else
            line.insert(margin, "// ");
    });
}

void duplicateLines(TextBuffer& buffer) {
    const auto [first, last] = selectedLines(buffer);
    const Selection before = buffer.selection();
    const std::size_t start = buffer.lineStart(first);
    const std::string copy = std::string(buffer.slice(start, buffer.lineEnd(last))).append(buffer.lineBreak());
    buffer.replace(start, start, copy);
    buffer.select({before.anchor + copy.size(), before.caret + copy.size()});
}

std::size_t replaceAll(TextBuffer& buffer, const Search& search, std::string_view with) {
    const std::vector<std::size_t> matches = findAll(buffer.text(), search);
    std::string text;
    std::size_t copied = 0;
    for (const std::size_t match : matches)
        text.append(buffer.slice(std::exchange(copied, match + search.wanted.size()), match)).append(with);
    buffer.assign(text.append(buffer.slice(copied, buffer.text().size())));
    return matches.size();
}

Selection wholeLines(const TextBuffer& buffer) {
    const auto [first, last] = selectedLines(buffer);
    return {buffer.lineStart(first), last + 1 < buffer.lineCount() ? buffer.lineStart(last + 1) : buffer.text().size()};
}

} // namespace text
