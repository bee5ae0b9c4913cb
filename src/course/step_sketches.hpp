#pragma once

#include "course/lessons.hpp"
#include "i18n/translator.hpp"
#include "sketch/workspace.hpp"

#include <set>

namespace course {

// Each step has a document of its own, so no step touches another's work, or a scene.
struct StepSketches {
    sketch::Workspace& workspace;
    const Course& course;
    std::set<std::string>& done; // the keys of the steps that the reader has finished
    const i18n::Translator& tr;

    // Makes it the current one, and closes those of other steps that were only looked at.
    sketch::Document& show(Place place) const; // NOLINT(modernize-use-nodiscard): showing it is the point
    // The reader's document that this step starts from, if it does not start from the lesson's code.
    [[nodiscard]] const sketch::Document* workBefore(Place place) const;
    // fbmlab's own code gets its comments in the reader's language.
    [[nodiscard]] std::string worded(Place place, std::string_view code) const;
    // A teacher may add or move steps. Work then goes with the step that has its title.
    void followMovedSteps() const;
    // Whether the list of open sketches should offer it. Any step's is also found through its step.
    [[nodiscard]] bool isWorthListing(const sketch::Document& document) const;
};

} // namespace course
