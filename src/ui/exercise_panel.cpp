#include "ui/exercise_panel.hpp"

#include "ui/prose.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

// The work may have been done in another editor, so any file will do.
bool showsWork(const Model& model, course::Place place) {
    return model.document().exercise == place.key() || !model.document().origin().path.empty();
}

void replaceCode(Model& model, const std::string& code) {
    model.document().buffer.assign(code);
    model.document().compileSoon();
    model.showCode();
    model.say(base::message("Ctrl+Z brings your own code back."));
}

void verdicts(Model& model) {
    std::vector<course::Verdict> sorted = model.results.verdicts;
    std::ranges::stable_partition(sorted, std::not_fn(&course::Verdict::passed));
    if (!sorted.empty() && sorted[0].passed)
        paragraph(model.tr("Every check passes. Well done!"), color::good);
    for (const course::Verdict& verdict : sorted) {
        drawIcon(verdict.passed ? Icon::Check : Icon::Close, ImGui::GetCursorScreenPos() + px(7, 8),
                 verdict.passed ? color::good : color::error);
        ImGui::Indent(px(20));
        markedText(model.fonts, model.inLanguage(verdict.message), verdict.passed ? color::dim : color::text);
        ImGui::Unindent(px(20));
    }
}

void hint(Model& model, course::Place place) {
    callout(model.fonts, model.tr("Hint"), model.inLanguage(place.step().exercise->hint), color::blue);
    if (model.document().exercise != place.key() || model.stepSketches().workBefore(place) == nullptr)
        return;
    paragraph(model.tr("This step began with your code from the one before. If that has gone wrong:"), color::dim);
    if (button(model, "course/restart", model.tr("Start from the lesson's code")))
        replaceCode(model, model.stepSketches().worded(place, place.step().code));
}

} // namespace

void ExercisePanel::buttons(Model& model, course::Place place) {
    const course::Exercise& exercise = *place.step().exercise;
    ImGui::BeginDisabled(!showsWork(model, place));
    ImGui::BeginDisabled(model.results.grading);
    const bool isDone = model.settings.stepsDone.contains(place.key());
    if (button(model, "course/check", model.tr("Check"), isDone ? Look::Normal : Look::Primary)) {
        model.host.grade(exercise);
        page_ = Page::Verdicts;
        revealingFrames_ = 3;
    }
    ImGui::EndDisabled();
    const auto toggle = [&](const char* id, const char* name, Page page) {
        ImGui::SameLine();
        if (!button(model, id, name, page_ == page ? Look::Selected : Look::Normal))
            return;
        page_ = page_ == page ? Page::Verdicts : page;
        revealingFrames_ = page_ == page ? 3 : 0;
    };
    if (!exercise.hint.en.empty())
        toggle("course/hint", model.tr("Hint"), Page::Hint);
    if (!exercise.solution.empty())
        toggle("course/solution", model.tr("Solution"), Page::Solution);
    ImGui::EndDisabled();
}

void ExercisePanel::draw(Model& model, course::Place place) {
    if (!showsWork(model, place))
        return;
    const std::vector<course::Verdict>& found = model.results.verdicts;
    if (!found.empty() && std::ranges::all_of(found, &course::Verdict::passed))
        model.settings.stepsDone.insert(place.key());

    const float top = ImGui::GetCursorPosY();
    if (page_ == Page::Hint)
        hint(model, place);
    else if (page_ == Page::Solution)
        solution(model, place);
    else if (model.results.grading)
        paragraph(model.tr("Checking…"), color::dim);
    else
        verdicts(model);
    if ((page_ != Page::Verdicts || !model.results.grading) && revealingFrames_ > 0) {
        --revealingFrames_;
        // As much of it as fits, from its top.
        ImGui::SetScrollY(
            std::min(top, std::max(ImGui::GetScrollY(), ImGui::GetCursorPosY() - ImGui::GetWindowHeight())));
        model.wakeAt(model.now);
    }
}

void ExercisePanel::solution(Model& model, course::Place place) {
    using Kind = text::LineChange::Kind;
    constexpr std::size_t mostShown = 200;
    const std::pair texts(model.document().buffer.text(),
                          model.stepSketches().worded(place, place.step().exercise->solution));
    if (std::exchange(changesBetween_, texts) != texts)
        changes_ = text::changesBetween(texts.first, texts.second);
    paragraph(changes_.empty() ? model.tr("Your code is the same as the solution.")
                               : model.tr("One solution makes these changes to your code:"),
              color::dim);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
    for (const auto& [kind, line] : std::span(changes_).first(std::min(changes_.size(), mostShown))) {
        if (kind == Kind::Gap)
            ImGui::Dummy(px(0, 7));
        else
            listing(model.fonts, (kind == Kind::Added ? "+ " : "- ") + line,
                    color::faded(kind == Kind::Added ? color::good : color::error, 36));
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    if (!changes_.empty() && button(model, "course/use-solution", model.tr("Use the solution")))
        replaceCode(model, texts.second);
}

} // namespace ui
