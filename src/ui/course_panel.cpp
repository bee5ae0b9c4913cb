#include "ui/course_panel.hpp"

#include "base/failure.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <climits>

namespace ui {
namespace {

using course::Lesson;

bool isDone(const Model& model, const Lesson& lesson, int step) {
    return model.settings.stepsDone.contains(lesson.keyOf(step));
}

const Lesson* presentLesson(const Model& model) {
    const auto found = std::ranges::find(model.course.lessons, model.settings.lesson, &Lesson::id);
    return found == model.course.lessons.end() ? nullptr : &*found;
}

int firstStepLeft(const Model& model, const Lesson& lesson) {
    for (int step = 0; step < std::ssize(lesson.steps); ++step)
        if (!isDone(model, lesson, step))
            return step;
    return 0;
}

void loadStep(Model& model, const Lesson& lesson, int index) {
    const course::Step& step = lesson.steps[index];
    const bool hasWork = step.exercise && model.workspace.findExercise(lesson.keyOf(index)) != nullptr;
    sketch::Document& document =
        step.exercise
            ? model.workspace.showExercise(lesson.keyOf(index), model.inLanguage(step.title), step.exercise->starter)
            : model.workspace.showScene(*sketch::findScene(step.scene));
    const bool wasOwn = document.hasUnsavedWork();
    const auto revision = document.buffer.revision();
    const glsl::Values ownValues = std::exchange(document.followsCourse, true) ? glsl::Values() : document.values;
    document.held = document.held && wasOwn;
    try {
        if (!hasWork)
            document.applyPreset(step.values);
    } catch (const base::UsageError&) {
        model.say(base::message("Your edits removed a control that this step sets. Revert code brings it back."));
    }
    if (wasOwn && document.buffer.revision() != revision)
        model.say(base::message("This step has its own formula. Ctrl+Z brings yours back."));
    else if (!ownValues.empty() && ownValues != document.values)
        model.say(base::message("This step has its own values. Ctrl+Z brings yours back."));
    document.view.framing.origin = {0, 0};
    document.view.framing.zoom = step.zoom;
    document.view.in3d = step.view == "3d";
    model.choices.tiled = step.view == "tiles";
    if (!step.lab.empty() || !step.line.empty() || step.exercise)
        model.showCode();
    model.choices.labOpen = !step.lab.empty();
    model.choices.lab.enlargedOctave = 0;
    model.choices.lab.reference = Lab::Reference::None;
    if (model.choices.labOpen)
        model.choices.lab.page = Lab::pageNamed(step.lab);
    model.onScreen.pointedControl = step.control;
    model.onScreen.pointedLine = step.line;
    model.commands.send(command::RevealLine());
    model.commands.send(command::RevealControl());
}

// One segment a step. Returns the one that was clicked.
std::optional<int> progressBar(Model& model, const Lesson& lesson, std::optional<int> present) {
    std::optional<int> clicked;
    const auto count = static_cast<float>(lesson.steps.size());
    const float width = std::max((ImGui::GetContentRegionAvail().x - px(3) * (count - 1)) / count, 1.0F);
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
        if (step > 0)
            ImGui::SameLine(0, px(3));
        const std::string id = "step/" + lesson.keyOf(step);
        if (ImGui::InvisibleButton(id.c_str(), {width, px(12)}))
            clicked = step;
        mark(model, id);
        const ImU32 ink = step == present               ? color::accent
                          : ImGui::IsItemHovered()      ? color::dim
                          : isDone(model, lesson, step) ? color::faded(color::good, 170)
                                                        : color::hovered;
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin() + px(0, 4),
                                                  ImGui::GetItemRectMax() - px(0, 4), ink, px(2));
        tooltip(model, model.inLanguage(lesson.steps[step].title));
    }
    return clicked;
}

// Text set off by a coloured bar.
void callout(const Model& model, std::string_view title, std::string_view text, ImU32 ink) {
    ImGui::Spacing();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Indent(px(12));
    ImGui::PushFont(model.fonts.strong, smallSize);
    paragraph(title, ink);
    ImGui::PopFont();
    markedText(model.fonts, text);
    ImGui::Unindent(px(12));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + px(3), ImGui::GetItemRectMax().y + px(2)}, ink,
                                              px(1));
    ImGui::Spacing();
}

} // namespace

void CoursePanel::resume(Model& model) {
    const Lesson* lesson = presentLesson(model);
    enter(model, lesson != nullptr ? *lesson : model.course.lessons.front(),
          lesson != nullptr ? model.settings.step : 0);
}

void CoursePanel::enter(Model& model, const Lesson& lesson, int step) {
    model.settings.lesson = lesson.id;
    model.settings.step = std::clamp<int>(step, 0, static_cast<int>(lesson.steps.size()) - 1);
    model.settings.courseOffered = model.choices.courseOpen = model.choices.readingStep = true;
    showHint_ = false;
    loadStep(model, lesson, model.settings.step);
    // The lab measures a still picture. A pause of the reader's own holds from step to step.
    const bool wouldPlay = model.choices.playing || pausedForLab_;
    pausedForLab_ = wouldPlay && model.choices.labOpen;
    model.choices.playing = wouldPlay && !model.choices.labOpen;
}

void CoursePanel::draw(Model& model) {
    pausedForLab_ = pausedForLab_ && !model.choices.playing;
    const Lesson* lesson = model.choices.readingStep ? presentLesson(model) : nullptr;
    // A teacher's lesson may have lost steps since the place in it was stored.
    if (lesson == nullptr || model.settings.step < 0 || model.settings.step >= std::ssize(lesson->steps)) {
        contents(model);
        return;
    }
    header(model, *lesson);
    ImGui::PushID(lesson->keyOf(model.settings.step).c_str());
    ImGui::BeginChild("step", {0, -ImGui::GetFrameHeightWithSpacing()});
    stepText(model, *lesson);
    ImGui::EndChild();
    ImGui::PopID();
    footer(model, *lesson);
}

void CoursePanel::contents(Model& model) {
    if (presentLesson(model) != nullptr &&
        button(model, "course/continue", model.tr("Continue where I was"), Look::Primary))
        resume(model);
    int number = 0;
    for (const Lesson& lesson : model.course.lessons) {
        ImGui::PushFont(model.fonts.strong, 0);
        const std::string title = base::format("{}   {}", ++number, model.inLanguage(lesson.title));
        const bool chosen = listRow(model, "lesson/" + lesson.id, title, &lesson == presentLesson(model));
        ImGui::PopFont();
        ImGui::Indent(px(8));
        ImGui::PushFont(nullptr, smallSize);
        paragraph(model.inLanguage(lesson.summary), color::dim);
        ImGui::PopFont();
        const auto step = progressBar(model, lesson, std::nullopt);
        ImGui::Unindent(px(8));
        if (chosen || step)
            enter(model, lesson, step.value_or(firstStepLeft(model, lesson)));
    }
    for (const base::Message& problem : model.course.problems)
        callout(model, model.tr("A lesson could not be read"), model.tr(problem), color::error);
}

void CoursePanel::header(Model& model, const Lesson& lesson) {
    const std::string title =
        base::format("{}  {}", &lesson - model.course.lessons.data() + 1, model.inLanguage(lesson.title));
    if (listRow(model, "course/contents", title, false, Icon::Left, color::dim))
        model.choices.readingStep = false;
    tooltip(model, model.tr("All lessons"));
    if (const auto step = progressBar(model, lesson, model.settings.step))
        enter(model, lesson, *step);
}

void CoursePanel::stepText(Model& model, const Lesson& lesson) {
    const course::Step& step = lesson.steps[model.settings.step];
    heading(model, model.inLanguage(step.title), headingSize);
    ImGui::Spacing();
    markedText(model.fonts, model.inLanguage(step.body));
    if (!model.inLanguage(step.task).empty())
        callout(model, model.tr("Try it"), model.inLanguage(step.task), color::accent);

    const bool showsStep = step.exercise ? model.document().exercise == lesson.keyOf(model.settings.step)
                                         : model.document().origin().key == step.scene;
    if (showsStep) {
        model.onScreen.pointedControl = step.control;
        model.onScreen.pointedLine = step.line;
    } else if (button(model, "course/reload", model.tr("Show this step's picture"))) {
        enter(model, lesson, model.settings.step);
    }
    // The work may have been done in another editor, so any file can be checked.
    if (!step.exercise || (!showsStep && model.document().origin().path.empty()))
        return;
    exercise(model, *step.exercise);
    if (!model.results.verdicts.empty() && std::ranges::all_of(model.results.verdicts, &course::Verdict::passed))
        model.settings.stepsDone.insert(lesson.keyOf(model.settings.step));
}

void CoursePanel::exercise(Model& model, const course::Exercise& exercise) {
    ImGui::BeginDisabled(model.results.grading);
    if (button(model, "course/check", model.results.grading ? model.tr("Checking…") : model.tr("Check"),
               Look::Primary)) {
        model.host.grade(exercise);
        scrollToVerdicts_ = true;
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button(model, "course/hint", model.tr("Hint"), showHint_ ? Look::Selected : Look::Normal))
        showHint_ = !showHint_;
    ImGui::SameLine();
    if (button(model, "course/solution", model.tr("Solution"))) {
        model.document().buffer.assign(exercise.solution);
        model.document().compileSoon();
        model.showCode();
        model.say(base::message("The editor now holds the solution. Ctrl+Z brings your own code back."));
    }
    if (showHint_)
        callout(model, model.tr("Hint"), model.inLanguage(exercise.hint), color::blue);

    for (const course::Verdict& verdict : model.results.verdicts) {
        drawIcon(verdict.passed ? Icon::Check : Icon::Close, ImGui::GetCursorScreenPos() + px(7, 8),
                 verdict.passed ? color::good : color::error);
        ImGui::Indent(px(20));
        markedText(model.fonts, model.inLanguage(verdict.message), verdict.passed ? color::dim : color::text);
        ImGui::Unindent(px(20));
    }
    if (!model.results.verdicts.empty() && std::ranges::all_of(model.results.verdicts, &course::Verdict::passed))
        paragraph(model.tr("Every check passes. Well done!"), color::good);
    if (!model.results.verdicts.empty() && std::exchange(scrollToVerdicts_, false)) {
        ImGui::SetScrollHereY(1);
        model.wakeAt(model.now);
    }
}

void CoursePanel::footer(Model& model, const Lesson& lesson) {
    const int step = model.settings.step;
    const auto index = &lesson - model.course.lessons.data();
    ImGui::BeginDisabled(step == 0 && index == 0);
    if (button(model, "course/back", model.tr("Back"), Look::Normal, Icon::Left))
        enter(model, step > 0 ? lesson : model.course.lessons[index - 1], step > 0 ? step - 1 : INT_MAX);
    ImGui::EndDisabled();
    ImGui::SameLine();
    label(base::format("{} / {}", step + 1, lesson.steps.size()), color::faint);

    const bool endsLesson = step + 1 == std::ssize(lesson.steps);
    const bool endsCourse = endsLesson && index + 1 == std::ssize(model.course.lessons);
    const char* next = endsCourse ? model.tr("Finish") : endsLesson ? model.tr("Next lesson") : model.tr("Next");
    const bool isExercise = lesson.steps[step].exercise.has_value();
    alignRight(buttonWidth(next));
    if (!button(model, "course/next", next, isExercise && !isDone(model, lesson, step) ? Look::Normal : Look::Primary))
        return;
    if (!isExercise)
        model.settings.stepsDone.insert(lesson.keyOf(step));
    if (endsCourse)
        model.choices.readingStep = false;
    else
        enter(model, endsLesson ? model.course.lessons[index + 1] : lesson, endsLesson ? 0 : step + 1);
}

} // namespace ui
