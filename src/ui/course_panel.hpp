#pragma once

#include "ui/model.hpp"

namespace ui {

// The list of lessons, or one step of one.
class CoursePanel {
public:
    void draw(Model& model);
    // Goes on from where the reader was, or starts the first lesson.
    void resume(Model& model);

private:
    void contents(Model& model);
    void header(Model& model, const course::Lesson& lesson);
    void stepText(Model& model, const course::Lesson& lesson);
    void exercise(Model& model, const course::Exercise& exercise);
    void footer(Model& model, const course::Lesson& lesson);
    void enter(Model& model, const course::Lesson& lesson, int step);

    bool pausedForLab_ = false; // by a step, and not by the reader
    bool showHint_ = false;
    bool scrollToVerdicts_ = false;
};

} // namespace ui
