#include "ui/course_panel.hpp"

#include "ui/actions.hpp"
#include "ui/prose.hpp"

#include <utility>

namespace ui {
namespace {

using course::Lesson;
using course::Place;

bool isDone(const Model& model, const Lesson& lesson, int step) {
    return model.settings.stepsDone.contains(lesson.keyOf(step));
}

const Lesson* lessonCalled(const Model& model, std::string_view id) {
    const auto found = std::ranges::find(model.course.lessons, id, &Lesson::id);
    return found == model.course.lessons.end() ? nullptr : &*found;
}

// A teacher's lesson may have lost steps since the place in it was stored.
std::optional<Place> presentPlace(const Model& model) {
    return model.course.find(base::format("{}/{}", model.settings.lesson, model.settings.step));
}

std::optional<Place> placeBeingRead(const Model& model) {
    return model.choices.courseOpen && model.choices.readingStep ? presentPlace(model) : std::nullopt;
}

Place firstStepLeft(const Model& model, const Lesson& lesson) {
    for (int step = 0; step < std::ssize(lesson.steps); ++step)
        if (!isDone(model, lesson, step))
            return {&lesson, step};
    return {&lesson, 0};
}

// `by` is 1 or -1.
std::optional<Place> neighbour(const Model& model, Place place, int by) {
    if (const int index = place.index + by; index >= 0 && index < std::ssize(place.lesson->steps))
        return Place{place.lesson, index};
    const auto lesson = place.lesson - model.course.lessons.data() + by;
    if (lesson < 0 || lesson == std::ssize(model.course.lessons))
        return std::nullopt;
    const Lesson& other = model.course.lessons[lesson];
    return Place{&other, by > 0 ? 0 : static_cast<int>(other.steps.size()) - 1};
}

void loadStep(Model& model, Place place) {
    const course::Step& step = place.step();
    sketch::Document& document = model.stepSketches().show(place);
    document.held = document.held && !document.isBuiltIn();
    model.choices.tiled = step.view == "tiles";
    if (!step.lab.empty())
        model.showLab();
    else if (!model.choices.presenting && (!step.line.empty() || step.exercise))
        model.showCode();
    model.choices.labOpen = !step.lab.empty();
    model.choices.lab.enlargedOctave = 0;
    model.choices.lab.reference = Lab::Reference::None;
    if (model.choices.labOpen)
        model.choices.lab.page = Lab::pageNamed(step.lab);
    if (const auto watch = course::watchOf(step, document.buffer.text()))
        model.commands.send(command::Inspect{*watch, step.turn});
    model.onScreen.pointedControl = step.control;
    model.onScreen.pointedLine = step.line;
    model.commands.send(command::RevealLine());
    model.commands.send(command::RevealControl());
    if (step.exercise && document.buffer.text().empty())
        model.commands.send(command::FocusEditor());
}

void forget(Model& model, const base::Path& file) {
    std::erase(model.settings.lessonFiles, file);
    std::erase_if(model.course.lessons, [&](const Lesson& lesson) { return lesson.file == file; });
}

// Text that happens to end at a paragraph looks whole, and a thin scrollbar is easily missed.
void moreBelow(Model& model) {
    if (ImGui::GetScrollMaxY() - ImGui::GetScrollY() < px(12))
        return;
    const ImVec2 end =
        ImGui::GetWindowPos() + ImGui::GetWindowSize() - ImVec2(ImGui::GetStyle().ScrollbarSize + px(2), 0);
    const char* text = model.tr("More");
    const ImVec2 size(buttonWidth(text, Icon::Down), ImGui::GetFrameHeight());
    ImGui::SetCursorScreenPos(end - size);
    ImGui::GetWindowDrawList()->AddRectFilled(end - size, end, color::background, px(4));
    if (button(model, "course/more", text, Look::Selected, Icon::Down))
        ImGui::SetScrollY(ImGui::GetScrollY() + 0.75F * ImGui::GetWindowHeight());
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

} // namespace

void CoursePanel::resume(Model& model) {
    open(model,
         lessonCalled(model, model.settings.lesson) != nullptr ? model.settings.lesson : model.course.lessons[0].id);
}

void CoursePanel::open(Model& model, const std::string& id) {
    const auto place = presentPlace(model);
    model.settings.guideFolded = model.choices.pictureOnly = false;
    enter(model, place && place->lesson->id == id ? *place : firstStepLeft(model, *lessonCalled(model, id)));
}

void CoursePanel::enter(Model& model, Place place) {
    model.settings.lesson = place.lesson->id;
    model.settings.step = place.index;
    model.settings.courseOffered = model.choices.courseOpen = model.choices.readingStep = true;
    exercise_ = {};
    loadStep(model, place);
    // The lab measures a still picture. A pause of the reader's own holds from step to step.
    const bool wouldPlay = model.choices.playing || pausedForLab_;
    pausedForLab_ = wouldPlay && model.choices.labOpen;
    model.choices.playing = wouldPlay && !model.choices.labOpen;
}

float CoursePanel::draw(Model& model) {
    pausedForLab_ = pausedForLab_ && !model.choices.playing;
    const auto place = placeBeingRead(model);
    if (!place) {
        contents(model);
        return 0;
    }
    wasReading_ = true;
    const bool isShort = ImGui::GetContentRegionAvail().y < px(220);
    // Check stays in sight however long the text is, and so do Hint and Solution where there is room.
    const bool isExercise = place->step().exercise.has_value();
    const bool helpsInFooter = isExercise && (!isShort || steadyWidth() > px(440));
    const bool hasTwoRows = helpsInFooter && steadyWidth() <= px(440);
    if (!isShort)
        header(model, *place);
    ImGui::PushID(place->key().c_str());
    ImGui::BeginChild("step", {0, -ImGui::GetFrameHeightWithSpacing() * (hasTwoRows ? 2.0F : 1.0F)});
    if (isShort)
        header(model, *place);
    stepText(model, *place);
    if (isExercise && !helpsInFooter)
        exercise_.helpButtons(model, *place, false);
    if (isExercise)
        exercise_.draw(model, *place);
    const float spare = ImGui::GetWindowHeight() - ImGui::GetCursorPosY();
    moreBelow(model);
    ImGui::EndChild();
    ImGui::PopID();
    if (isExercise)
        exercise_.checkButton(model, *place);
    if (helpsInFooter)
        exercise_.helpButtons(model, *place, true);
    if (isExercise && !hasTwoRows)
        ImGui::SameLine(0, px(helpsInFooter ? 24 : 6));
    footer(model, *place);
    return spare;
}

void CoursePanel::contents(Model& model) {
    const Lesson* present = lessonCalled(model, model.settings.lesson);
    if (present != nullptr && button(model, "course/continue", model.tr("Continue where I was"), Look::Primary))
        resume(model);
    int number = 0;
    std::optional<base::Path> dismissed;
    for (const Lesson& lesson : model.course.lessons) {
        const bool wasOpened = std::ranges::contains(model.settings.lessonFiles, lesson.file);
        ImGui::PushFont(model.fonts.strong, 0);
        const std::string title = fitted(base::format("{}   {}", ++number, model.inLanguage(lesson.title)),
                                         ImGui::GetContentRegionAvail().x - px(wasOpened ? 36 : 8));
        ImGui::SetNextItemAllowOverlap();
        const bool chosen = listRow(model, "lesson/" + lesson.id, title, &lesson == present);
        ImGui::PopFont();
        if (wasOpened) {
            ImGui::SameLine();
            ImGui::SetCursorScreenPos(ImGui::GetItemRectMax() - ImVec2(1, 1) * ImGui::GetFrameHeight());
            if (iconButton(model, base::format("lesson/{}/forget", number), Icon::Close,
                           model.tr("Take it off this list. Its file and your work stay.")))
                dismissed = lesson.file;
        }
        ImGui::Indent(px(8));
        ImGui::PushFont(nullptr, smallSize);
        paragraph(model.inLanguage(lesson.summary), color::dim);
        ImGui::PopFont();
        const auto step = progressBar(model, lesson, std::nullopt);
        ImGui::Unindent(px(8));
        if (&lesson == present && std::exchange(wasReading_, false))
            ImGui::SetScrollHereY();
        if (chosen || step)
            enter(model, step ? Place{&lesson, *step} : firstStepLeft(model, lesson));
    }
    if (dismissed)
        forget(model, *dismissed);
    for (const base::Message& problem : model.course.problems)
        callout(model.fonts, model.tr("A lesson could not be read"), model.tr(problem), color::error);
    if (!model.course.lessons.empty())
        actionButton(model, "open-lesson", model.tr("Open a lesson…"), Look::Quiet, Icon::Folder);
}

void CoursePanel::header(Model& model, Place place) {
    const std::string title =
        base::format("{}  {}", place.lesson - model.course.lessons.data() + 1, model.inLanguage(place.lesson->title));
    if (listRow(model, "course/contents", title, false, Icon::Left, color::dim))
        model.choices.readingStep = false;
    tooltip(model, model.tr("All lessons"));
    if (const auto step = progressBar(model, *place.lesson, place.index))
        enter(model, {place.lesson, *step});
}

void CoursePanel::stepText(Model& model, Place place) {
    const course::Step& step = place.step();
    heading(model, model.inLanguage(step.title), headingSize);
    ImGui::Spacing();
    markedText(model.fonts, model.inLanguage(step.body));
    if (!model.inLanguage(step.task).empty())
        callout(model.fonts, model.tr("Try it"), model.inLanguage(step.task), color::accent);
    if (model.document().exercise == place.key()) {
        model.onScreen.pointedControl = step.control;
        model.onScreen.pointedLine = step.line;
    } else if (button(model, "course/reload", model.tr("Show this step's picture"))) {
        enter(model, place);
    }
}

void CoursePanel::goOn(Model& model, Place place) {
    if (!place.step().exercise)
        model.settings.stepsDone.insert(place.key());
    if (const auto next = neighbour(model, place, 1))
        enter(model, *next);
    else
        model.choices.readingStep = false;
}

void CoursePanel::footer(Model& model, Place place) {
    const bool endsLesson = place.index + 1 == std::ssize(place.lesson->steps);
    const char* next = !neighbour(model, place, 1) ? model.tr("Finish")
                       : endsLesson                ? model.tr("Next lesson")
                                                   : model.tr("Next");
    const auto before = neighbour(model, place, -1);
    ImGui::BeginDisabled(!before);
    const bool hasRoom =
        buttonWidth(model.tr("Back"), Icon::Left) + buttonWidth(next) + px(6) < ImGui::GetContentRegionAvail().x;
    if (button(model, "course/back", hasRoom ? model.tr("Back") : "", Look::Normal, Icon::Left) && before)
        enter(model, *before);
    ImGui::EndDisabled();
    if (const std::string count = base::format("{} / {}", place.index + 1, place.lesson->steps.size());
        fitsBeside(widthOf(count) + buttonWidth(next) + px(14))) {
        ImGui::SameLine();
        label(count, color::faint);
    }
    alignRight(buttonWidth(next));
    const bool isDue = !place.step().exercise || isDone(model, *place.lesson, place.index);
    if (button(model, "course/next", next, isDue ? Look::Primary : Look::Normal))
        goOn(model, place);
}

void CoursePanel::arrows(Model& model) {
    const auto place = placeBeingRead(model);
    if (!place)
        return;
    if (const auto before = neighbour(model, *place, -1);
        iconButton(model, "course/back", Icon::Left, model.tr("Back")) && before)
        enter(model, *before);
    ImGui::SameLine(0, 0);
    if (iconButton(model, "course/next", Icon::Right, model.tr("Next")))
        goOn(model, *place);
    ImGui::SameLine();
}

} // namespace ui
