#pragma once

#include "ui/exercise_panel.hpp"

namespace ui {

// The list of lessons, or one step of one.
class CoursePanel {
public:
    // Returns how much more height it took than it needs, which is below 0 where its text scrolls.
    float draw(Model& model);
    // Goes on from where the reader was, or starts the first lesson.
    void resume(Model& model);
    // Likewise in one lesson.
    void open(Model& model, const std::string& id);
    // For a presentation: to the steps before and after, on the current line, if a step is being read.
    void arrows(Model& model);

private:
    void contents(Model& model);
    void header(Model& model, course::Place place);
    void stepText(Model& model, course::Place place);
    void footer(Model& model, course::Place place);
    void goOn(Model& model, course::Place place);
    void enter(Model& model, course::Place place);

    bool pausedForLab_ = false; // by a step, and not by the reader
    bool wasReading_ = false;   // so that the list opens at that lesson
    ExercisePanel exercise_;
};

} // namespace ui
