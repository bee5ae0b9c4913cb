#include "course/step_sketches.hpp"

namespace course {

const sketch::Document* StepSketches::workBefore(Place place) const {
    while (place.step().exercise && place.step().exercise->continues) {
        const auto before = course.exerciseBefore(place);
        if (!before)
            break;
        if (const sketch::Document* work = workspace.findExercise(before->key()); work != nullptr && !work->isBuiltIn())
            return work;
        // One that was skipped leaves a gap, which the lesson's code fills. One that passed unedited leaves none.
        if (!done.contains(before->key()))
            break;
        place = *before;
    }
    return nullptr;
}

std::string StepSketches::worded(Place place, std::string_view code) const {
    return place.lesson->file.empty() || !place.step().scene.empty() ? tr.comments(code) : std::string(code);
}

sketch::Document& StepSketches::show(Place place) const {
    const Step& step = place.step();
    const sketch::Document* earlier = workBefore(place);
    const bool isNew = workspace.findExercise(place.key()) == nullptr;
    sketch::Document& document =
        workspace.showExercise(place.key(), step.title.in(tr.language()),
                               earlier != nullptr ? earlier->buffer.text() : worded(place, step.code));
    if (isNew) {
        document.values = earlier != nullptr ? earlier->values : glsl::Values();
        document.view.framing.zoom = step.zoom;
        document.view.in3d = step.view == "3d";
        if (step.view == "tiles")
            document.view.framing.size = {1024, 1024}; // square, as textures are, and so larger in the pane
    }
    if (isNew && earlier == nullptr && !step.values.empty()) {
        document.compile();
        sketch::assignValues(*document.latest(), step.values, document.values);
    }
    for (const auto& other : sketch::Workspace::Documents(workspace.documents()))
        if (other.get() != &document && !other->exercise.empty() && other->isBuiltIn() &&
            !other->buffer.hasEditsInHistory())
            workspace.close(*other);
    return document;
}

void StepSketches::followMovedSteps() const {
    std::vector<std::pair<std::string, bool>> moved; // the new key, and whether it was done
    for (const auto& document : workspace.documents()) {
        const std::string id = document->exercise.substr(0, document->exercise.rfind('/'));
        const auto lesson = std::ranges::find(course.lessons, id, &Lesson::id);
        if (lesson == course.lessons.end() || lesson->file.empty())
            continue;
        const auto isNamesake = [&](const Step& step) {
            return step.title.en == document->origin().name || step.title.zh == document->origin().name;
        };
        const auto place = course.find(document->exercise);
        if ((place && isNamesake(place->step())) || std::ranges::count_if(lesson->steps, isNamesake) != 1)
            continue;
        const bool wasDone = done.erase(document->exercise) > 0;
        document->exercise =
            lesson->keyOf(static_cast<int>(std::ranges::find_if(lesson->steps, isNamesake) - lesson->steps.begin()));
        moved.emplace_back(document->exercise, wasDone);
    }
    for (const auto& [key, wasDone] : moved)
        if (wasDone)
            done.insert(key);
}

bool StepSketches::isWorthListing(const sketch::Document& document) const {
    if (document.exercise.empty() || !document.origin().path.empty())
        return true;
    const auto place = course.find(document.exercise);
    if (document.isBuiltIn() || !place)
        return !document.isBuiltIn();
    const auto carriesItOn = [&](const auto& other) {
        const auto later = other->isBuiltIn() ? std::nullopt : course.find(other->exercise);
        return later && workBefore(*later) == &document;
    };
    return place->step().exercise && std::ranges::none_of(workspace.documents(), carriesItOn);
}

} // namespace course
