#include "course/measures.hpp"

#include "analysis/shares.hpp"
#include "analysis/statistics.hpp"
#include "course/examiner.hpp"
#include "course/noise_measures.hpp"
#include "course/picture_measures.hpp"
#include "terrain/drainage.hpp"

namespace course {
namespace {

using analysis::statisticsOf;
using E = Examiner&;
using C = const Check&;

float level(const Check& check) {
    return static_cast<float>(check.level);
}

int cellPixels(const Check& check) {
    return static_cast<int>(std::lround(check.size.y * check.zoom / check.cells));
}

double aliasing(Examiner& examiner, const Check& check) {
    const image::Field& field = examiner.field(check);
    const double deviation = statisticsOf(field).std;
    return analysis::aliasShare(field.pixels(), examiner.supersampledField(check).pixels(), deviation * deviation);
}

constexpr auto table = std::to_array<Measure>({
    {"mean", [](E e, C c) { return statisticsOf(e.field(c)).mean; }},
    {"contrast", [](E e, C c) { return statisticsOf(e.field(c)).std; }},
    {"highest", [](E e, C c) { return statisticsOf(e.field(c)).max; }},
    {"clipped", [](E e, C c) { return clippedShare(e.field(c)); }, true},
    {"roughness", [](E e, C c) { return analysis::roughness(e.field(c)); }},
    {"fineness", [](E e, C c) { return fineness(e.field(c)); }},
    {"repetition", [](E e, C c) { return repetition(e.fieldAtCorners(c), cellPixels(c)); }, false, {"cells"}},
    {"stretch", [](E e, C c) { return stretch(e.field(c)); }},
    {"aliasing", [](E e, C c) { return aliasing(e, c); }, true},
    {"match", [](E e, C c) { return matchingShare(e.color(c), e.colorOfFormula(c)); }, true, {"formula"}},
    {"burnt", [](E e, C c) { return burntShare(e.color(c)); }, true},
    {"lattice",
     [](E e, C c) { return offLattice(e.fieldAtCorners(c), cellPixels(c), c.blend); },
     true,
     {"cells", "blend"}},
    {"crests", [](E e, C c) { return crestShare(e.field(c), level(c)); }, true, {"level"}},
    {"land_ridges", [](E e, C c) { return ridgeShare(e.field(c), level(c), true); }, true, {"level"}},
    {"sea_ridges", [](E e, C c) { return ridgeShare(e.field(c), level(c), false); }, true, {"level"}},
    {"cover", [](E e, C c) { return analysis::shareAbove(e.field(c), level(c)); }, true, {"level"}},
    {"border", [](E e, C c) { return borderShare(e.field(c), level(c)); }, true, {"level"}},
    {"mainland", [](E e, C c) { return largestLand(e.field(c), level(c)).share; }, true, {"level"}},
    {"coastline", [](E e, C c) { return largestLand(e.field(c), level(c)).coastline; }, false, {"level"}},
    {"blue_sea", [](E e, C c) { return blueSeaShare(e.field(c), e.color(c), level(c)); }, true, {"level"}},
    {"hues", [](E e, C c) -> double { return hueCount(e.field(c), e.color(c), level(c)); }, false, {"level"}},
    {"painted",
     [](E e, C c) { return paintedShare(e.field(c), e.color(c), level(c), c.hues); },
     true,
     {"level", "hues"}},
    {"ponded", [](E e, C c) { return terrain::pondedShare(e.field(c), std::nullopt); }, true},
    {"likeness", [](E e, C c) { return analysis::correlation(e.field(c), e.otherField(c)); }, false, {"other"}},
    {"contrast_ratio",
     [](E e, C c) { return statisticsOf(e.otherField(c)).std / statisticsOf(e.field(c)).std; },
     false,
     {"other"}},
    {"drift", [](E e, C c) { return drift(e.field(c), e.otherField(c)); }, false, {"other"}},
    {"push_bias", [](E e, C c) { return pushBetween(e.field(c), e.otherField(c)).bias; }, false, {"other"}},
    {"push_spread", [](E e, C c) { return pushBetween(e.field(c), e.otherField(c)).spread; }, false, {"other"}},
    {"lighting", [](E e, C c) { return lighting(e.field(c), e.color(c), c.angle); }, false, {"angle"}},
});

} // namespace

std::span<const Measure> measures() {
    return table;
}

} // namespace course
