#pragma once

#include "course/lessons.hpp"
#include "render/renderer.hpp"

#include <list>

namespace course {

// The picture cannot be measured at all, for a reason the reader must deal with first.
struct Unmeasurable : base::Failure {
    using Failure::Failure;
};

// Draws the reader's sketch as a check asks. Checks that ask for the same field share it.
class Examiner {
public:
    Examiner(render::Renderer& renderer, const render::Request& readers, const render::TileBudget& budget)
        : renderer_(renderer), readers_(readers), budget_(budget) {}

    // These are finite and not flat, or else they throw Unmeasurable.
    const image::Field& field(const Check& check) { return draw(requestFor(check, check.shot), check.shot); }
    const image::Field& otherField(const Check& check) { return draw(requestFor(check, check.other), check.other); }
    // Its pixels lie on whole coordinates, and so on a lattice's points, instead of between them.
    const image::Field& fieldAtCorners(const Check& check);

    image::Field supersampledField(const Check& check);
    image::Picture color(const Check& check);
    image::Picture colorOfFormula(const Check& check);

private:
    [[nodiscard]] render::Request requestFor(const Check& check, const Shot& shot) const;
    const image::Field& draw(const render::Request& request, const Shot& shot);

    render::Renderer& renderer_;
    const render::Request& readers_;
    const render::TileBudget& budget_;
    std::list<std::pair<render::Request, image::Field>> drawn_;
};

} // namespace course
