#include "course/fixture.hpp"

#include "course/grading.hpp"
#include "support/drawing.hpp"

#include <gmock/gmock.h>

using course::Step;
using testing::HasSubstr;

const course::Course& builtInCourse() {
    static const course::Course course = course::loadCourse({});
    return course;
}

std::vector<Step> allSteps() {
    std::vector<Step> steps;
    for (const course::Lesson& lesson : builtInCourse().lessons)
        steps.insert(steps.end(), lesson.steps.begin(), lesson.steps.end());
    return steps;
}

Step stepCalled(std::string_view title) {
    for (const Step& step : allSteps())
        if (step.title.en == title)
            return step;
    throw std::invalid_argument(std::string(title));
}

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

void expectVerdicts(std::string_view title, const std::vector<Attempt>& attempts, bool fromSolution) {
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
