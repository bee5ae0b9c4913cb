#pragma once

#include "text/line_changes.hpp"
#include "ui/model.hpp"

namespace ui {

// What an exercise adds to its step: the checks' verdicts, the hint, and what the solution would change.
class ExercisePanel {
public:
    void checkButton(Model& model, course::Place place);
    void helpButtons(Model& model, course::Place place, bool followsCheck);
    void draw(Model& model, course::Place place);

private:
    enum class Page : std::uint8_t { Verdicts, Hint, Solution };

    void solution(Model& model, course::Place place);

    Page page_ = Page::Verdicts;
    int revealingFrames_ = 0; // a scrollbar that appears wraps the text anew, so one is not enough
    std::vector<text::LineChange> changes_;
};

} // namespace ui
