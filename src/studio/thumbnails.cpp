#include "studio/thumbnails.hpp"

namespace studio {

void Thumbnails::update() {
    constexpr double frameSeconds = 1.0 / 24;
    if (ticket_.isBusy() || model_.onScreen.thumbnailSize.x == 0)
        return;
    for (const sketch::Scene& scene : sketch::scenes()) {
        if (Entry& entry = entries_[scene.name]; entry.size != model_.onScreen.thumbnailSize) {
            draw(scene, entry);
            return;
        }
    }
    const sketch::Scene* hovered = sketch::findScene(model_.onScreen.hoveredScene);
    if (hovered == nullptr || !entries_[hovered->name].isAnimated)
        return;
    if (model_.now < drawnAt_ + frameSeconds) {
        model_.wakeAt(drawnAt_ + frameSeconds);
        return;
    }
    // Faster than life, or so small a picture would seem still.
    entries_[hovered->name].time += 3 * frameSeconds;
    draw(*hovered, entries_[hovered->name]);
}

void Thumbnails::draw(const sketch::Scene& scene, Entry& entry) {
    if (!shader_ || shader_->files[0].name != scene.name)
        shader_ = glsl::analyze({scene.name, std::string(scene.source)});
    entry.isAnimated = shader_->isAnimated();
    entry.size = model_.onScreen.thumbnailSize;
    drawnAt_ = model_.now;
    // The general program is the one that opening the scene needs, so this also fills the driver's cache for it.
    render::Request request(shader_);
    request.baking = glsl::Baking::Switches;
    request.view.framing.size = entry.size;
    request.view.moment.time = entry.time + (shader_->remembers() ? 3 : 0); // buffers start empty
    request.view.samples = 2;
    const auto picture = std::make_shared<image::Picture>();
    ticket_ = pool_.submit(
        jobs::Kind::Thumbnail,
        [request, picture](render::Renderer& renderer, const render::TileBudget& budget) {
            *picture = renderer.color(request, {}, budget);
        },
        [this, &scene, picture](const jobs::Outcome& outcome) {
            if (outcome.problem)
                model_.say(base::message("The picture of {} could not be drawn: {}", scene.name, *outcome.problem),
                           true);
            if (outcome.succeeded())
                results_.thumbnails[scene.name] = picture;
        });
}

} // namespace studio
