#include "course/grading.hpp"

#include "analysis/shares.hpp"
#include "analysis/statistics.hpp"
#include "course/picture_measures.hpp"
#include "i18n/translator.hpp"

#include <cmath>

namespace course {
namespace {

constexpr int referenceSamples = 4;

// The picture cannot be measured at all, for a reason the reader must deal with first.
struct Unmeasurable : base::Failure {
    using Failure::Failure;
};

// A lesson's own verdicts hold both languages, so these do too.
Text inBothLanguages(const base::Message& message) {
    return {message.english(), i18n::Translator("zh")(message)};
}

class Examiner {
public:
    Examiner(render::Renderer& renderer, const render::Request& readers, const render::TileBudget& budget)
        : renderer_(renderer), readers_(readers), budget_(budget) {}

    double measure(const Check& check);

private:
    [[nodiscard]] render::Request requestFor(const Check& check, const Shot& shot) const;
    image::Field fieldOf(const render::Request& request, const Shot& shot);

    render::Renderer& renderer_;
    const render::Request& readers_;
    const render::TileBudget& budget_;
};

render::Request Examiner::requestFor(const Check& check, const Shot& shot) const {
    render::Request request = readers_;
    request.view = {.framing{.size = check.size}, .moment{.time = shot.time}};
    for (const auto& [name, value] : shot.values)
        if (findParameter(request.shader->parameters, name) == nullptr)
            throw Unmeasurable(base::message("The check moves `{}`, which your sketch no longer has.", name));
    sketch::assignValues(*request.shader, shot.values, request.values);
    return request;
}

// The check moves the sliders, so a fault may not show in the reader's own picture.
[[noreturn]] void giveUp(const Shot& shot, const base::Message& why) {
    std::string values;
    for (const auto& [name, value] : shot.values)
        values += base::format("{}`{} = {}`", values.empty() ? "" : ", ", name, value);
    throw Unmeasurable(values.empty() ? why : base::message("{} The check had set {}.", why, values));
}

image::Field Examiner::fieldOf(const render::Request& request, const Shot& shot) {
    image::Field field = renderer_.field(request, {}, budget_);
    const analysis::Statistics statistics = analysis::statisticsOf(field);
    if (statistics.finite() < statistics.pixels)
        giveUp(
            shot,
            base::message(
                "Some pixels are not numbers. Look for a division by zero, or `pow` or `sqrt` of a negative value."));
    if (statistics.flat)
        giveUp(shot,
               base::message("The field is flat: every pixel has the same value, so there is no pattern to measure."));
    return field;
}

double Examiner::measure(const Check& check) {
    render::Request request = requestFor(check, check.shot);
    const image::Field field = fieldOf(request, check.shot);
    const analysis::Statistics statistics = analysis::statisticsOf(field);
    const auto level = static_cast<float>(check.level);
    const auto color = [&] { return renderer_.color(request, {}, budget_); };
    const auto other = [&] { return fieldOf(requestFor(check, check.other), check.other); };
    switch (check.measure) {
    case Measure::Mean: return statistics.mean;
    case Measure::Contrast: return statistics.std;
    case Measure::Highest: return statistics.max;
    case Measure::Clipped: return clippedShare(field);
    case Measure::Roughness: return analysis::roughness(field);
    case Measure::Stretch: return stretch(field);
    case Measure::Crests: return crestShare(field, level);
    case Measure::Cover: return analysis::shareAbove(field, level);
    case Measure::Border: return borderShare(field, level);
    case Measure::Mainland: return largestLand(field, level).share;
    case Measure::Coastline: return largestLand(field, level).coastline;
    case Measure::Aliasing:
        request.view.samples = referenceSamples;
        return analysis::aliasShare(field.pixels(), renderer_.field(request, {}, budget_).pixels(),
                                    statistics.std * statistics.std);
    case Measure::Likeness: return analysis::correlation(field, other());
    case Measure::Drift: return drift(field, other());
    case Measure::Lighting: return lighting(field, color(), check.angle);
    case Measure::BlueSea: return blueSeaShare(field, color(), level);
    case Measure::Hues: return hueCount(field, color(), level);
    }
    return 0;
}

std::string figureText(Measure measure, double figure) {
    switch (measure) {
    case Measure::Clipped:
    case Measure::Crests:
    case Measure::Cover:
    case Measure::Border:
    case Measure::Mainland:
    case Measure::Aliasing:
    case Measure::BlueSea: return base::formatNumber(std::round(figure * 1000) / 10) + "%";
    default: return base::formatNumber(std::round(figure * 1000) / 1000);
    }
}

Verdict judge(const Check& check, double figure) {
    const bool passed = figure >= check.minimum && figure <= check.maximum;
    Text message = passed ? check.pass : check.fail;
    for (const auto& [mark, number] :
         {std::pair{"{value}", figure}, {"{min}", check.minimum}, {"{max}", check.maximum}})
        for (std::string* text : {&message.en, &message.zh})
            *text = base::replaceAll(*text, mark, figureText(check.measure, number));
    return {passed, message};
}

} // namespace

std::vector<Verdict> grade(render::Renderer& renderer, const render::Request& readers, const Exercise& exercise,
                           const render::TileBudget& budget) {
    Examiner examiner(renderer, readers, budget);
    std::vector<Verdict> verdicts;
    try {
        for (const Check& check : exercise.checks)
            verdicts.push_back(judge(check, examiner.measure(check)));
    } catch (const Unmeasurable& problem) {
        return {{false, inBothLanguages(problem.reason)}};
    } catch (const base::Failure& failure) {
        return {{false, inBothLanguages(base::message("The sketch cannot be drawn: {}", failure.reason))}};
    }
    return verdicts;
}

} // namespace course
