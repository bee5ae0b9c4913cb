// The shipped course, against the real scenes and real OpenGL.
#include "analysis/shares.hpp"
#include "analysis/statistics.hpp"
#include "base/resources.hpp"
#include "course/grading.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

namespace {

using course::Step;
using testing::HasSubstr;

const std::vector<course::Lesson>& lessons() {
    static const course::Course course = course::loadCourse({});
    return course.lessons;
}

std::vector<Step> allSteps() {
    std::vector<Step> steps;
    for (const course::Lesson& lesson : lessons())
        steps.insert(steps.end(), lesson.steps.begin(), lesson.steps.end());
    return steps;
}

std::vector<std::string> exerciseTitles() {
    std::vector<std::string> titles;
    for (const Step& step : allSteps())
        if (step.exercise)
            titles.push_back(step.title.en);
    return titles;
}

Step stepCalled(std::string_view title) {
    for (const Step& step : allSteps())
        if (step.title.en == title)
            return step;
    throw std::invalid_argument(std::string(title));
}

// What the reader is told is still off; empty once every check passes.
std::string complaints(const course::Exercise& exercise, const render::Request& request) {
    std::string text;
    for (const course::Verdict& verdict : course::grade(support::renderer(), request, exercise)) {
        EXPECT_THAT(verdict.message.en + verdict.message.zh,
                    testing::Not(testing::ContainsRegex("[{][a-z]|\\binf\\b|\\bnan\\b")));
        if (!verdict.passed)
            text += verdict.message.en + "\n";
    }
    return text;
}

std::string complaints(const course::Exercise& exercise, const std::string& text) {
    return complaints(exercise, support::textRequest(text, {300, 200}));
}

// The sketch with all its controls, drawing `expression` instead.
std::string overpainted(const std::string& text, std::string_view expression) {
    return base::replaceAll(text, "void main()", "void original()") +
           base::format("void main() {{ field = {}; color = vec4(vec3(field), 1.0); }}\n", expression);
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

TEST(Course, HasNineChaptersAndSevenRepairs) {
    ASSERT_EQ(lessons().size(), 10);
    for (const course::Lesson& lesson : lessons())
        EXPECT_THAT(lesson.steps.size(), testing::AllOf(testing::Ge(4), testing::Le(7))) << lesson.id;
    EXPECT_EQ(std::ranges::count_if(lessons().back().steps, [](const Step& step) { return step.exercise.has_value(); }),
              7);
    for (const Step& step : lessons()[6].steps)
        EXPECT_NE(step.lab, "") << step.title.en;
}

TEST(Course, WhatEachStepPointsAtExists) {
    for (const base::Resource& file : base::resourcesIn("assets/lessons/", ".toml"))
        EXPECT_NO_THROW(course::readLesson(support::projectRoot() / file.name));
}

TEST(Course, IsWholeInBothLanguages) {
    for (const course::Lesson& lesson : lessons()) {
        expectBothLanguages(lesson.title);
        expectBothLanguages(lesson.summary);
    }
    for (const Step& step : allSteps()) {
        for (const course::Text& text : {step.title, step.body, step.task})
            expectBothLanguages(text);
        EXPECT_LE(std::ranges::count(step.body.en, ' '), 95) << step.title.en << " will not fit the panel";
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

TEST(Course, EachStepDrawsAndItsControlMatters) {
    for (const Step& step : allSteps()) {
        if (step.exercise)
            continue;
        SCOPED_TRACE(step.title.en);
        render::Request request = support::sceneRequest(step.scene, {160, 120}, step.values);
        request.baking = glsl::Baking::Switches;
        request.view.moment.time = 1;
        const image::Picture before = support::renderer().color(request);
        EXPECT_GT(std::ranges::count_if(before.pixels(), [&](image::Rgba pixel) { return pixel != before.at(0, 0); }),
                  1000);
        const glsl::Parameter* control = findParameter(request.shader->parameters, step.control);
        if (control == nullptr)
            continue;
        const bool isLowest = control->valueIn(request.values).scalar() == control->minimum.scalar();
        request.values[control->name] = glsl::Value::of(control->minimum.scalar() + (isLowest ? 1 : 0));
        EXPECT_FALSE(support::renderer().color(request) == before);
    }
}

image::Field fieldOf(const Step& step, const sketch::Assignments& changes = {}) {
    sketch::Assignments values = step.values;
    values.insert(values.end(), changes.begin(), changes.end());
    return support::renderer().field(support::sceneRequest(step.scene, {640, 480}, values));
}

TEST(Course, TheFiguresInItsProseAreTrue) {
    const image::Field field = fieldOf(stepCalled("How much is above the line?"));
    EXPECT_NEAR(analysis::shareAbove(field, 0.7), 0.06, 0.02);
    EXPECT_LT(analysis::shareAbove(field, 0.8), 0.01);
    EXPECT_GT(analysis::shareAbove(field, 0.35) - analysis::shareAbove(field, 0.65), 0.66);

    const Step returns = stepCalled("Diminishing returns");
    const auto shareOf = [&](int octave) {
        return analysis::varianceShare(fieldOf(returns, {{"u_octaves", std::to_string(octave - 1)}}),
                                       fieldOf(returns, {{"u_octaves", std::to_string(octave)}}));
    };
    EXPECT_NEAR(shareOf(2), 0.2, 0.03);
    EXPECT_NEAR(shareOf(3), 0.045, 0.005);
    EXPECT_NEAR(shareOf(4), 0.01, 0.003);

    const Step light = stepCalled("Light needs more");
    EXPECT_LT(analysis::varianceShare(fieldOf(light, {{"u_octaves", "4"}}), fieldOf(light)), 0.02);
    EXPECT_GT(analysis::slopeShare(fieldOf(light, {{"u_octaves", "4"}}), fieldOf(light)), 0.3);
}

class EveryExercise : public testing::TestWithParam<std::string> {
protected:
    const course::Exercise exercise = stepCalled(GetParam()).exercise.value();
};

TEST_P(EveryExercise, StarterFailsAndSolutionPasses) {
    EXPECT_THAT(complaints(exercise, exercise.starter), testing::ContainsRegex("[0-9]"));
    EXPECT_EQ(complaints(exercise, exercise.solution), "");
}

TEST_P(EveryExercise, TheReadersViewDoesNotCount) {
    render::Request request = support::textRequest(exercise.solution, {40, 900});
    request.view = {.framing{.size{40, 900}, .origin{5000, 70}, .zoom = 50}, .moment{.time = 99}, .in3d = true};
    EXPECT_EQ(complaints(exercise, request), "");
}

TEST_P(EveryExercise, PicturesOfNothingFail) {
    EXPECT_THAT(complaints(exercise, overpainted(exercise.solution, "0.5")), HasSubstr("flat"));
    EXPECT_THAT(complaints(exercise, overpainted(exercise.solution, "sqrt(9.0 - gl_FragCoord.x)")),
                HasSubstr("not numbers"));
    for (const char* expression : {"random(gl_FragCoord.xy, 1)", "gl_FragCoord.x / u_resolution.x"})
        EXPECT_THAT(complaints(exercise, overpainted(exercise.solution, expression)),
                    testing::AllOf(testing::Ne(""), testing::Not(HasSubstr("cannot be drawn"))))
            << expression;
}

TEST_P(EveryExercise, PassesGlslang) {
    const support::TemporaryFolder folder;
    for (const std::string& text : {exercise.starter, exercise.solution}) {
        const render::Request request = support::textRequest(text, {64, 64});
        EXPECT_TRUE(support::renderer().compile(request).empty());
        const std::string source = glsl::prepare(*request.shader, request.variant(glsl::Output::Color)).text;
        const support::Outcome outcome = support::runProgram({"glslangValidator", folder.write("a.frag", source)});
        EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
    }
}

INSTANTIATE_TEST_SUITE_P(Course, EveryExercise, testing::ValuesIn(exerciseTitles()),
                         [](const auto& info) { return base::replaceAll(info.param, " ", "_"); });

// An edit that a reader might make to a starter, and a piece of what they should be told; "" if it is a fair fix.
struct Attempt {
    std::vector<std::pair<std::string, std::string>> edits;
    std::string told;
};

void expectVerdicts(std::string_view title, const std::vector<Attempt>& attempts, bool fromSolution = false) {
    const course::Exercise exercise = stepCalled(title).exercise.value();
    for (const Attempt& attempt : attempts) {
        std::string text = fromSolution ? exercise.solution : exercise.starter;
        for (const auto& [from, to] : attempt.edits) {
            ASSERT_THAT(text, HasSubstr(from));
            text = base::replaceAll(text, from, to);
        }
        SCOPED_TRACE(attempt.edits.back().second);
        if (attempt.told.empty())
            EXPECT_EQ(complaints(exercise, text), "");
        else
            EXPECT_THAT(complaints(exercise, text), HasSubstr(attempt.told));
    }
}

TEST(Attempts, AtNormalising) {
    const std::string sum = "return sum;";
    expectVerdicts("Washed out",
                   {{{{sum, "return sum * (1.0 - u_gain) / (1.0 - amplitude);"}}, "`u_gain = 1`"},
                    {{{sum, "return sum * (1.0001 - u_gain) / (1.0 - pow(u_gain - 0.0001, float(u_octaves)));"}}, ""},
                    {{{"valueNoise(p, i)", "(valueNoise(p, i) - 0.5)"}, {sum, "return 0.5 + 0.5 * sum;"}}, ""},
                    {{{sum, "return sum / 2.0;"}}, "At gain 0.8"},
                    {{{sum, "return sum / float(u_octaves);"}}, "Six octaves average"},
                    {{{sum, "return min(sum, 1.0);"}}, "Six octaves average"},
                    {{{"i < u_octaves", "i < 1"}}, "likeness is 1"},
                    {{{"u_octaves", "count"}}, "no longer has"},
                    {{{sum, "return sum"}}, "cannot be drawn: test.frag:"},
                    {{{"i++", "i += 0"}}, "cannot be drawn"}});
}

TEST(Attempts, AtRidges) {
    const std::string fold = "abs(2.0 * n - 1.0)";
    expectVerdicts("Gullies for ridges", {{{{fold, "pow(1.0 - " + fold + ", 2.0)"}}, ""},
                                          {{{"field = (", "field = 1.0 - ("}}, ""},
                                          {{{fold, "n"}}, "point up"},
                                          {{{fold, "-" + fold}}, "not inside 0..1"}});
}

TEST(Attempts, AtAspect) {
    const std::string divisor = "/ u_resolution;";
    expectVerdicts("The rubber leopard",
                   {{{{divisor, divisor + " p.x *= u_resolution.x / u_resolution.y;"}}, ""},
                    {{{divisor, "/ min(u_resolution.x, u_resolution.y);"}}, ""},
                    {{{divisor, "/ 700.0;"}}, ""},
                    {{{divisor, divisor + " p.x *= 2.0;"}}, "In a tall picture"},
                    {{{divisor, divisor + " p.y *= u_resolution.x / u_resolution.y;"}}, "In a wide"}});
}

TEST(Attempts, AtCentringTheWarp) {
    const std::string push = "u_warp * q";
    expectVerdicts("The warp that wanders", {{{{push, "u_warp * (2.0 * q - 1.0)"}}, ""},
                                             {{{push, "u_warp * q - 0.5 * u_warp"}}, ""},
                                             {{{push, "u_warp * q - 0.5"}}, "slides"},
                                             {{{push, "u_warp * (q - vec2(0.5, 0.0))"}}, "slides"},
                                             {{{push, "0.05 * u_warp * q"}}, "hardly does anything"}});
}

TEST(Attempts, AtMotion) {
    const std::string wind = "p -= WIND;";
    expectVerdicts("Not a breath of wind", {{{{wind, "p.x += 0.01 * u_time;"}}, ""},
                                            {{{wind, "p += 0.5 * u_time;"}}, ""},
                                            {{{wind, "p -= WIND * floor(u_time);"}}, "jumps"},
                                            {{{"field = fbm(", "field = 0.01 * u_time + fbm("}}, "much the same"},
                                            {{{wind, "p *= u_time * u_time;"}}, "no longer look like clouds"}});
    const std::string slide = "frequency * (p + t)";
    expectVerdicts("Sliding or evolving", {{{{"gradientNoise(" + slide, "valueNoise(frequency * vec3(p, t)"}}, ""},
                                           {{{slide, "frequency * p"}}, "much the same"},
                                           {{{slide, "vec3(" + slide + ", t)"}}, "still slides"},
                                           {{{slide + ", i", "frequency * p, int(60.0 * u_time)"}}, "flickers"}});
}

TEST(Attempts, AtTheNyquistLimit) {
    std::vector<Attempt> attempts{{{{"i < 14", "frequency * pixel < 0.5"}}, ""},
                                  {{{"i < 14", "frequency < u_resolution.y / 4.0"}}, ""},
                                  {{{"*= 0.9", "*= 0.4"}}, "blurred"}};
    for (int count = 3; count <= 9; ++count)
        attempts.push_back({{{"i < 14", base::format("i < {}", count)}}, " pixels"});
    expectVerdicts("Fizzing rock", attempts);
}

TEST(Attempts, AtShading) {
    const std::string up = "vec3(0.0, 0.0, 1.0)";
    expectVerdicts("Hills with no shade",
                   {{{{up, "normalize(vec3(-dFdx(field), -dFdy(field), 2.0 / u_resolution.y))"}}, ""},
                    {{{"dot(normal, sun)", "0.5 + 20.0 * (field - hills(p + 0.005 * sun.xy))"}}, ""},
                    {{{up, "normalize(vec3(dFdx(field), dFdy(field), 0.01))"}}, "by -0."},
                    {{{up, "normalize(vec3(-dFdx(field), 0.0, 0.01))"}}, "at the top"},
                    {{{"dot(normal, sun)", "field"}}, "on the left"}});
}

TEST(Attempts, AtTheIsland) {
    const std::string dome = "height += 0.13 - 1.3 * dot(p, p);";
    const std::string peaks = "0.15 * peaks";
    std::vector<Attempt> attempts{
        {{{dome, "height *= 1.25 * smoothstep(0.75, 0.2, length(p));"}}, ""},
        {{{dome, "height += 0.22 - 0.8 * length(p);"}, {"0x8d8579", "0xffffff"}}, ""},
        {{{dome, ""}}, "Sink the edges"},
        {{{dome, "height -= 3.0 * dot(p, p) + 0.1;"}}, "Land covers"},
        {{{dome, "height = 0.75 - 2.0 * dot(p, p);"}}, "round island"},
        {{{peaks, "0.0"}}, "Add more ridge noise"},
        {{{peaks, "peaks"}}, "stay under 1"},
        {{{"paint(field)", "vec3(field)"}}, "Paint it blue"},
        {{{"paint(field)", "rgb(0x1d5c96)"}}, "Paint it blue"},
        {{{"paint(field)", "(field > SEA ? field * rgb(0x5b9440) : rgb(0x1d5c96))"}}, "summit: 1."}};
    for (const char* seed : {"2", "3", "5"})
        attempts.push_back({{{"slider[0, 1, 100]", base::format("slider[0, {}, 100]", seed)}}, ""});
    expectVerdicts("Your island", attempts, true);
}

TEST(Grading, CanBeCancelled) {
    const course::Exercise exercise = stepCalled("Your island").exercise.value();
    EXPECT_THROW(course::grade(support::renderer(), support::textRequest(exercise.starter, {64, 64}), exercise,
                               {.cancelled = [] { return true; }}),
                 base::Cancelled);
}

} // namespace
