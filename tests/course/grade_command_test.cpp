// Marking a class's files.
#include "support/hard_sketches.hpp"
#include "support/program.hpp"

#include "base/text.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string rampFrom(std::string_view low) {
    return base::format(
        "out float field;\nvoid main() {{ field = {} + gl_FragCoord.x / 640.0; gl_FragColor = vec4(field); }}\n", low);
}

class Grade : public testing::Test {
protected:
    Grade() {
        folder.write("课.toml", "title = 'Ramps'\n[[step]]\ntitle = 'Look'\nbody = 'At it.'\nscene = 'fbm'\n"
                                "[[step]]\ntitle = 'Lift'\nbody = 'It.'\n[step.exercise]\nstarter = '''\n" +
                                    rampFrom("0.0") + R"('''
[[step.exercise.check]]
measure = "mean"
min = 0.45
pass = "Bright."
fail = { en = 'It is "dark", at {value}.', zh = "太暗：{value}" }
[[step.exercise.check]]
measure = "clipped"
max = 0
pass = "In range."
fail = "Clipped."
)");
        folder.write("good.frag", rampFrom("0.3"));
        folder.write("dark.frag", rampFrom("0.0"));
    }

    support::Outcome run(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"grade", "课.toml"});
        return support::runFbmlab(arguments, folder.path());
    }
    // Without the header.
    std::vector<std::string> rows(const std::vector<std::string>& arguments) {
        const support::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        const std::string text = base::replaceAll(outcome.output, "\r\n", "\n");
        const auto lines = base::split(base::trim(text), '\n');
        return {lines.begin() + 1, lines.end()};
    }

    support::TemporaryFolder folder;
};

TEST_F(Grade, WritesCsvThatASpreadsheetOpensAsUtf8) {
    EXPECT_EQ(run({"good.frag", "dark.frag"}).output, "\xEF\xBB\xBF"
                                                      "file,passed,check1_mean,check2_clipped,message\r\n"
                                                      "good.frag,true,true,true,\r\n"
                                                      "dark.frag,false,false,true,\"It is \"\"dark\"\", at 0.2.\"\r\n");
    EXPECT_THAT(rows({"dark.frag", "--lang", "zh", "--step", "2"}),
                ElementsAre("dark.frag,false,false,true,太暗：0.2"));
}

TEST_F(Grade, NamesStayText) {
    const std::vector<std::string> names{"=1+1.frag", "@a.frag", "007", "张三, 2班.frag", "\xD5\xC5.frag", "fbm"};
    for (const std::string& name : names)
        folder.write(name, rampFrom("0.3"));
    EXPECT_THAT(rows(names), ElementsAre(StartsWith("'=1+1.frag,true"), StartsWith("'@a.frag,true"),
                                         StartsWith("'007,true"), StartsWith("\"张三, 2班.frag\",true"),
                                         StartsWith("\\xD5\\xC5.frag,true"), StartsWith("fbm,true")));
}

TEST_F(Grade, WhatCannotBeMarkedGetsItsRowAndItsReason) {
    folder.write("typo.frag", rampFrom("lift"));
    folder.write("loop.frag",
                 base::replaceAll(rampFrom("0.3"), "gl_FragColor", "while (field > 0.0) field += 1.0; gl_FragColor"));
    folder.write("word.frag", "\xFF\xFEv");
    folder.write("empty.frag", "");
    ASSERT_EQ(mkfifo((folder / "pipe.frag").c_str(), 0600), 0);
    const auto fails = [](const std::string& name, const char* reason) {
        return AllOf(StartsWith(name + ",false,,,"), HasSubstr(reason));
    };
    EXPECT_THAT(rows({"typo.frag", "loop.frag", "word.frag", "empty.frag", "pipe.frag", "gone.frag", ".", "good.frag",
                      "--timeout", "100"}),
                ElementsAre(fails("typo.frag", "line 2:"), fails("loop.frag", "loop"), fails("word.frag", "UTF-16"),
                            fails("empty.frag", "empty"), fails("pipe.frag", "not a plain file"),
                            fails("gone.frag", "cannot read"), fails("'.", "cannot read"),
                            StartsWith("good.frag,true")));
}

TEST_F(Grade, AFileThatHangsTheDriverIsStopped) {
    folder.write("slow.frag", support::endlessCompile());
    EXPECT_THAT(rows({"slow.frag", "--timeout", "0.5"}),
                ElementsAre(AllOf(StartsWith("slow.frag,false,,,"), HasSubstr("stopped after 0.5 s"))));
}

TEST_F(Grade, ReadsTheSketchInAPngAndKnowsTheBuiltInLessons) {
    ASSERT_EQ(support::runFbmlab({"render", "good.frag", "--size", "8x8", "-o", "a.png"}, folder.path()).status, 0);
    EXPECT_THAT(rows({"a.png"}), ElementsAre("a.png,true,true,true,"));
    EXPECT_THAT(support::runFbmlab({"grade", "09-island", "good.frag"}, folder.path()).output,
                HasSubstr("good.frag,false,"));
}

TEST_F(Grade, WrongUsageIsRefusedBeforeAnyRow) {
    const auto expectRefusal = [](const support::Outcome& outcome, const char* words) {
        EXPECT_EQ(std::tie(outcome.status, outcome.output), std::tuple(2, ""));
        EXPECT_THAT(outcome.errors, HasSubstr(words));
    };
    expectRefusal(run({}), "a lesson and files");
    expectRefusal(run({"good.frag", "--step", "1"}), "--step: 2 (Lift)");
    expectRefusal(run({"good.frag", "--timeout", "0"}), "above 0");
    expectRefusal(support::runFbmlab({"grade", "10-repairs", "good.frag"}, folder.path()), "1 (Washed out), 2");
    expectRefusal(support::runFbmlab({"grade", "good.frag", "课.toml"}, folder.path()), "the lesson comes first");
}

TEST_F(Grade, CheckSaysThatItDidNotGrade) {
    const support::Outcome outcome = support::runFbmlab({"check", "课.toml", "dark.frag"}, folder.path());
    EXPECT_THAT(outcome.output, HasSubstr("dark.frag: compiles, but was not graded"));
    EXPECT_THAT(outcome.errors, HasSubstr("fbmlab grade 课.toml dark.frag"));
}

TEST_F(Grade, CheckSpeaksChineseOnRequest) {
    folder.write("broken.frag", "void main() { gl_FragColor = vec4(lerp(0.0, 1.0, 0.5)); }\n");
    const support::Outcome outcome =
        support::runFbmlab({"check", "--lang", "zh", "课.toml", "dark.frag", "broken.frag"}, folder.path());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr("初始代码未通过"), HasSubstr("dark.frag：能够编译")));
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("broken.frag:1:35：错误："), HasSubstr("fbmlab：警告：")));
}

} // namespace
