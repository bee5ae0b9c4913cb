#include "course/grading.hpp"

#include "course/examiner.hpp"
#include "course/measures.hpp"
#include "i18n/translator.hpp"

#include <cmath>

namespace course {
namespace {

// A lesson's own verdicts hold both languages, so these do too.
Text inBothLanguages(const base::Message& message) {
    return {message.english(), i18n::Translator("zh")(message)};
}

std::string figureText(const Measure& measure, double figure) {
    return measure.isShare ? base::formatNumber(std::round(figure * 1000) / 10) + "%"
                           : base::formatNumber(std::round(figure * 1000) / 1000);
}

Verdict judge(const Check& check, double figure) {
    const bool passed = figure >= check.minimum && figure <= check.maximum;
    Text message = passed ? check.pass : check.fail;
    for (const auto& [mark, number] :
         {std::pair{"{value}", figure}, {"{min}", check.minimum}, {"{max}", check.maximum}})
        for (std::string* text : {&message.en, &message.zh})
            *text = base::replaceAll(*text, mark, figureText(*check.measure, number));
    return {passed, message, true};
}

} // namespace

std::vector<Verdict> grade(render::Renderer& renderer, const render::Request& readers, const Exercise& exercise,
                           const render::TileBudget& budget) {
    Examiner examiner(renderer, readers, budget);
    std::vector<Verdict> verdicts;
    try {
        for (const Check& check : exercise.checks)
            if (!verdicts.emplace_back(judge(check, check.measure->take(examiner, check))).passed && exercise.inOrder)
                break;
    } catch (const Unmeasurable& problem) {
        return {{false, inBothLanguages(problem.reason)}};
    } catch (const render::SketchFailure& failure) {
        const glsl::Diagnostic& error = *std::ranges::find_if(failure.diagnostics, &glsl::Diagnostic::isError);
        const bool isOwn = error.file == readers.shader->files[0].name;
        return {{false, inBothLanguages(base::message("The sketch cannot be drawn: {}",
                                                      isOwn ? base::message("line {}: {}", error.line, error.message)
                                                            : failure.reason))}};
    } catch (const base::Failure& failure) {
        return {{false, inBothLanguages(base::message("The sketch cannot be drawn: {}", failure.reason))}};
    }
    return verdicts;
}

} // namespace course
