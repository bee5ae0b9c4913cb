#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "course/grading.hpp"
#include "glsl/lexer.hpp"

namespace cli {
namespace {

const char* outcomeOf(bool isStarter, bool passed, const i18n::Translator& tr) {
    if (isStarter)
        return passed ? tr("starter passes") : tr("starter fails");
    return passed ? tr("solution passes") : tr("solution fails");
}

// Grades an exercise's starter or solution, and prints what a reader would be told.
std::vector<course::Verdict> tryOut(render::Renderer& renderer, const course::Step& step, const std::string& name,
                                    const std::string& text, const i18n::Translator& tr) {
    const std::string& place = step.exercise->place;
    render::Request request{glsl::analyze({name, sketch::textFor(text, step.values)})};
    try {
        if (const glsl::Diagnostics diagnostics = renderer.compile(request); hasErrors(diagnostics))
            throw render::SketchFailure(diagnostics);
        sketch::assignValues(*request.shader, step.values, request.values);
    } catch (const base::Failure& failure) {
        throw base::LocatedFailure(base::located(
            place, name == "starter" ? base::message("the starter cannot be drawn: {}", failure.reason)
                                     : base::message("the solution cannot be drawn: {}", failure.reason)));
    }
    const std::vector<course::Verdict> verdicts = course::grade(renderer, request, *step.exercise);
    for (const course::Verdict& verdict : verdicts)
        printLine(base::format("{}: {}: {}", step.title.in(tr.language()),
                               outcomeOf(name == "starter", verdict.passed, tr), verdict.message.in(tr.language())));
    return verdicts;
}

// What is wrong with an exercise as an exercise.
std::vector<std::string> faultsOf(render::Renderer& renderer, const course::Step& step, const i18n::Translator& tr) {
    const course::Exercise& exercise = *step.exercise;
    std::vector<std::string> faults;
    if (glsl::holdsCode(exercise.starter) &&
        std::ranges::all_of(tryOut(renderer, step, "starter", exercise.starter, tr), &course::Verdict::passed))
        faults.push_back(tr(base::located(exercise.place, base::message("the starter already passes every check"))));
    if (exercise.solution.empty())
        return faults;
    const std::vector<course::Verdict> verdicts = tryOut(renderer, step, "solution", exercise.solution, tr);

    for (std::size_t i = 0; i < verdicts.size(); ++i)
        if (!verdicts[i].passed)
            faults.push_back(
                tr(base::located(verdicts[i].isOfCheck ? exercise.checks[i].place : exercise.place,
                                 base::message("the solution fails: {}", verdicts[i].message.in(tr.language())))));
    return faults;
}

void checkLesson(render::Renderer& renderer, const base::Path& file, const i18n::Translator& tr) {
    std::vector<std::string> faults;
    for (const course::Step& step : course::readLesson(file).steps)
        if (step.exercise)
            std::ranges::move(faultsOf(renderer, step, tr), std::back_inserter(faults));
    if (!faults.empty())
        throw base::LocatedFailure(base::Message::verbatim(base::join(faults, "\n")));
}

} // namespace

int checkCommand(const Arguments& arguments) {
    std::optional<worker::RemoteRenderer> renderer(std::in_place);
    const i18n::Translator tr(languageOption(arguments).value_or("en"));
    int status = 0;
    const auto lesson = std::ranges::find_if(arguments.sketches, course::isLessonFile);
    for (const std::string& name : arguments.sketches) {
        try {
            if (course::isLessonFile(name)) {
                checkLesson(*renderer, name, tr);
                continue;
            }
            const sketch::Loaded loaded = sketch::loadSketch(name);
            render::Request request = requestFrom(arguments, loaded);
            prepare(*renderer, request, loaded, glsl::Output::Color, tr);
            warnOfBlankness(*renderer, request, glsl::Output::Color, tr);
            if (lesson != arguments.sketches.end())
                printLine(tr.format("{}: compiles, but was not graded", name));
        } catch (const base::UsageError&) {
            throw;
        } catch (const base::Failure& failure) {
            printFailure(failure, tr);
            if (const auto* broken = dynamic_cast<const render::SketchFailure*>(&failure);
                broken != nullptr && arguments.has("driver"))
                for (const glsl::Diagnostic& diagnostic : broken->diagnostics)
                    if (!diagnostic.driverWords.empty())
                        printError("driver: " + base::replaceAll(diagnostic.driverWords, "\n", "\ndriver: "));
            status = 1;
        } catch (const worker::Lost& lost) {
            printError(tr(base::located(name, worker::describe(lost.loss))));
            status = 1;
            renderer.emplace();
        }
    }
    const auto work = std::ranges::find_if_not(arguments.sketches, course::isLessonFile);
    if (lesson != arguments.sketches.end() && work != arguments.sketches.end())
        printWarning(
            base::message(
                "check tries only the lesson's own starter and solution. To mark a file, run: fbmlab grade {} {}",
                *lesson, *work),
            tr);
    return status;
}

} // namespace cli
