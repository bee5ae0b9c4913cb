#pragma once

#include "render/renderer.hpp"
#include "render/texture.hpp"

namespace render {

class SketchPainter;
class TerrainPainter;
class ValuePainter;
struct Sampling;

// Draws in this process. It belongs to the context that is current when it is made.
class GlRenderer final : public Renderer {
public:
    GlRenderer();
    ~GlRenderer() override;

    Answer perform(const Order& order, const TileBudget& budget) override;

private:
    image::Picture drawPreview(const Request& request, double stride, const TileBudget& budget);
    image::Field drawFieldPreview(const Request& request, double stride, const TileBudget& budget);
    image::Picture drawColor(const Request& request, Region region, const TileBudget& budget);
    image::Field drawField(const Request& request, Region region, const TileBudget& budget);
    void paint(const Request& request, const Sampling& sampling, const Texture& target, glm::ivec2 size,
               const TileBudget& budget);
    void readColor(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget,
                   image::Picture& into);
    image::Field readField(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget);

    std::unique_ptr<SketchPainter> sketches_;
    std::unique_ptr<ValuePainter> values_;
    std::unique_ptr<TerrainPainter> terrain_;
    Texture preview_;
    Texture colorScratch_;
};

} // namespace render
