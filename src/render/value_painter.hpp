#pragma once

#include "render/records.hpp"
#include "render/sketch_painter.hpp"

namespace render {

// Runs a request that watches variables, and reads back what they held.
class ValuePainter {
public:
    explicit ValuePainter(SketchPainter& sketches) : sketches_(sketches) {}

    ValuePicture preview(const Request& request, double stride, const TileBudget& budget);
    // The scale must be the same in every region, so one that is not given is found from the whole picture.
    image::Picture color(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget);
    image::Field field(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget);
    std::vector<Series> trace(const Request& request, glm::ivec2 pixel, int turns, const TileBudget& budget);

private:
    std::vector<Series> traceOnePass(const Request& request, glm::ivec2 pixel, int turns, const TileBudget& budget);
    // The `size` fragments from `skew` on.
    Records record(const Request& request, const Sampling& sampling, glm::ivec2 size, glm::ivec2 skew,
                   const TileBudget& budget);
    Records record(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget);
    Records recordAll(const Request& request, double stride, const TileBudget& budget);

    SketchPainter& sketches_;
    Texture bits_{Texture::Format::Bits};
};

} // namespace render
