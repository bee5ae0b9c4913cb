// The shipped course, against the real scenes and real OpenGL.
#include "analysis/measuring.hpp"
#include "analysis/shares.hpp"
#include "analysis/statistics.hpp"
#include "base/resources.hpp"
#include "course/fixture.hpp"
#include "course/grading.hpp"
#include "glsl/lexer.hpp"
#include "i18n/translator.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

namespace {

using course::Step;
using testing::HasSubstr;

std::vector<std::string> exerciseTitles() {
    std::vector<std::string> titles;
    for (const Step& step : allSteps())
        if (step.exercise)
            titles.push_back(step.title.en);
    return titles;
}

// The sketch with all its controls, drawing `expression` instead.
std::string overpainted(const std::string& text, std::string_view expression) {
    return base::replaceAll(text, "void main()", "void original()") +
           base::format("void main() {{ {}field = {}; color = vec4(vec3(field), 1.0); }}\n",
                        text.contains("out float field") ? "" : "float ", expression);
}

void expectBothLanguages(const course::Text& text) {
    EXPECT_FALSE(text.en.empty());
    EXPECT_TRUE(std::ranges::any_of(text.zh, [](char byte) { return (byte & 0xF0) == 0xE0; })) << text.en;
    for (const std::string_view mark : {"`", "**", "\n\n", "{value}", "{min}", "{max}"}) {
        const auto countIn = [&](const std::string& words) {
            return (words.size() - base::replaceAll(words, mark, "").size()) / mark.size();
        };
        const bool isPaired = mark == "`" || mark == "**";
        if (isPaired)
            EXPECT_EQ(countIn(text.en) % 2 + countIn(text.zh) % 2, 0) << mark << " in " << text.en;
        else
            EXPECT_EQ(countIn(text.en), countIn(text.zh)) << mark << " in " << text.en;
    }
}

// Progress and work are stored under these.
TEST(Course, KeepsTheStepsOfRelease1UnderTheirKeys) {
    for (const auto& [key, title] : {std::pair{"01-waves/5", "A wave with no beat"},
                                     {"02-noise/4", "One layer has one size"},
                                     {"03-fbm/5", "Bays within bays"},
                                     {"04-folds/5", "Worn by the slope"},
                                     {"05-warping/4", "The push sets the style"},
                                     {"06-looks/4", "Sliding or evolving"},
                                     {"07-octaves/5", "Light needs more"},
                                     {"08-games/4", "Far from the origin"},
                                     {"09-island/3", "Your island"},
                                     {"10-repairs/6", "Hills with no shade"}})
        EXPECT_EQ(builtInCourse().find(key).value().step().title.en, title);
}

TEST(Course, EachStepHasASmallSketchOfItsOwn) {
    for (const Step& step : allSteps()) {
        EXPECT_EQ(step.scene, "") << step.title.en;
        EXPECT_LE(std::ranges::count(step.code, '\n'), 50) << step.title.en;
        EXPECT_LE(glsl::analyze({"step", step.code})->parameters.size(), 4) << step.title.en;
        EXPECT_THAT(step.code, testing::Not(testing::ContainsRegex("makeNoise.*(true|false)"))) << step.title.en;
    }
}

TEST(Course, ItsCodeHasChineseCommentsAndLabels) {
    const i18n::Translator chinese("zh");
    for (const Step& step : allSteps()) {
        for (const std::string& code : {step.code, step.exercise ? step.exercise->solution : ""})
            for (const glsl::Lexeme& lexeme : glsl::lex(code))
                EXPECT_EQ(chinese.comments(lexeme.text) != lexeme.text, lexeme.text.starts_with("// ")) << lexeme.text;
        const auto shader = glsl::analyze({"step", step.code});
        for (const glsl::Parameter& parameter : shader->parameters)
            EXPECT_TRUE(chinese.knows(parameter.label)) << step.title.en << ": " << parameter.name;
        EXPECT_THAT(chinese.comments(step.code), HasSubstr(step.line));
    }
}

TEST(Course, WhatEachStepPointsAtExists) {
    for (const base::Resource& file : base::resourcesIn("assets/lessons/", ".toml"))
        EXPECT_NO_THROW(course::readLesson(support::projectRoot() / file.name));
}

TEST(Course, IsWholeInBothLanguages) {
    for (const course::Lesson& lesson : builtInCourse().lessons) {
        expectBothLanguages(lesson.title);
        expectBothLanguages(lesson.summary);
    }
    for (const Step& step : allSteps()) {
        for (const course::Text& text : {step.title, step.body, step.task})
            expectBothLanguages(text);
        const std::string& body = step.body.en;
        const std::string prose =
            body.substr(0, body.find("```")) + (body.contains("```") ? body.substr(body.rfind("```")) : "");
        EXPECT_LE(std::ranges::count(prose, ' '), 95) << step.title.en << " will not fit the panel";
        if (!step.exercise)
            continue;
        expectBothLanguages(step.exercise->hint);
        for (const course::Check& check : step.exercise->checks) {
            expectBothLanguages(check.pass);
            expectBothLanguages(check.fail);
            EXPECT_THAT(check.fail.en, HasSubstr("{value}"));
        }
    }
}

TEST(Course, EachStepDrawsAndEachOfItsControlsMatters) {
    for (const Step& step : allSteps()) {
        if (step.exercise)
            continue;
        SCOPED_TRACE(step.title.en);
        render::Request request = support::textRequest(step.code, {160, 120}, step.values);
        EXPECT_THAT(support::renderer().compile(request), testing::IsEmpty());
        request.baking = glsl::Baking::Switches;
        request.view.moment.time = 1;
        const image::Picture before = support::renderer().color(request);
        EXPECT_GT(std::ranges::count_if(before.pixels(), [&](image::Rgba pixel) { return pixel != before.at(0, 0); }),
                  1000);
        for (const glsl::Parameter& control : request.shader->parameters) {
            if (control.name.starts_with("erosion.") && control.name != "erosion.age" && !erodes(request))
                continue; // they wait for an age
            render::Request moved = request;
            const bool isLowest = control.valueIn(request.values).scalar() == control.minimum.scalar();
            moved.values[control.name] = glsl::Value::of(control.minimum.scalar() + (isLowest ? 1 : 0));
            EXPECT_FALSE(support::renderer().color(moved) == before) << control.name;
        }
    }
}

image::Field fieldOf(const Step& step, const sketch::Assignments& changes = {}) {
    sketch::Assignments values = step.values;
    values.insert(values.end(), changes.begin(), changes.end());
    return support::renderer().field(support::textRequest(step.code, {640, 480}, values));
}

TEST(Course, TheFiguresInItsProseAreTrue) {
    const image::Field field = fieldOf(stepCalled("How much is above the line?"));
    EXPECT_NEAR(analysis::shareAbove(field, 0.6), 0.1, 0.02);
    EXPECT_LT(analysis::shareAbove(field, 0.7), 0.01);
    EXPECT_GT(analysis::shareAbove(field, 0.35) - analysis::shareAbove(field, 0.65), 0.9);

    const auto measured = [](std::string_view title) {
        const render::Request request = support::textRequest(stepCalled(title).code, {640, 480});
        return analysis::measure(support::renderer(), request, glsl::findRoles(request.shader->parameters),
                                 {.aliasing = false});
    };
    const std::vector<analysis::Octave> rows = measured("Diminishing returns").octaves;
    EXPECT_NEAR(rows.at(1).varianceShare, 0.2, 0.03);
    EXPECT_NEAR(rows.at(2).varianceShare, 0.05, 0.006);
    EXPECT_NEAR(rows.at(3).varianceShare, 0.01, 0.003);
    EXPECT_NEAR(rows.at(3).changedShare, 0.35, 0.04);
    EXPECT_NEAR(measured("The spectrum").spectrum.fit.value().slope, -4, 0.3);
    EXPECT_TRUE(measured("Every octave costs the same").advice.withoutInvisible);

    const Step light = stepCalled("Light needs more");
    EXPECT_LT(analysis::varianceShare(fieldOf(light, {{"u_octaves", "4"}}), fieldOf(light)), 0.02);
    EXPECT_GT(analysis::slopeShare(fieldOf(light, {{"u_octaves", "4"}}), fieldOf(light)), 0.3);
}

class EveryExercise : public testing::TestWithParam<std::string> {
protected:
    const course::Exercise exercise = stepCalled(GetParam()).exercise.value();
};

TEST_P(EveryExercise, StarterFailsAndSolutionPasses) {
    if (!exercise.starter.empty()) {
        EXPECT_THAT(complaints(exercise, exercise.starter), testing::ContainsRegex("[0-9]|has none"));
        EXPECT_THAT(complaints(exercise, exercise.starter),
                    testing::Not(testing::ContainsRegex("is flat|cannot be drawn")));
    }
    EXPECT_EQ(complaints(exercise, exercise.solution), "");
}

TEST_P(EveryExercise, TheReadersViewDoesNotCount) {
    render::Request request = support::textRequest(exercise.solution, {40, 900});
    request.view = {.framing{.size{40, 900}, .origin{5000, 70}, .zoom = 50}, .moment{.time = 99}, .in3d = true};
    EXPECT_EQ(complaints(exercise, request), "");
}

TEST_P(EveryExercise, PicturesOfNothingFail) {
    const bool measuresField = exercise.checks[0].formula.empty();
    EXPECT_THAT(complaints(exercise, overpainted(exercise.solution, "0.5")),
                HasSubstr(measuresField ? "flat" : "% of the pixels"));
    EXPECT_THAT(complaints(exercise, overpainted(exercise.solution, "sqrt(9.0 - gl_FragCoord.x)")),
                HasSubstr(measuresField ? "not numbers" : "% of the pixels"));
    for (const char* expression :
         {"fract(4375.8 * sin(dot(gl_FragCoord.xy, vec2(1.29, 7.82))))", "gl_FragCoord.x / 256.0"})
        EXPECT_THAT(complaints(exercise, overpainted(exercise.solution, expression)),
                    testing::AllOf(testing::Ne(""), testing::Not(HasSubstr("cannot be drawn"))))
            << expression;
}

TEST_P(EveryExercise, PassesGlslang) {
    const support::TemporaryFolder folder;
    for (const std::string& text : {exercise.starter, exercise.solution}) {
        if (text.empty())
            continue;
        const render::Request request = support::textRequest(text, {64, 64});
        EXPECT_TRUE(support::renderer().compile(request).empty());
        const std::string source = glsl::prepare(*request.shader, request.variant(glsl::Output::Color)).text;
        const support::Outcome outcome = support::runProgram({"glslangValidator", folder.write("a.frag", source)});
        EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
    }
}

INSTANTIATE_TEST_SUITE_P(Course, EveryExercise, testing::ValuesIn(exerciseTitles()), [](const auto& info) {
    std::string name = info.param;
    std::ranges::replace_if(name, [](char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
});

TEST(Grading, CanBeCancelled) {
    const course::Exercise exercise = stepCalled("Your island").exercise.value();
    EXPECT_THROW(course::grade(support::renderer(), support::textRequest(exercise.starter, {64, 64}), exercise,
                               {.cancelled = [] { return true; }}),
                 base::Cancelled);
}

} // namespace
