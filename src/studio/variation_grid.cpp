#include "studio/variation_grid.hpp"

#include "sketch/variations.hpp"

namespace studio {

void VariationGrid::update(const render::Request& present) {
    ui::Variations& chosen = model_.choices.variations;
    chosen.open = !model_.hasSwitchedFrom(document_) && chosen.open;
    std::optional<DebouncedJob::Wish> wish;
    if (chosen.open && present.shader) {
        wish = {present, base::format("{} {}", chosen.round, chosen.strength)};
        wish->request.view.moment = {}; // they are stills
        wish->request.history = {};
    }
    if (wish && !wish_)
        opening_ = std::random_device()();
    // The old ones are variations of something else.
    if (wish.has_value() != wish_.has_value() || (wish && !wish->matches(*wish_, false))) {
        ++wishes_;
        results_.variations = {};
        job_.forget();
    }
    wish_ = wish;
    job_.follow(model_, wish,
                [=, this, serial = wishes_, seed = opening_ + chosen.round](render::Renderer& renderer,
                                                                            const render::TileBudget& budget) {
                    std::mt19937 random(seed);
                    for (const int place : {4, 0, 1, 2, 3, 5, 6, 7, 8}) {
                        render::Request request = present;
                        // One frame would show next to nothing of what the values do to buffers that remember.
                        const bool runs = present.shader->remembers();
                        if (runs) {
                            request = freshRunOf(present, 2);
                            request.view.framing = request.view.framing.resized(request.view.framing.size / 3 + 1);
                        }
                        request.baking = glsl::Baking::Switches;
                        if (place != 4)
                            request.values =
                                sketch::varied(request.shader->parameters, request.values, chosen.strength, random);
                        try {
                            const ui::Variation variation{request.values,
                                                          std::make_shared<const image::Picture>(
                                                              renderer.preview(request, runs ? 1 : 2, budget))};
                            mailbox_.post([=, this] {
                                if (serial == wishes_)
                                    results_.variations[place] = variation;
                            });
                        } catch (const render::SketchFailure&) {
                            continue; // a loop ran away with these values
                        }
                    }
                });
    if (job_.problem()) {
        model_.say(*job_.problem(), true);
        chosen.open = false;
    }
}

} // namespace studio
