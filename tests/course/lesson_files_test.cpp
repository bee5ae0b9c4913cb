// A teacher's own lesson: reading it, and what is said when it is wrong.
#include "base/failure.hpp"
#include "course/lessons.hpp"
#include "support/matchers.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <sys/stat.h>

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view ramp = R"(uniform vec2 u_resolution;
uniform float u_tilt; //! slider[0, 0.4, 1]
out float field;
void main() {
    field = u_tilt * gl_FragCoord.x / u_resolution.x + 0.0;
    gl_FragColor = vec4(field);
}
)";

// The tests below count its lines.
constexpr std::string_view lesson = R"(title = "Ramps"
[[step]]
title = { en = "Gain", zh = "增益" }
scene = "fbm"
set = { u_octaves = 3, u_noise = "Simplex" }
control = "u_gain"
line = "void main"
lab = "spectrum"
view = "3d"
zoom = 2
body.en = """
One
  two.

Three."""
body.zh = """
一，
二
`x`。"""
[[step]]
title = "Lift it"
body = "It is dark."
[step.exercise]
starter = "斜坡.frag"
hint = "Add."
[[step.exercise.fix]]
find = "+ 0.0"
replace = "+ 0.3"
[[step.exercise.check]]
measure = "mean"
min = 0.45
max = 0.55
size = [64, 32]
pass = "The mean is {value}."
fail = "The mean is {value}, not {min} to {max}. {} {0} %s"
)";

struct Classroom {
    Classroom() { folder.write("斜坡.frag", ramp); }

    [[nodiscard]] course::Lesson read(std::string_view text) const {
        return course::readLesson(folder.write("a.toml", text));
    }
    // With the folder's name taken out; empty if the lesson is sound.
    [[nodiscard]] std::string complaint(std::string_view text) const {
        try {
            std::ignore = read(text);
        } catch (const base::LocatedFailure& failure) {
            return base::replaceAll(failure.what(), folder.path().string() + "/", "");
        }
        return "";
    }
    [[nodiscard]] support::Outcome check(std::string_view text) const {
        folder.write("a.toml", text);
        return support::runFbmlab({"check", "a.toml"}, folder.path());
    }

    support::TemporaryFolder folder;
};

std::string edited(std::string_view from, std::string_view to) {
    return base::replaceAll(lesson, from, to);
}

void expectWholeLesson(const course::Lesson& read) {
    EXPECT_EQ(read.title, (course::Text{"Ramps", ""}));
    ASSERT_EQ(read.steps.size(), 2);
    const course::Step& first = read.steps[0];
    EXPECT_EQ(first.title, (course::Text{"Gain", "增益"}));
    EXPECT_EQ(first.body, (course::Text{"One two.\n\nThree.", "一，二 `x`。"}));
    EXPECT_EQ(first.values, (sketch::Assignments{{"u_noise", "Simplex"}, {"u_octaves", "3"}}));
    EXPECT_EQ(std::tie(first.scene, first.control, first.line, first.lab, first.view, first.zoom),
              std::tuple("fbm", "u_gain", "void main", "spectrum", "3d", 2.0));
    const course::Exercise& exercise = read.steps[1].exercise.value();
    EXPECT_THAT(exercise.solution, HasSubstr("u_resolution.x + 0.3;\n"));
    const course::Check& check = exercise.checks.at(0);
    EXPECT_EQ(std::tie(check.minimum, check.maximum, check.size.x, check.size.y), std::tuple(0.45, 0.55, 64, 32));
}

TEST(LessonFile, IsReadWhole) {
    expectWholeLesson(Classroom().read(lesson));
}

TEST(LessonFile, MayComeFromNotepad) {
    const auto fromNotepad = [](std::string_view text) {
        return std::string(base::byteOrderMark) + base::replaceAll(text, "\n", "\r\n");
    };
    const Classroom room;
    room.folder.write("斜坡.frag", fromNotepad(ramp));
    expectWholeLesson(room.read(fromNotepad(lesson)));
    EXPECT_THAT(room.complaint(fromNotepad(edited("zoom", "zom"))), StartsWith("a.toml:10: error: "));
    const std::string acrossLines = edited("\"+ 0.0\"", "\"\"\"+ 0.0;\n    gl_\"\"\"");
    EXPECT_EQ(room.complaint(fromNotepad(acrossLines)), "");
}

TEST(LessonFile, SolutionMayBeAFile) {
    const Classroom room;
    room.folder.write("done/b.frag", "// solved");
    const std::string text =
        edited("[[step.exercise.fix]]\nfind = \"+ 0.0\"\nreplace = \"+ 0.3\"", "solution = \"done/b.frag\"");
    EXPECT_EQ(room.read(text).steps[1].exercise->solution, "// solved");
}

TEST(LessonFile, MayHoldItsOwnCodeAndNeedsNoSolutionOrHint) {
    const Classroom room;
    const std::string inlined = "'''\n" + std::string(ramp) + "'''";
    std::string text =
        base::replaceAll(edited("\"斜坡.frag\"", inlined),
                         "hint = \"Add.\"\n[[step.exercise.fix]]\nfind = \"+ 0.0\"\nreplace = \"+ 0.3\"\n", "");
    text += "[[step]]\ntitle = \"Look\"\nbody = \"At it.\"\nline = \"field =\"\nshow = \"field\"\nsketch = " + inlined;
    std::filesystem::remove(room.folder / "斜坡.frag");
    for (const std::string& saved : {text, std::string(base::byteOrderMark) + base::replaceAll(text, "\n", "\r\n")}) {
        const course::Lesson read = room.read(saved);
        EXPECT_EQ(read.steps[1].code, ramp);
        EXPECT_EQ(read.steps[1].exercise.value().solution, "");
        EXPECT_EQ(course::watchOf(read.steps[2], ramp), (glsl::Watch{"field", 5}));
        EXPECT_EQ(room.check(saved).status, 0);
    }
    EXPECT_THAT(room.complaint(base::replaceAll(text, "show = \"field", "show = \"feild")), HasSubstr("feild"));
}

TEST(LessonFile, AListingKeepsItsLines) {
    const course::Lesson read =
        Classroom().read(edited("\"It is dark.\"", "'''\nType\nthis:\n```glsl\nif (a)\n\n  b;  \n```\nand\nrun.'''"));
    EXPECT_EQ(read.steps[1].body.en, "Type this:\n\n```\nif (a)\n\n  b;\n```\n\nand run.");
}

TEST(Course, OpensALessonFromAnywhereAndAgain) {
    const Classroom room;
    course::Course course = course::loadCourse({});
    const std::size_t builtIn = course.lessons.size();
    room.folder.write("b/斜坡.frag", ramp);
    const std::string first = course.open(room.folder.write("a.toml", lesson)).id;
    EXPECT_NE(course.open(room.folder.write("b/a.toml", lesson)).id, first);
    EXPECT_EQ(course.open(room.folder.write("a.toml", edited("Ramps", "Slopes"))).id, first);
    EXPECT_EQ(course.find(first + "/1").value().lesson->title.en, "Slopes");
    EXPECT_EQ(course.lessons.size(), builtIn + 2);
}

TEST(LessonFile, EachMistakeIsLocatedAndExplained) {
    struct Mistake {
        std::string from;
        std::string to;
        int line;
        std::string says;
    };
    const Classroom room;
    for (const Mistake& mistake : std::vector<Mistake>{
             {"\"Ramps\"", "\"Ramps", 1, "string"},
             {"\"Ramps\"", "\" \"", 1, "'title' is empty"},
             {"title = \"Ramps\"", "titel = \"Ramps\"", 1, "did you mean 'title'?"},
             {"zh = \"增益\"", "cn = \"增益\"", 3, "'cn' does not belong here"},
             {"en = \"Gain\", zh = \"增益\"", "", 3, "'en' is missing"},
             {"\"Ramps\"", "“斜坡”", 1, "straight quotes"},
             {"zoom = 2", "zoom ＝ 2", 10, "straight quotes"},
             {"scene = \"fbm\"", "", 2, "one of 'scene', 'sketch' and [step.exercise]"},
             {"\"fbm\"", "\"clowds\"", 4, "did you mean 'clouds'?"},
             {"\"fbm\"", "\"\"", 4, "there is no scene"},
             {"u_octaves", "u_octave", 5, "did you mean u_octaves?"},
             {"\"Simplex\"", "\"Perlin\"", 5, "u_noise takes"},
             {"\"u_gain\"", "\"gain\"", 6, "did you mean 'u_gain'?"},
             {"control", "contrl", 6, "did you mean 'control'?"},
             {"void main", "void mian", 7, "no line of fbm contains"},
             {"\"spectrum\"", "\"spectra\"", 8, "did you mean 'spectrum'?"},
             {"\"3d\"", "3", 9, "text in quotes"},
             {"zoom = 2", "[=]", 10, "expected bare key"},
             {"zoom = 2", "[步骤]", 10, "expected bare key"},
             {"title = \"Ramps\"", "version = 3", 1, "a later fbmlab"},
             {"hint = \"Add.\"", "continues = 1", 25, "true or false"},
             {"\"mean\"", "\"lattice\"\ncells = 5\nblend = \"any\"", 31, "whole number of pixels"},
             {"\"mean\"", "\"painted\"\nlevel = 0\nhues = [0, 400]", 32, "from 0 to 360"},
             {"zoom = 2", "zoom = 0", 10, "a number from 0.01 to 1000"},
             {"zoom = 2", "zoom = nan", 10, "a number from"},
             {"body = \"It is dark.\"", "", 20, "'body' is missing"},
             {"[step.exercise]", "[[step.exercise]]", 23, "must be a table"},
             {"斜坡", "gone", 24, "cannot read gone.frag"},
             {"+ 0.0", "+ 7.0", 27, "exactly once"},
             {"+ 0.0", "field", 27, "exactly once"},
             {"min = 0.45\nmax = 0.55", "", 29, "'min', 'max' or both"},
             {"\"mean\"", "\"cover\"", 29, "'level' is missing"},
             {"\"mean\"", "\"meen\"", 30, "did you mean 'mean'?"},
             {"0.45", "0.65", 31, "'min' is above 'max'"},
             {"max = 0.55", "level = 0.5", 32, "'level' does not belong here"},
             {"[64, 32]", "[64, 4096]", 33, "each from 32 to 1024"},
             {"[64, 32]", "\"64x32\"", 33, "[width, height]"},
         }) {
        EXPECT_THAT(room.complaint(edited(mistake.from, mistake.to)),
                    AllOf(StartsWith(base::format("a.toml:{}: error: ", mistake.line)), HasSubstr(mistake.says)));
    }
    EXPECT_THAT(room.complaint("title = \"Nothing\""), HasSubstr("at least one [[step]]"));
}

TEST(LessonFile, WhatCannotBeALessonIsRefusedByName) {
    const Classroom room;
    EXPECT_THAT(room.complaint("\xFF\xFEt"), StartsWith("a.toml:1: error: this file is UTF-16"));
    EXPECT_THAT(room.complaint(std::string(300'000, '#')), HasSubstr("limit of 256 KiB"));
    EXPECT_THAT(room.complaint("\n\ntitle = \"\xD4\xF6\xD2\xE6\""),
                AllOf(StartsWith("a.toml:3: "), HasSubstr("save it as UTF-8")));
    const auto deepKey = [](int dots) { return "a" + base::replaceAll(std::string(dots, '.'), ".", ".a") + " = 1"; };
    EXPECT_THAT(room.complaint(deepKey(10'000)), HasSubstr("'a' does not belong here"));
    EXPECT_THAT(room.complaint(deepKey(100'000)), HasSubstr("limit of 10000 full stops"));
    ASSERT_EQ(mkfifo((room.folder / "pipe.frag").c_str(), 0600), 0);
    EXPECT_THAT(room.complaint(edited("斜坡", "pipe")), HasSubstr("not a plain file"));
}

TEST(Course, TeachersLessonsFollowAndABrokenOneHarmsNoOther) {
    const Classroom room;
    const course::Course builtIn = course::loadCourse(room.folder / "absent");
    EXPECT_THAT(builtIn.problems, ElementsAre());
    room.folder.write("地形.toml", lesson);
    room.folder.write("01-waves.toml", lesson);
    room.folder.write("broken.toml", "\ntitle = 3");
    room.folder.write(".#editor-lock.toml", "?");
    const course::Course course = course::loadCourse(room.folder.path());
    ASSERT_EQ(course.lessons.size(), builtIn.lessons.size() + 2);
    EXPECT_EQ(course.find("01-waves/0").value().lesson->file, "");
    EXPECT_EQ(course.lessons[builtIn.lessons.size()].id, "user/01-waves");
    EXPECT_EQ(course.lessons.back().id, "user/地形");
    EXPECT_THAT(course.problems, ElementsAre(support::says("broken.toml:2: error: ")));
}

TEST(CheckCommand, ShowsTheFiguresOfASoundLesson) {
    const support::Outcome outcome = Classroom().check(lesson);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(outcome.output, "Lift it: starter fails: The mean is 0.2, not 0.45 to 0.55. {} {0} %s\n"
                              "Lift it: solution passes: The mean is 0.5.\n");
}

TEST(CheckCommand, FindsExercisesThatDoNotWork) {
    const Classroom room;
    const auto errors = [&](std::string_view from, std::string_view to) {
        const support::Outcome outcome = room.check(edited(from, to));
        EXPECT_EQ(outcome.status, 1);
        return outcome.errors;
    };
    EXPECT_THAT(errors("zoom", "zom"), StartsWith("a.toml:10: error: "));
    EXPECT_THAT(errors("0.45", "0.1"), StartsWith("a.toml:23: error: the starter already passes"));
    EXPECT_THAT(errors("+ 0.3", "+ 0.7"), StartsWith("a.toml:29: error: the solution fails: The mean is 0.9"));
    EXPECT_THAT(errors("+ 0.3", "+ lift"), StartsWith("a.toml:23: error: the solution cannot be drawn: solution:5:"));
    EXPECT_THAT(errors("size = [64, 32]", "set = { u_tlit = 1 }"), AllOf(StartsWith("a.toml:"), HasSubstr("u_tlit")));
}

RC_GTEST_PROP(LessonFile, ADamagedOneIsReadOrRefusedWithItsLine, ()) {
    const std::vector<std::string> scraps{"",   "\"", "\"\"\"", "[",  "]]",   "{",   "}",          "=",  ".",
                                          "\n", "\r", "#",      "-1", "1e99", "inf", "[[step]]\n", "山", "\xE5"};
    const Classroom room;
    for (int attempt = 0; attempt < 10; ++attempt) {
        std::string text(lesson);
        const auto anywhere = [](std::size_t end) {
            return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
        };
        for (std::size_t edits = 1 + anywhere(3); edits > 0; --edits)
            text.replace(anywhere(text.size()), anywhere(6), scraps[anywhere(scraps.size())]);
        const std::string complaint = room.complaint(text);
        if (complaint.empty())
            continue;
        RC_ASSERT(testing::Value(complaint, testing::ContainsRegex("^a\\.toml:[1-9][0-9]*: error: .")));
        RC_ASSERT(std::stoi(complaint.substr(7)) <= std::ranges::count(text, '\n') + 1);
    }
}

RC_GTEST_PROP(LessonFile, WrappingTheSourceDoesNotChangeTheText, ()) {
    const auto words = *rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(
        rc::gen::element<std::string>("noise", "`u_gain`", "**bold**", "2×2,", "it's")));
    std::string wrapped;
    for (const std::string& word : words)
        wrapped += word + *rc::gen::element<std::string>(" ", "\n", "  \n\t", "\r\n");
    const course::Lesson read = Classroom().read(edited("\"It is dark.\"", "'''\n" + wrapped + "'''"));
    RC_ASSERT(read.steps[1].body.en == base::join(words, " "));
}

} // namespace
