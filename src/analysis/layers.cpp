#include "analysis/layers.hpp"

#include "analysis/shares.hpp"

namespace analysis {

Layers separateLayers(render::Renderer& renderer, const render::Request& request, const std::string& octaves, int most,
                      double stride, const render::TileBudget& budget) {
    const double count = findParameter(request.shader->parameters, octaves)->valueIn(request.values).scalar();
    const image::Field whole = renderer.fieldPreview(request, stride, budget);
    image::Field previous(whole.size());
    Layers layers{.sum = residual(previous, whole), .count = static_cast<int>(std::clamp(std::ceil(count), 0.0, 1e9))};

    // Normalising weakens the earlier layers each time that one is added.
    const auto weaken = [&](const image::Field& next) {
        const auto factor = static_cast<float>(fitOf(previous, next).slope());
        for (image::Field& layer : layers.first)
            for (float& value : layer.pixels())
                value *= factor;
    };
    for (int octave = 1; octave <= std::min(layers.count, most); ++octave) {
        render::Request fewer = request;
        fewer.values[octaves] = glsl::Value::of(octave);
        image::Field field = octave == layers.count ? whole : renderer.fieldPreview(fewer, stride, budget);
        weaken(field);
        layers.first.push_back(residual(previous, field));
        previous = std::move(field);
    }
    weaken(whole);
    return layers;
}

} // namespace analysis
