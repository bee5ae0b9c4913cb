#include "render/value_painter.hpp"

#include "glsl/maps.hpp"
#include "glsl/passes.hpp"
#include "render/maps.hpp"

#include <bit>
#include <glm/common.hpp>

namespace render {

Records ValuePainter::record(const Request& request, const Sampling& sampling, glm::ivec2 size, glm::ivec2 skew,
                             const TileBudget& budget) {
    if (isOfMap(*request.shader, request.inspection.watches[0])) {
        Sampling own = sampling;
        own.first += skew;
        Records records{{}, decltype(Records::bits)(size), decltype(Records::times)(size, 1)};
        std::ranges::transform(
            drawMap(sketches_, request, own, size, budget).pixels(), records.bits.pixels().begin(),
            [](float value) { return std::array<std::uint32_t, 4>{std::bit_cast<std::uint32_t>(value)}; });
        return records;
    }
    bits_.resize(glm::max(bits_.size(), size + skew));
    sketches_.paint(request, glsl::Output::Color, sampling, bits_, size + skew, budget);
    Records records{sketches_.watchedTypes(request).front(), decltype(Records::bits)(size),
                    decltype(Records::times)(size)};
    glReadBuffer(GL_COLOR_ATTACHMENT2);
    glReadPixels(skew.x, skew.y, size.x, size.y, GL_RED_INTEGER, GL_UNSIGNED_INT, records.times.pixels().data());
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    glReadPixels(skew.x, skew.y, size.x, size.y, GL_RGBA_INTEGER, GL_UNSIGNED_INT, records.bits.pixels().data());
    return records;
}

Records ValuePainter::record(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget) {
    const glm::ivec2 skew = skewOf(region.first, request.view.framing);
    return record(request, {region.first - skew, jitter}, region.size, skew, budget);
}

Records ValuePainter::recordAll(const Request& request, double stride, const TileBudget& budget) {
    return record(request, {.stride = stride}, glm::ceil(glm::dvec2(request.view.framing.size) / stride), {0, 0},
                  budget);
}

ValuePicture ValuePainter::preview(const Request& request, double stride, const TileBudget& budget) {
    const Inspection& inspection = request.inspection;
    // Turns share the last one's scale where they can, so that they can be compared.
    std::optional<Scale> settled;
    if (inspection.turn > 0 && !inspection.scale) {
        Request last = request;
        last.inspection.turn = 0;
        settled =
            scaleFor(survey(recordAll(last, std::max(strideWithin(request, 4096), stride), budget), last.inspection));
    }
    const Records records = recordAll(request, stride, budget);
    Legend legend = survey(records, inspection);
    legend.scale = inspection.scale.value_or(scaleFor(legend, settled));
    return {pictureOf(records, inspection, legend.scale), legend};
}

image::Picture ValuePainter::color(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget) {
    const Scale scale = request.inspection.scale ? *request.inspection.scale
                                                 : preview(request, strideWithin(request), budget).legend.scale;
    return pictureOf(record(request, region, jitter, budget), request.inspection, scale, region.first);
}

image::Field ValuePainter::field(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget) {
    return fieldOf(record(request, region, jitter, budget), request.inspection);
}

std::vector<Series> ValuePainter::trace(const Request& request, glm::ivec2 pixel, int turns, const TileBudget& budget) {
    const std::vector<glsl::Watch>& watches = request.inspection.watches;
    if (isOfMap(*request.shader, watches[0])) {
        const Numbers value{field(request, {pixel, {1, 1}}, {0, 0}, budget).at(0, 0)};
        return {{{}, 1, {value}, value}};
    }
    std::map<std::size_t, std::vector<std::size_t>> byPass;
    for (std::size_t i = 0; i < watches.size(); ++i)
        byPass[passOf(*request.shader, watches[i])].push_back(i);
    std::vector<Series> all(watches.size());
    for (const auto& [pass, places] : byPass) {
        Request part = request;
        part.inspection.watches.clear();
        for (const std::size_t place : places)
            part.inspection.watches.push_back(watches[place]);
        auto place = places.begin();
        for (Series& series : traceOnePass(part, pixel, turns, budget))
            all[*place++] = std::move(series);
    }
    return all;
}

std::vector<Series> ValuePainter::traceOnePass(const Request& request, glm::ivec2 pixel, int turns,
                                               const TileBudget& budget) {
    constexpr int blocksAcross = 128; // as in shaders/host/watch.glsl
    const int each = turns + 1;       // the last comes first
    const int count = static_cast<int>(request.inspection.watches.size()) * each;
    const glm::ivec2 skew = skewOf(pixel, request.view.framing);
    const glm::ivec2 blocks(std::min(count, blocksAcross), (count + blocksAcross - 1) / blocksAcross);
    const Records records = record(request, {.first = pixel - skew, .recordsEach = each}, 2 * blocks, {0, 0}, budget);

    std::vector<Series> all;
    for (const glsl::Type type : sketches_.watchedTypes(request)) {
        Series series{type};
        for (int turn = 0; turn <= std::min(turns, series.count); ++turn) {
            const int index = static_cast<int>(all.size()) * each + turn;
            const glm::ivec2 at = 2 * glm::ivec2(index % blocksAcross, index / blocksAcross) + skew;
            series.count = static_cast<int>(records.times.at(at.x, at.y));
            std::ranges::transform(records.bits.at(at.x, at.y),
                                   (turn == 0 ? series.last : series.first.emplace_back()).begin(),
                                   [&](std::uint32_t bits) { return numberFrom(bits, type.scalar); });
        }
        all.push_back(std::move(series));
    }
    return all;
}

} // namespace render
