// What the editor knows about half-typed code.
#include "sketch/scenes.hpp"
#include "text/completion.hpp"
#include "text/editing.hpp"
#include "text/folds.hpp"
#include "text/line_changes.hpp"
#include "text/line_mapping.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace {

using namespace text;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

// The caret is at the |.
TextBuffer bufferOf(std::string marked) {
    const std::size_t caret = marked.find('|');
    TextBuffer buffer(marked.erase(caret, 1));
    buffer.select({caret, caret});
    return buffer;
}

Completion completionIn(const TextBuffer& buffer, bool isAsked = false) {
    const std::size_t caret = buffer.selection().caret;
    return complete(buffer.text(), caret, Names(buffer.text(), caret), isAsked);
}

std::vector<std::string> offered(const std::string& marked) {
    std::vector<std::string> names;
    std::ranges::transform(completionIn(bufferOf(marked)).suggestions, std::back_inserter(names), &Suggestion::name);
    return names;
}

std::string accepted(const std::string& marked) {
    TextBuffer buffer = bufferOf(marked);
    const std::string before = buffer.text();
    const Completion completion = completionIn(buffer);
    accept(buffer, completion.replaced, completion.suggestions.at(0));
    std::string after = std::string(buffer.text()).insert(buffer.selection().caret, "|");
    buffer.undo();
    EXPECT_EQ(buffer.text(), before);
    return after;
}

TEST(Completion, OffersOnlyWhatIsInScopeWithTheNearestFirst) {
    const std::string start =
        "#define zeal 1\nfloat zebra(float zero) { float zest; }\nvoid main() { float zed; { float zen; }\n";
    EXPECT_THAT(offered(start + "ze|\nfloat zeta; }"), ElementsAre("zed", "zebra", "zeal"));
    EXPECT_THAT(offered("uniform float u_gain; void main() { gai|"), ElementsAre("u_gain"));
    EXPECT_EQ(offered("void main() { smo|").at(0), "smoothstep");
}

TEST(Completion, KnowsSwizzlesAndMembers) {
    const std::string start =
        "#include <fbmlab/octaves.glsl>\nstruct Ray { vec3 from; float far; };\nRay made();\nvoid main() { vec2 p; Ray rays[2]; Octaves o; float x;\n";
    EXPECT_THAT(offered(start + "p.|"), ElementsAre("x", "y", "xy", "yx", "r", "g"));
    EXPECT_THAT(offered(start + "rays[1].|"), ElementsAre("from", "far"));
    EXPECT_THAT(offered(start + "made().from.|"), IsSupersetOf({"z", "xyz", "rgb"}));
    EXPECT_THAT(offered(start + "normalize(p).|"), testing::Not(testing::Contains("z")));
    EXPECT_THAT(offered(start + "o.la|"), ElementsAre("lacunarity"));
    for (const char* nothing : {"x.|", "x = 1.|", "p.xx|", "// p.|", "float am|", "/* smo|", "#define sm|", "x = 1e|"})
        EXPECT_THAT(offered(start + nothing), IsEmpty()) << nothing;
}

TEST(Completion, AddsWhatANameNeedsInOneStep) {
    EXPECT_EQ(accepted("// Cells.\r\n\r\nvoid main() { cellularN| }"),
              "// Cells.\r\n#include <fbmlab/cellular.glsl>\r\n\r\nvoid main() { cellularNoise| }");
    EXPECT_EQ(accepted("#include <fbmlab/fractal.glsl>\nvoid main() { simplexNois|"),
              "#include <fbmlab/fractal.glsl>\nvoid main() { simplexNoise|");
    EXPECT_EQ(accepted("#version 330\nvoid main() { u_ti|"),
              "#version 330\nuniform float u_time;\nvoid main() { u_time|");
    EXPECT_EQ(accepted("#include <cellu|"), "#include <fbmlab/cellular.glsl>|");
}

TEST(Completion, EveryAnnotationThatItOffersFitsItsUniform) {
    for (const std::string type : {"float", "int", "uint", "bool", "vec2", "vec3", "vec4", "sampler2D"}) {
        const std::string start = "uniform " + type + " u_it; //! ";
        const Completion completion = completionIn(bufferOf(start + "|"));
        EXPECT_FALSE(completion.suggestions.empty() || completion.isWordUnfinished);
        for (const Suggestion& suggestion : completion.suggestions) {
            const auto shader = glsl::analyze({"a", start + suggestion.text + "\nvoid main() {}"});
            EXPECT_THAT(shader->diagnostics, IsEmpty()) << type << suggestion.text;
            EXPECT_NE(shader->parameters.at(0).widget, glsl::Widget::Plain);
        }
    }
}

// Someone who lines things up with Tab presses it after a whole word.
TEST(Completion, WouldTakeNoTabAfterAnyWordOfAnyScene) {
    for (const sketch::Scene& scene : sketch::scenes()) {
        for (const glsl::Token& token : glsl::tokenize(scene.source, {})) {
            const std::string_view typed(scene.source.begin(), token.text.end());
            const bool isInDirective = typed.substr(typed.rfind('\n') + 1).starts_with('#');
            if (token.kind == glsl::Kind::Symbol || isInDirective)
                continue;
            const Completion completion = complete(typed, typed.size(), Names(typed, typed.size()));
            EXPECT_TRUE(completion.suggestions.empty() || !completion.isWordUnfinished)
                << scene.name << ": " << token.text;
        }
    }
}

RC_GTEST_PROP(Completion, SurvivesAnyText, ()) {
    const auto pieces = *rc::gen::container<std::vector<std::string>>(
        rc::gen::element<std::string>("vec2 ", "p", ".", "(", ")", "[", "]", "{", "}", ";", "\n", "//!", "/*", "#",
                                      "include <", "struct ", "Ray ", "山", ",", "mix"));
    TextBuffer buffer(base::join(pieces, ""));
    const auto caret = *rc::gen::inRange<std::size_t>(0, buffer.text().size() + 1);
    buffer.select({caret, caret});
    const Completion completion = completionIn(buffer, true);
    RC_ASSERT(completion.replaced.last() <= buffer.text().size());
    RC_ASSERT(callAround(buffer.text(), caret).value_or(Call()).offset <= caret);
}

TEST(Names, ADefinitionComesWithTheCommentAboveIt) {
    const auto found =
        Names("// Other.\n\n// In 0..1,\n// smooth.\nfloat f(vec2 p, out int n) { return g(p); }", 0).meaningsOf("f");
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].line, 5);
    EXPECT_EQ(found[0].signature(), "float f(vec2 p, out int n)");
    EXPECT_EQ(found[0].comment, "In 0..1, smooth.");
}

TEST(Names, TheCallAroundTheCaretCountsOnlyItsOwnCommas) {
    const std::string text = "x = mix(vec2(1, 2), /* , */ a[f(3, 4)],\n vec2(5, ";
    EXPECT_EQ(callAround(text, text.size()), (Call{"mix", 4, 2}));
    EXPECT_EQ(callAround(text, text.find('4')), (Call{"f", text.find('f'), 1}));
    EXPECT_EQ(callAround("if (a, ", 7), std::nullopt);
    EXPECT_EQ(callAround("float f(float a, ", 17), std::nullopt);
}

TEST(Names, ALinesVariableIsTheOneItChanges) {
    for (const auto& [line, name] : {std::pair{"  float n = f(p);", "n"},
                                     {"for (int i = 0;;)", "i"},
                                     {"ray.far *= 2.0;", "ray.far"},
                                     {"h[i] = x;", "h[i]"},
                                     {"if (a == b) ++c;", "c"},
                                     {"return sum;", "sum"},
                                     {"// a = 1", ""},
                                     {"f(a);", ""}})
        EXPECT_EQ(variableOf(line), name);
    EXPECT_EQ(variableAt("a = ray.from.x;", 9), "ray.from");
    EXPECT_EQ(variableAt("a = sin(x);", 5), "");
}

TEST(Replace, KeepsToCaseAndWordsWhenAskedAndIsOneStep) {
    TextBuffer buffer("n = N * sin(n) + n2; // 山n");
    EXPECT_EQ(replaceAll(buffer, {"n", true, true}, "noise"), 2U);
    EXPECT_EQ(buffer.text(), "noise = N * sin(noise) + n2; // 山n");
    buffer.undo();
    EXPECT_EQ(replaceAll(buffer, {"n"}, ""), 6U);
    EXPECT_EQ(buffer.text(), " =  * si() + 2; // 山");
}

TEST(Folds, FollowEditsOutsideThemAndOpenOnOneInside) {
    TextBuffer buffer = bufferOf("void f() { // }\n  a|;\n}\nvoid g() {\n  b;\n}");
    Folds folds;
    folds.toggleAll(buffer);
    EXPECT_THAT(folds.blocks(), ElementsAre(Folds::Block{9, 21}, Folds::Block{32, 39}));
    EXPECT_EQ(buffer.selection().caret, 9U);
    folds.follow(buffer.text(), "\n\n" + buffer.text());
    EXPECT_THAT(folds.blocks(), ElementsAre(Folds::Block{11, 23}, Folds::Block{34, 41}));
    folds.follow("\n\n" + buffer.text(), "\n\n" + base::replaceAll(buffer.text(), "a;", "abc;"));
    EXPECT_THAT(folds.blocks(), ElementsAre(Folds::Block{36, 43}));
}

TEST(Folds, ManyDeclarationsFoldAndStayFoldedWhileTheCaretIsElsewhere) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        std::string text = "// top" + end;
        for (int i = 0; i < 8; ++i)
            text += base::format("// 说明{0}uniform float u{1};{0}{0}", end, i);
        const std::string body = "// main" + end + "void main() {" + end + "a;" + end + "}" + end;
        EXPECT_FALSE(text::declarationsIn(text + body));
        TextBuffer buffer(text + "out vec4 color;" + end + body);
        Folds folds;
        folds.foldDeclarations(buffer.text());
        const Folds::Block block = folds.blocks().at(0);
        EXPECT_EQ(buffer.line(buffer.lineOf(block.open)), "uniform float u0;");
        EXPECT_EQ(buffer.line(buffer.lineOf(block.close)), "// main");
        folds.toggleAll(buffer);
        folds.toggleAll(buffer);
        folds.follow(buffer.text(), base::replaceAll(buffer.text(), "u5", "v5"));
        EXPECT_THAT(folds.blocks(), ElementsAre(block));
        folds.reveal(buffer, buffer.text().find("u5"));
        EXPECT_THAT(folds.blocks(), ElementsAre());
    }
}

TEST(LineChanges, LeaveOutSpacingAndComments) {
    using Kind = text::LineChange::Kind;
    using Change = text::LineChange;
    EXPECT_THAT(text::changesBetween("a = 1;\r\nb;\r\n// 注释\r\nc;\r\nd;", "a=1; // one\n\nB;\n  c;\nnew;\nd;"),
                ElementsAre(Change{Kind::Removed, "b;"}, Change{Kind::Added, "B;"}, Change{Kind::Gap},
                            Change{Kind::Added, "new;"}));
    EXPECT_THAT(text::changesBetween("uniform float a;", "uniform float a; //! slider[0, 1, 2]"), testing::SizeIs(2));
}

TEST(LineMapping, FollowsALineThroughEditsOnBothSidesOfIt) {
    const TextBuffer before("a\nb\nc\nd\ne");
    const TextBuffer after("new\na\nB\n    c\nD\nmore\ne");
    const LineMapping mapping(before, after);
    EXPECT_EQ(mapping.unchanged(0), 1);
    EXPECT_EQ(mapping.unchanged(1), std::nullopt);
    EXPECT_EQ(mapping.unchanged(2), 3);
    EXPECT_EQ(mapping.unchanged(4), 6);
}

} // namespace
