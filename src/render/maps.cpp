#include "render/maps.hpp"

#include "terrain/shape_maps.hpp"

namespace render {

Request sourceOfMap(Request request) {
    if (const std::string& name = request.inspection.watches[0].name; std::ranges::contains(request.shader->maps, name))
        request.map = name;
    request.inspection = {};
    return request;
}

image::Field drawMap(SketchPainter& sketches, const Request& request, const Sampling& sampling, glm::ivec2 size,
                     const TileBudget& budget) {
    using enum glsl::DerivedMap;
    const auto derived = derivedMapOf(request);
    const base::Framing& framing = request.view.framing;
    if (!derived)
        return sketches.field(sourceOfMap(request), sampling, size, budget);
    if (!isOfWater(*derived)) {
        const auto shape = *derived == Slope       ? terrain::Shape::Slope
                           : *derived == Curvature ? terrain::Shape::Curvature
                                                   : terrain::Shape::Occlusion;
        const double rows = framing.resolution().y / sampling.stride;
        const int reach = reachOf(shape, rows);
        Sampling wider = sampling;
        wider.first -= reach;
        return mapOf(shape, sketches.field(sourceOfMap(request), wider, size + 2 * reach, budget), rows,
                     request.view.relief);
    }
    const terrain::Land& land = sketches.land().land();
    const image::Field& cells = *derived == Flow       ? land.flow
                                : *derived == Sediment ? land.sediment
                                                       : sketches.land().hollows();
    image::Field map(size);
    terrain::forEachRow(size, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::dvec2 pixel =
                (glm::dvec2(sampling.first + glm::ivec2(x, y)) + 0.5 + sampling.jitter) * sampling.stride;
            map.at(x, y) = valueAt(cells, land.grid, framing.coordinateOf(pixel) / framing.resolution());
        }
    });
    return map;
}

} // namespace render
