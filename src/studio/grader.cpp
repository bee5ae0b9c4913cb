#include "studio/grader.hpp"

#include "course/grading.hpp"

namespace studio {

Grader::Subject Grader::present() const {
    const sketch::Document& document = model_.document();
    Subject subject{document.latest(), document.buffer.revision(), {}, model_.settings.lesson, model_.settings.step};
    if (subject.shader)
        for (const glsl::Parameter& parameter : subject.shader->parameters)
            if (parameter.isMovedIn(document.values))
                subject.values[parameter.name] = parameter.valueIn(document.values);
    return subject;
}

void Grader::start(const render::Request& request, const course::Exercise& exercise) {
    if (ticket_.isBusy())
        return;
    graded_ = present();
    results_.grading = true;
    results_.verdicts.clear();
    const auto verdicts = std::make_shared<std::vector<course::Verdict>>();
    const auto work = [=](render::Renderer& renderer, const render::TileBudget& budget) {
        *verdicts = course::grade(renderer, request, exercise, budget);
    };
    ticket_ = pool_.submit(jobs::Kind::Grading, work, [this, verdicts](const jobs::Outcome& outcome) {
        results_.grading = false;
        if (outcome.problem)
            model_.say(*outcome.problem, true);
        if (graded_ == present())
            results_.verdicts = *verdicts;
    });
}

void Grader::update() {
    if (graded_.shader && ticket_.isBusy() && graded_ != present())
        ticket_.cancel();
    if (results_.verdicts.empty() || graded_ == present())
        return;
    results_.verdicts.clear();
    model_.wakeAt(model_.now);
}

} // namespace studio
