#include "ui/exercise_panel.hpp"

#include "ui/actions.hpp"
#include "ui/prose.hpp"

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
    // A warning such as that of 1/2 is more likely the cause than anything that a figure suggests.
    if (const glsl::Diagnostics warnings = model.document().diagnostics();
        !sorted.empty() && !sorted[0].passed && sorted[0].isOfCheck && !warnings.empty())
        markedText(model.fonts,
                   model.tr(base::message("Look first at the warning under the code: {}", warnings[0].message)),
                   color::warning);
    for (const course::Verdict& verdict : sorted) {
        drawIcon(verdict.passed ? Icon::Check : Icon::Close, ImGui::GetCursorScreenPos() + px(7, 8),
                 verdict.passed ? color::good : color::error);
        ImGui::Indent(px(20));
        markedText(model.fonts, model.inLanguage(verdict.message), verdict.passed ? color::dim : color::text);
        ImGui::Unindent(px(20));
    }
}

// Says whose code a step that continues began with, and offers the other where that may be wanted.
void provenance(Model& model, course::Place place) {
    sketch::Document& document = model.document();
    if (!place.step().exercise->continues || document.exercise != place.key() || !document.origin().path.empty())
        return;
    const sketch::Document* earlier = model.stepSketches().workBefore(place);
    if (earlier == nullptr && !document.isEdited()) {
        paragraph(model.tr("You skipped the step before, so this one starts from the lesson's code."), color::dim);
    } else if (earlier != nullptr && document.originalHasChanged && document.isEdited()) {
        paragraph(model.tr("You have changed the step before since you began this one."), color::warning);
        if (button(model, "course/carry", model.tr("Start from that code")))
            action("revert").run(model);
    } else if (earlier != nullptr && !model.settings.stepsDone.contains(earlier->exercise) &&
               !model.settings.stepsDone.contains(place.key())) {
        paragraph(model.tr("Your code from the step before has not passed its check."), color::warning);
        if (button(model, "course/restart", model.tr("Start from the lesson's code")))
            replaceCode(model, model.stepSketches().worded(place, place.step().code));
    }
}

} // namespace

void ExercisePanel::checkButton(Model& model, course::Place place) {
    ImGui::BeginDisabled(!showsWork(model, place) || model.results.grading);
    const bool isDone = model.settings.stepsDone.contains(place.key());
    if (button(model, "course/check", model.tr("Check"), isDone ? Look::Normal : Look::Primary)) {
        model.host.grade(*place.step().exercise);
        page_ = Page::Verdicts;
        revealingFrames_ = 3;
    }
    ImGui::EndDisabled();
}

void ExercisePanel::helpButtons(Model& model, course::Place place, bool followsCheck) {
    const course::Exercise& exercise = *place.step().exercise;
    ImGui::BeginDisabled(!showsWork(model, place));
    const auto toggle = [&](const char* id, const char* name, Page page) {
        if (std::exchange(followsCheck, true))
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

    provenance(model, place);
    const float top = ImGui::GetCursorPosY();
    if (page_ == Page::Hint)
        callout(model.fonts, model.tr("Hint"), model.inLanguage(place.step().exercise->hint), color::blue);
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
    // Against the lesson's own code, since the reader's other names and numbers would bury the answer.
    const auto code = [&] { return model.stepSketches().worded(place, place.step().exercise->solution); };
    if (changes_.empty())
        changes_ = text::changesBetween(model.stepSketches().worded(place, place.step().code), code());
    paragraph(model.tr("One solution makes these changes to the lesson's code:"), color::dim);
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
    if (button(model, "course/use-solution", model.tr("Replace my code with it")))
        replaceCode(model, code());
}

} // namespace ui
