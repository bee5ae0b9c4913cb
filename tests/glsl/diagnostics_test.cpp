#include "checks.hpp"
#include "glsl/driver_log.hpp"
#include "support/program.hpp"

#include <rapidcheck/gtest.h>

namespace {

using namespace checks;
using glsl::LogEntry;
using glsl::parseDriverLog;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(DriverLog, Nvidia) {
    EXPECT_THAT(
        parseDriverLog("0(32) : error C1503: undefined variable \"x\"\r\n0(7) : warning C7011: implicit cast\n"),
        ElementsAre(LogEntry{32, 0, true, "C1503: undefined variable \"x\""},
                    LogEntry{7, 0, false, "C7011: implicit cast"}));
}

TEST(DriverLog, Mesa) {
    EXPECT_THAT(parseDriverLog("0:6(16): error: `x' undeclared\n0:2(1): preprocessor error: bad\n"
                               "0:9(3): error: no matching function for call to `f()'; candidates are:\n"
                               "0:9(3): error:    float f(float)\n0:9(3): error:    vec2 f(vec2)\n"
                               "0:10(4): warning: unused\nerror: linking failed\n"),
                ElementsAre(LogEntry{6, 16, true, "`x' undeclared"}, LogEntry{2, 1, true, "bad"},
                            LogEntry{9, 3, true, "no matching function for call to `f()'"},
                            LogEntry{10, 4, false, "unused"}, LogEntry{0, 0, true, "linking failed"}));
}

TEST(DriverLog, AmdIntelAndApple) {
    EXPECT_THAT(parseDriverLog("ERROR: 0:69: 'x' : undeclared identifier\nWARNING: 0:? : old\n"
                               "ERROR: 3 compilation errors.  No code generated.\n\nsomething else"),
                ElementsAre(LogEntry{69, 0, true, "'x' : undeclared identifier"}, LogEntry{0, 0, false, "old"},
                            LogEntry{0, 0, true, "something else"}));
}

TEST(DriverLog, EveryShapeIsMappedToTheUsersLineAndTheStatusDecides) {
    const auto request = support::textRequest("\n\nvoid main() {\n\n    marker;\n}", {});
    const glsl::Prepared source = prepared(request);
    const auto line = 1 + std::ranges::count(source.text.substr(0, source.text.find("marker")), '\n');
    const auto explain = [&](const std::string& log, bool failed) {
        return explainDriverLog(log, failed, *request.shader, source.lines);
    };
    EXPECT_EQ(explain(base::format("0({}) : error fbmlab_own_flat", line), true).at(0).text(),
              "test.frag:5: error: flat");
    EXPECT_EQ(explain(base::format("0:{}(1): error: no", line), true).at(0).text(), "test.frag:5:5: error: no");
    EXPECT_EQ(explain(base::format("ERROR: 0:{}: no", line), true).at(0).text(), "test.frag:5: error: no");
    EXPECT_FALSE(hasErrors(explain("ERROR: 0:1: said, but not meant", false)));
    EXPECT_TRUE(hasErrors(explain("", true)));
    std::string noisy;
    for (int i = 0; i < 200; ++i)
        noisy += "0(1) : warning chatter\n";
    EXPECT_EQ(explain(noisy + "0(2) : error the cause", true).back().message.english(), "the cause");
}

TEST(Errors, NameTheUsersLineAndColumn) {
    for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
             {"uniform float a;\n/* 山\n脊 */\nvoid main() {\n\t/*山*/ float x =   oops;\n}", ":5:20: error: .*oops"},
             {"#define A \\\r\n 1\r\n#line 90\r\nvoid main() {\r\noops; }", ":5:1: error: .*oops"},
             {"#define BAD oops\nvoid main() {\n  BAD;\n}", ":3:3: error: .*oops"},
             {"uniform float time;\nfloat t = time *\noops;\nvoid main() {}", ":3:1: error: .*oops"},
             {"void main() {\nwhile (true) {\nfloat smooth = sin(1.0, 2.0);\n}}", ":3:.*sin[^\n]*\n$"},
             {"uniform float time;\nfloat t = time;\nvoid main() {\nt = 1.0;", ":3:.*never closed"},
             {"void mainImage(out vec4 c, vec2 p) {\nc = vec4(1);\n", ":1:.*at the end"},
             {"\nvoid mainImage(out vec3 c) {\n}", ":2:.*error.*mainImage"},
             {"uniform float a //! slider[0, 0, 1]\nuniform float b;\n\nvoid main() {}", ":1:15: error: .*;"},
             {"uniform float a;\nuniform int a;\nvoid main() {}", ":2:1: error: a is already declared"},
             {"void main() {\n  float x = 1.0；\n}", ":2:16: error: .*； \\(U\\+FF1B\\).*type ;"},
             {"void main() {\n  float x = −1.0;\n}", ":2:13: error: .*U\\+2212"},
             {"void main() { \xC9 }", ":1:15: error: .*not UTF-8"},
             {"varying vec3 n;\nvoid main() { gl_FragColor.rgb = n; }", ":1:14: warning: nothing supplies"},
             {" // nothing\n", ":1: error: .*empty"},
             {"float f() { return 1.0; }", ":1: error: .*no main"},
             {"void main() {}\n/* open", ":2:1: error: .*never closed"},
             {"\n#ifdef A\nvoid main() {}", ":2:1: error: .*no #endif"},
             {"\n#endif", ":2:1: error: .*no #if"},
             {"#if 1 +\n#endif", ":1:1: error: .*not a constant"},
             {"#defin A", ":1:1: error: #defin is not"},
             {"\n#error too old", ":2:1: error: #error too old"},
             {"#define F(a, b) a\nF(1)", ":2:1: error: .*takes 2 arguments"},
             {"#include <fbmlab/nose.glsl>", ":1:1: error: .*nearest is fbmlab/noise.glsl"},
             {std::string("\xFF\xFEv\0o\0", 6), ":1: error: .*UTF-16"},
             {std::string("v\0o\0i\0d\0", 8), ":1: error: .*UTF-16"},
             {std::string("GIF89a\0\0", 8), ":1: error: .*binary"},
         })
        EXPECT_THAT(complaints(text), ContainsRegex("^test.frag" + expected)) << text;
}

class Includes : public testing::Test {
protected:
    render::Request open(const std::string& text) {
        render::Request request{
            glsl::analyze({"main.frag", text, folder.write("地形 1/main.frag", text), {folder / "library"}})};
        request.view.framing.size = {2, 2};
        return request;
    }
    void write(const std::string& name, const std::string& text) { folder.write("地形 1/" + name, text); }

    support::TemporaryFolder folder;
};

TEST_F(Includes, ErrorsNameTheRightFileAndLine) {
    write("good.glsl", "\xEF\xBB\xBF// one\r\n// two\r\nfloat one() { return 1.0; }");
    write("sub/bad.glsl", "#include \"../good.glsl\"\n\nfloat bad() { return oops; }\n");
    EXPECT_THAT(complaints(open("#include \"sub/bad.glsl\"\nvoid main() {}")),
                HasSubstr("地形 1/sub/bad.glsl:3:22: error"));
    EXPECT_THAT(complaints(open("#include \"good.glsl\"\n#include <fbmlab/noise.glsl>\nvoid main() {\noops; }")),
                StartsWith("main.frag:4:1: error"));
    write("spin.glsl", "\nvoid spin() { for (;;) {} }");
    EXPECT_THAT(complaints(open("#include \"spin.glsl\"\nvoid main() { spin(); }")),
                HasSubstr("spin.glsl:2:15: error"));
}

TEST_F(Includes, AMissingFileIsNamedAndEveryPlaceItCouldAppearIsListed) {
    const auto request = open("// #include \"a\"\n/*\n#include \"b\" */\n#include \"absent.glsl\"");
    EXPECT_THAT(complaints(request), ContainsRegex("^main.frag:4:1: error: .*absent.glsl"));
    EXPECT_THAT(request.shader->pathsTried, ElementsAre(folder / "地形 1/absent.glsl", folder / "library/absent.glsl"));
}

TEST_F(Includes, EachFileCountsOnceAndTheNearestWins) {
    write("a.glsl", "#include \"b.glsl\"\n#include \"main.frag\"\nfloat a() { return 0.2; }");
    write("b.glsl", "#include \"./a.glsl\"\nfloat b() { return 0.4; }");
    folder.write("library/b.glsl", "#error the neighbour comes first");
    folder.write("library/deep/c.glsl", "uniform float c; //! slider[0, 0.6, 1]");
    const auto request = open("#if 0\n#include \"a.glsl\"\n#endif\n#include \"a.glsl\"\n#include \"b.glsl\"\n"
                              "#include \"deep\\c.glsl\"\nvoid main() { gl_FragColor = vec4(a(), b(), c, 1); }");
    EXPECT_EQ(centreOf(request), "51 102 153");
    EXPECT_EQ(centreOf(support::textRequest(inlineLocalIncludes(*request.shader), {})), "51 102 153");
    const std::string_view text = request.shader->files[0].text;
    EXPECT_EQ(writeDefaults(text, request.shader->parameters, {{"c", glsl::Value::of(1)}}), text);
}

TEST_F(Includes, MayNestThirtyTwoDeep) {
    for (int i = 1; i <= 32; ++i)
        write(std::to_string(i), base::format("#include \"{}\"", i + 1));
    write("33", "void main() {}");
    EXPECT_EQ(complaints(open("#include \"2\"")), "");
    EXPECT_THAT(complaints(open("#include \"1\"")), ContainsRegex("/32:1:1: error: .*limit of 32"));
}

TEST_F(Includes, CountTowardsTheSizeLimit) {
    const auto padded = [](std::string text, std::size_t bytes) { return text.append(bytes - text.size(), ' '); };
    EXPECT_EQ(complaints(padded("void main() {}", 4 << 20)), "");
    EXPECT_THAT(complaints(padded("void main() {}", (4 << 20) + 1)), HasSubstr("limit of 4 MiB"));
    write("half", padded("", 2 << 20));
    EXPECT_THAT(complaints(open(padded("\n#include \"half\"", (2 << 20) + 1))), ContainsRegex("^main.frag:2:.*4 MiB"));
}

TEST(Limits, MacrosCannotBlowTheSourceUp) {
    for (const std::string& seed : {std::string("x"), std::string(), std::string(100000, 'x')}) {
        std::string text = "#define M0 " + seed + "\n";
        for (int i = 1; i <= 40; ++i)
            text += base::format("#define M{} M{} M{}\n", i, i - 1, i - 1);
        EXPECT_THAT(complaints(text + "M40"), ContainsRegex("^test.frag:42:1: error: .*4 MiB"));
    }
}

TEST(Limits, DeepNestingDoesNotOverflowTheStack) {
    for (const char* opening : {"(", "{", "F(", "-", "for (;;) ", "do ", "if (a) b; else ", "a ? b : "}) {
        std::string text = "#define F(x) x\nvoid main() { const int n = ";
        for (int i = 0; i < 20000; ++i)
            text += opening;
        const auto shader = analyzed(text + "1" + std::string(20000, opening[0] == 'F' ? ')' : ' ') + "; }");
        if (opening[0] == 'F')
            EXPECT_FALSE(shader->isValid());
        else
            EXPECT_GT(prepare(*shader, {}).text.size(), 20000U) << opening;
    }
}

std::string anyOf(const std::vector<std::string>& pieces) {
    return base::join(*rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)), "");
}

RC_GTEST_PROP(Lexer, LexemesJoinBackAndKnowTheirLines, (const std::string& noise)) {
    const std::vector<std::string> pieces{"/", "*", "\\", "\n", "\r", "\"", "1",   "e",
                                          ".", "+", "=",  "<",  " ",  "山", "\xC2"};
    const std::string text = anyOf(pieces) + noise + anyOf(pieces);
    std::string joined;
    for (const glsl::Lexeme& lexeme : glsl::lex(text)) {
        const std::string before = base::replaceAll(base::replaceAll(joined, "\r\n", "\n"), "\r", "\n");
        RC_ASSERT(lexeme.line == 1 + std::ranges::count(before, '\n'));
        RC_ASSERT(!lexeme.text.empty());
        joined += lexeme.text;
    }
    RC_ASSERT(joined == text);
}

RC_GTEST_PROP(Lexer, TokensSurviveAnySpacing, ()) {
    const std::vector<std::string> words{"x1", "_", "1.5e-3", ".5", "0xEu", "<<=", "+", "++", "/", "*", "(", "."};
    const auto tokens = *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(words));
    std::string text;
    for (const std::string& token : tokens)
        text += token + " " + *rc::gen::element<std::string>("", "\r\n", "/* / * \n*/", "// x\n", "\\\n", "\u00A0");
    RC_ASSERT(std::ranges::equal(glsl::tokenize(text, {}), tokens, {}, &glsl::Token::text));
}

RC_GTEST_PROP(LineMap, EveryNameLeadsBackToWhereItWasTyped, ()) {
    const std::vector<std::string> fillers{"\n",
                                           "\r\n",
                                           "/* 山\n脊 */",
                                           "// x\n",
                                           "\n#define A \\\n 1\n",
                                           "\n#if 0\nx\n#endif\n",
                                           "\t",
                                           "uniform float u;",
                                           "precision highp float;"};
    const std::vector<std::string> uses{"float @;", "float x = \n sin(@);", "void f() { while (@) discard; }",
                                        "vec2 v = {1, @};", "void g(out float smooth) {\n@; }"};
    std::string text = "void main() {}";
    for (int i = *rc::gen::inRange(1, 9); i > 0; --i)
        text += anyOf(fillers) + base::replaceAll(*rc::gen::elementOf(uses), "@", base::format("mark{}", i));
    const glsl::Prepared source = prepare(*analyzed(text), {});
    const auto printed = glsl::lex(source.text);
    for (const glsl::Lexeme& typed : glsl::lex(text)) {
        if (!typed.text.starts_with("mark"))
            continue;
        const auto found = std::ranges::find(printed, typed.text, &glsl::Lexeme::text);
        RC_ASSERT(found != printed.end());
        RC_ASSERT(source.lines.find(found->line, found->column) == (glsl::Location{0, typed.line, typed.column}));
        RC_ASSERT(source.lines.find(found->line, 0).line == typed.line);
    }
}

} // namespace
