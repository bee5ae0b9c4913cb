#include "analysis/measuring.hpp"

#include "analysis/advice.hpp"
#include "analysis/pictures.hpp"
#include "analysis/shares.hpp"
#include "analysis/theory.hpp"
#include "terrain/drainage.hpp"

#include "analysis/visibility.hpp"

#include <glm/common.hpp>

namespace analysis {
namespace {

using Stage = Report::Stage;

constexpr int mostOctaves = 32;
constexpr int referenceSamples = 4;
constexpr int aliasPixels = 256 * 256;
constexpr int aliasBands = 8;
constexpr int timingRounds = 3;
constexpr double cheapRoundMs = 150;

// The rows to supersample: all of a small region, and of a larger one a band from each eighth. The bands slide from
// the bottom of their eighth to its top, so that they do not all meet the noise's lattice in the same way.
std::vector<render::Region> aliasSample(const render::Region& region) {
    const int height = std::max(aliasPixels / aliasBands / region.size.x, 2);
    if (height * aliasBands >= region.size.y)
        return {region};
    std::vector<render::Region> bands;
    for (int i = 0; i < aliasBands; ++i)
        bands.push_back(
            {region.first + glm::ivec2(0, (region.size.y - height) * i / (aliasBands - 1)), {region.size.x, height}});
    return bands;
}

render::Region middleOf(glm::ivec2 picture, glm::ivec2 largest) {
    const glm::ivec2 size = glm::clamp(largest, glm::ivec2(1), picture);
    return {(picture - size) / 2, size};
}

class Measurement {
public:
    Measurement(render::Renderer& renderer, render::Request request, const glsl::Roles& roles,
                const MeasureOptions& options, const render::TileBudget& budget)
        : renderer_(renderer), request_(std::move(request)), roles_(roles), options_(options), budget_(budget) {
        request_.baking = glsl::Baking::Switches; // every count is then the same program
        request_.view.keepAlpha = false;
        if (options.octaves)
            request_.history = {}; // a count must act on every frame, and not only on the last
        report_.pictureSize = request_.view.framing.size;
        region_ = middleOf(report_.pictureSize, options.largestRegion);
        report_.first = region_.first;
        if (const auto count = valueOf(roles_.octaves))
            report_.count = static_cast<int>(std::clamp(std::ceil(*count), 0.0, 1e9));
        if (const auto cell = cellPixels(1))
            report_.nyquistOctaves = nyquistOctaves(*cell, *valueOf(roles_.lacunarity));
    }

    Report run() {
        measureField();
        announce(Stage::Statistics);
        measureSpectrum();
        if (!options_.octaves)
            return finishAt(Stage::Spectrum);
        announce(Stage::Spectrum);
        request_ = beforeErosion(request_); // rivers take another course with each count, which is no octave's doing
        measureOctaves();
        if (!options_.aliasing)
            return finishAt(Stage::Octaves);
        announce(Stage::Octaves);
        measureAliasing();
        retimeDisturbed(); // by now, the compile that an edit or a new count began is over
        report_.advice = advise(report_);
        return finishAt(Stage::Complete);
    }

private:
    void announce(Stage stage) {
        report_.stage = stage;
        if (options_.onProgress)
            options_.onProgress(report_);
        budget_.check();
    }

    Report finishAt(Stage stage) {
        report_.stage = stage;
        return std::move(report_);
    }

    [[nodiscard]] const glsl::Parameter* parameter(const std::string& name) const {
        return glsl::findParameter(request_.shader->parameters, name);
    }

    [[nodiscard]] std::optional<double> valueOf(const std::string& name) const {
        const glsl::Parameter* found = parameter(name);
        return found != nullptr ? std::optional(found->valueIn(request_.values).scalar()) : std::nullopt;
    }

    [[nodiscard]] double pictureHeight() const { return request_.view.framing.resolution().y; }

    [[nodiscard]] std::optional<double> cellPixels(int octave) const {
        const double scale = std::abs(valueOf(roles_.scale).value_or(0));
        const double lacunarity = valueOf(roles_.lacunarity).value_or(0);
        if (scale == 0 || lacunarity <= 1)
            return std::nullopt;
        return pictureHeight() * request_.view.framing.zoom / scale / std::pow(lacunarity, octave - 1);
    }

    // The present count is kept as it is, since it may have a fraction.
    [[nodiscard]] render::Request withCount(int count) const {
        render::Request request = request_;
        if (count != report_.count)
            request.values[roles_.octaves] = glsl::Value::of(count);
        return request;
    }

    // Draws a row's field and keeps its shortest time.
    image::Field drawTimed(Octave& row) {
        const render::Request request = withCount(row.octave);
        // A count past its slider's end is another program, whose compile must not be timed.
        const double began = budget_.secondsDrawn;
        renderer_.field(request, {region_.first, {2, 2}}, budget_);
        const double before = budget_.secondsDrawn;
        image::Field field = renderer_.field(request, region_, budget_);
        const double ms = 1000 * (budget_.secondsDrawn - before);
        // Buffers are drawn whole by the first of the two, and not again for the same count.
        const int frames = request.shader->remembers() ? request.view.moment.nearestFrame() + 1 : 1;
        if (!request.shader->buffers.empty())
            row.ms = row.ms == 0 ? ms + 1000 * (before - began) / frames : row.ms;
        else
            row.ms = row.ms == 0 ? ms : std::min(row.ms, ms);
        return field;
    }

    void measureField() {
        report_.field = std::make_shared<const image::Field>(renderer_.field(request_, region_, budget_));
        report_.statistics = statisticsOf(*report_.field);
        report_.histogram = histogramOf(*report_.field, report_.statistics);
        if (options_.hollows && report_.statistics.finite() == report_.statistics.pixels)
            report_.pondedShare = terrain::pondedShare(*report_.field, seaLevelOf(request_));
    }

    // The slope is fitted where the octaves lie. A layer of noise has most of its power near one cycle in two cells.
    void measureSpectrum() {
        if (report_.statistics.flat)
            return;
        Spectrum& spectrum = report_.spectrum = spectrumOf(*report_.field, pictureHeight());
        const double lowest = 2 * pictureHeight() / region_.size.y; // the window blurs the first ring
        const double highest = pictureHeight() / 4;                 // aliasing lifts the last ones
        if (report_.nyquistOctaves && report_.count > 1) {
            const auto cycles = [&](int octave) { return pictureHeight() / (2 * *cellPixels(octave)); };
            spectrum.fit =
                fitPowerLaw(spectrum, std::max(cycles(1), lowest), std::min(cycles(*report_.count), highest));
        }
        if (!spectrum.fit)
            spectrum.fit = fitPowerLaw(spectrum, lowest, highest);
    }

    // Takes the field with one octave fewer, and leaves this row's in its place.
    Octave measureRow(int octave, image::Field& previous) {
        Octave row{.octave = octave, .cellPixels = cellPixels(octave)};
        if (row.cellPixels)
            row.frequency = pictureHeight() / *row.cellPixels;
        image::Field field = drawTimed(row);
        const Statistics statistics = statisticsOf(field);
        row.std = statistics.std;
        if (octave > 1) {
            row.varianceShare = statistics.flat ? 0 : varianceShare(previous, field);
            row.slopeShare = statistics.flat ? 0 : slopeShare(previous, field);
        }
        if (options_.pictures && octave <= report_.count) {
            // The floor keeps rounding errors from being stretched into a pattern.
            row.residualReach = std::max(2.5 * row.std * std::sqrt(row.varianceShare), 1e-5);
            row.picture =
                std::make_shared<const image::Picture>(divergingPicture(residual(previous, field), row.residualReach));
        }
        testAdditivity(row, previous, field);
        previous = std::move(field);
        return row;
    }

    void testAdditivity(const Octave& row, const image::Field& previous, const image::Field& field) {
        constexpr int fineOctave = 4; // it has enough cells for a steady correlation
        const auto gain = valueOf(roles_.gain);
        if (row.octave == 2 && gain && row.varianceShare > 1e-8)
            report_.additive = addsAtAnyGain(row, *gain, previous, field);
        // An octave of a few pixels, or of a few cells, says nothing about its own strength.
        const double cell = row.cellPixels.value_or(4);
        if (row.octave == fineOctave && report_.additive == true && cell >= 4 && cell * 12 <= region_.size.y)
            report_.additive = isEvenlyStrong(previous, residual(previous, field));
    }

    bool addsAtAnyGain(const Octave& second, double gain, const image::Field& withOne, const image::Field& withTwo) {
        const auto atHalfGain = [&](int count) {
            render::Request request = withCount(count);
            request.values[roles_.gain] = glsl::Value::of(gain / 2);
            return renderer_.field(request, region_, budget_);
        };
        if (keepsPattern(residual(withOne, withTwo), residual(withOne, atHalfGain(2))))
            return true;
        // A gain that changes a single octave also steers something else, such as a warp's offsets, so that the
        // pattern proves nothing. A count that moved the coordinates would show in a far larger share.
        return varianceShare(withOne, atHalfGain(1)) > 1e-6 && second.varianceShare < 2 * theoreticalShare(2, gain);
    }

    void measureOctaves() {
        image::Field previous(region_.size);
        for (int octave = 1; octave <= std::min(report_.count.value_or(0), mostOctaves); ++octave)
            report_.octaves.push_back(measureRow(octave, previous));
        if (!report_.octaves.empty()) {
            lookFurther(previous);
            measureVisibility();
            measureGrain();
        }
        refineTimes();
        if (report_.additive == true)
            addTheory();
        report_.usefulOctaves = lastUseful(report_.octaves, &Octave::varianceShare, report_.nyquistOctaves);
        report_.advice = advise(report_);
    }

    // As far as the slider and the pixels go.
    [[nodiscard]] int highestWorthTrying() const {
        const double sliderEnd = std::clamp<double>(parameter(roles_.octaves)->maximum.scalar(), 0, mostOctaves);
        return std::min(static_cast<int>(sliderEnd), report_.nyquistOctaves.value_or(mostOctaves));
    }

    // On the colour as it is shown, flat or as terrain.
    void measureVisibility() {
        const render::Region shown = middleOf(report_.pictureSize, largestMeasured);
        const image::Picture present = renderer_.color(request_, shown, budget_);
        double subject = 0; // the first row changes the most, and so shows where the octaves act
        const auto changeAt = [&](int count) {
            if (count == report_.count)
                return Change();
            const auto change = changeBetween(present, renderer_.color(withCount(count), shown, budget_));
            subject = std::max(subject, change.extent);
            return change;
        };
        report_.visibleOctaves = report_.subtleOctaves = report_.count;
        for (Octave& row : report_.octaves) {
            const Change change = changeAt(row.octave);
            row.changedShare = change.noticeable;
            if (change.isInvisibleIn(subject))
                report_.subtleOctaves = std::min(*report_.subtleOctaves, row.octave);
            if (row.changedShare < noticeableShare)
                report_.visibleOctaves = std::min(*report_.visibleOctaves, row.octave);
        }
        if (*report_.count >= highestWorthTrying())
            return;
        try {
            const Change change = changeAt(*report_.count + 1);
            report_.changedByOneMore = change.noticeable;
            report_.oneMoreIsInvisible = change.isInvisibleIn(subject);
        } catch (const render::SketchFailure&) {
            // As in lookFurther().
        }
    }

    // The limit is a formula. A sketch may filter its fine octaves, or mean something else by its scale.
    void measureGrain() {
        constexpr double grainRoughness = 0.6; // noise with 2-pixel cells has about 0.8, and with 4-pixel cells 0.45
        const int limit = report_.nyquistOctaves.value_or(0);
        if (limit < 1 || limit >= report_.count)
            return;
        const image::Field smooth = renderer_.field(withCount(limit), region_, budget_);
        const image::Field present = renderer_.field(request_, region_, budget_);
        report_.hasGrain =
            varianceShare(smooth, present) > roundingShare && roughness(residual(smooth, present)) > grainRoughness;
    }

    // The shares of higher counts, for as long as they are useful.
    void lookFurther(image::Field& previous) {
        const int end = highestWorthTrying();
        Octave last = report_.octaves.back();
        try {
            while (last.octave < end && std::max(last.varianceShare, last.slopeShare) >= usefulShare)
                last = report_.further.emplace_back(measureRow(last.octave + 1, previous));
        } catch (const render::SketchFailure&) {
            // A count that runs into the loop limit is not one to recommend, nor a fault of the present picture.
        }
    }

    // One short draw is easily disturbed. Rounds over all counts spread a disturbance over different rows.
    void refineTimes() {
        double roundMs = 0;
        for (const Octave& row : report_.octaves)
            roundMs += row.ms;
        for (int round = 1; round < timingRounds && roundMs < cheapRoundMs; ++round)
            for (Octave& row : report_.octaves)
                drawTimed(row);
        retimeDisturbed();
    }

    void retimeDisturbed() {
        for (int round = 1; round < timingRounds; ++round)
            for (Octave& row : report_.octaves)
                if (looksDisturbed(report_.octaves, row))
                    drawTimed(row);
    }

    void addTheory() {
        const double gain = *valueOf(roles_.gain);
        const auto lacunarity = valueOf(roles_.lacunarity);
        for (Octave& row : report_.octaves) {
            row.theoryVarianceShare = theoreticalShare(row.octave, gain);
            // Past the limit, the difference between two pixels is no longer a slope.
            if (lacunarity && row.octave <= report_.nyquistOctaves.value_or(row.octave))
                row.theorySlopeShare = theoreticalShare(row.octave, gain * *lacunarity);
        }
    }

    void measureAliasing() {
        const std::vector<render::Region> bands = aliasSample(region_);
        const auto drawBands = [&](const render::Request& request) {
            std::vector<float> values;
            for (const render::Region& band : bands) {
                const image::Field field = renderer_.field(request, band, budget_);
                values.insert(values.end(), field.pixels().begin(), field.pixels().end());
            }
            return values;
        };
        for (Octave& row : report_.octaves) {
            render::Request request = withCount(row.octave);
            const std::vector<float> sampled = drawBands(request);
            request.view.samples = referenceSamples;
            // A flat field's variance is rounding, which is nothing to divide by.
            const double variance = row.std > 1e-6 ? row.std * row.std : 0;
            row.aliasShare = aliasShare(sampled, drawBands(request), variance);
            report_.aliasCoverage = static_cast<double>(sampled.size()) / region_.size.x / region_.size.y;
        }
    }

    render::Renderer& renderer_;
    render::Request request_;
    const glsl::Roles& roles_;
    const MeasureOptions& options_;
    const render::TileBudget& budget_;
    render::Region region_;
    Report report_;
};

} // namespace

Report measure(render::Renderer& renderer, const render::Request& request, const glsl::Roles& roles,
               const MeasureOptions& options, const render::TileBudget& budget) {
    return Measurement(renderer, request, roles, options, budget).run();
}

Seam measureSeam(render::Renderer& renderer, const render::Request& request, const render::TileBudget& budget) {
    if (!request.shader->buffers.empty())
        base::fail(
            "a buffer holds only the picture itself, so a sketch with buffers has no neighbouring tile to compare with");
    render::Request flat = request;
    flat.view.in3d = false;
    const glm::ivec2 period = flat.view.framing.resolution();
    Seam seam;
    for (const int axis : {0, 1}) {
        // The line before the first against the last, and the first against the one after the last.
        for (const int line : {-1, 0}) {
            render::Region near{{0, 0}, flat.view.framing.size};
            near.first[axis] = line;
            near.size[axis] = 1;
            render::Region far = near;
            far.first[axis] += period[axis];
            seam.field.add(renderer.field(flat, near, budget), renderer.field(flat, far, budget));
            seam.color.add(renderer.color(flat, near, budget), renderer.color(flat, far, budget));
        }
    }
    return seam;
}

} // namespace analysis
