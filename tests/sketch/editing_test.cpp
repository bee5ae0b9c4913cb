#include "base/text.hpp"
#include "text/editing.hpp"
#include "text/navigation.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace {

using namespace text;

// The text after an edit, with | for the caret in both.
std::string after(std::string text, const std::function<void(TextBuffer&)>& edit) {
    const std::size_t caret = text.find('|');
    TextBuffer buffer(text.erase(caret, 1));
    buffer.select({caret, caret});
    edit(buffer);
    return std::string(buffer.text()).insert(buffer.selection().caret, "|");
}

std::string someText() {
    std::string text;
    for (int count = *rc::gen::inRange(0, 12); count > 0; --count)
        text += *rc::gen::element<const char*>("a", "0.5", " ", "\t", "    ", "\n", "\r\n", "{", "}", "//", "山", "😀");
    return text;
}

std::size_t somePlace(const std::string& text) {
    std::size_t offset = 0;
    for (int steps = *rc::gen::inRange(0, 30); steps > 0; --steps)
        offset = stepForward(text, offset);
    return offset;
}

void someEdit(TextBuffer& buffer) {
    const std::vector<std::function<void(TextBuffer&)>> edits{
        breakLine,
        backspace,
        indent,
        outdent,
        toggleComment,
        duplicateLines,
        [](TextBuffer& b) { type(b, "}"); },
        [](TextBuffer& b) { type(b, "云"); },
        [](TextBuffer& b) { paste(b, someText()); },
        [](TextBuffer& b) { b.assign(someText()); },
        [](TextBuffer& b) { eraseTo(b, wordBack(b.text(), b.selection().caret)); },
        [](TextBuffer& b) { eraseTo(b, wordForward(b.text(), b.selection().caret)); },
        [](TextBuffer& b) { b.select({somePlace(b.text()), somePlace(b.text())}); }};
    edits[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, edits.size()))](buffer);
}

} // namespace

RC_GTEST_PROP(Editing, AnyEditsUndoToTheStartAndRedoToTheEnd, ()) {
    const std::string start = someText();
    TextBuffer buffer(start);
    for (int count = 0; count < 30; ++count) {
        someEdit(buffer);
        RC_ASSERT(buffer.selection().last() <= buffer.text().size());
        RC_ASSERT(base::isUtf8(buffer.text()) && base::isUtf8(buffer.selected()));
    }
    const std::string end = buffer.text();
    while (buffer.canUndo())
        buffer.undo();
    RC_ASSERT(buffer.text() == start);
    while (buffer.canRedo())
        buffer.redo();
    RC_ASSERT(buffer.text() == end);
}

TEST(Editing, UndoHasNoLimit) {
    TextBuffer buffer;
    for (int count = 0; count < 3000; ++count)
        paste(buffer, "x");
    int steps = 0;
    for (; buffer.canUndo(); ++steps)
        buffer.undo();
    EXPECT_EQ(steps, 3000);
    EXPECT_EQ(buffer.text(), "");
}

TEST(Editing, IndentsFollowTheBracesAndTheFilesOwnStyle) {
    EXPECT_EQ(after("    a;|", breakLine), "    a;\n    |");
    EXPECT_EQ(after("f() {|}", breakLine), "f() {\n    |\n}");
    EXPECT_EQ(after("a\r\n\tif (b) {|", breakLine), "a\r\n\tif (b) {\r\n\t\t|");
    EXPECT_EQ(after("        |", [](TextBuffer& b) { type(b, "}"); }), "    }|");
    EXPECT_EQ(after("      |a", backspace), "    |a");
    EXPECT_EQ(after("a\r\n|b", backspace), "a|b");
    EXPECT_EQ(after("{\n    |", [](TextBuffer& b) { paste(b, "    b\n    c"); }), "{\n    b\n    c|");
    EXPECT_EQ(after("    a|", [](TextBuffer& b) { paste(b, " + b"); }), "    a + b|");
    EXPECT_EQ(after("a\r\n|", [](TextBuffer& b) { paste(b, "b\nc"); }), "a\r\nb\r\nc|");
}

TEST(Editing, CommentsToggleBothWays) {
    EXPECT_EQ(after("  a|b", toggleComment), "  // a|b");
    EXPECT_EQ(after("  //a|b", toggleComment), "  a|b");
    TextBuffer buffer("  a\n\n    // b\n");
    buffer.select({0, buffer.text().size()});
    toggleComment(buffer);
    EXPECT_EQ(buffer.text(), "  // a\n\n  //   // b\n");
    toggleComment(buffer);
    EXPECT_EQ(buffer.text(), "  a\n\n    // b\n");
}

TEST(Navigation, BracketsInCommentsDoNotCount) {
    const auto pair = matchBrackets("f(a /* ) */, (b))", 1);
    ASSERT_TRUE(pair);
    EXPECT_EQ(std::max(pair->first, pair->second), 16U);
    EXPECT_FALSE(matchBrackets("f(a // )", 1));
}

TEST(Navigation, ADraggedNumberKeepsItsTypeAndTakesOnlyItsOwnSign) {
    EXPECT_EQ(numberAt("a = -0.5;", 6), (Selection{4, 8}));
    EXPECT_EQ(numberAt("a -0.5;", 4), (Selection{3, 6}));
    EXPECT_FALSE(numberAt("vec2 a;", 3));
    EXPECT_EQ(nudgeNumber("0.5", 10), "0.60");
    EXPECT_EQ(nudgeNumber("100.", -4), "96.0");
    EXPECT_EQ(nudgeNumber("6", 8), "8");
}
