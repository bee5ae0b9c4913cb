#include "analysis/advice.hpp"

#include "analysis/theory.hpp"
#include "analysis/visibility.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace analysis {
namespace {

constexpr double worthwhileSaving = 0.05;

std::string decimal(double number) {
    return base::format("{:.{}f}", number, number < 0.995 ? 2 : number < 9.95 ? 1 : 0);
}

class Adviser {
public:
    explicit Adviser(const Report& report) : report_(report), rows_(report.octaves) {
        rows_.insert(rows_.end(), report.further.begin(), report.further.end());
    }

    Advice run() {
        describeField();
        if (!report_.count)
            say(base::message(
                "To measure octaves, make the loop's count a parameter: uniform int u_octaves; //! slider[1, 6, 12]"));
        else if (!report_.octaves.empty() && !report_.statistics.flat)
            judgeOctaves();
        return advice_;
    }

private:
    void say(base::Message sentence) { advice_.sentences.push_back(std::move(sentence)); }

    void sayOfRange(int first, int last, const base::Message& ofOne, const base::Message& ofMany) {
        if (first <= last)
            say(first == last ? ofOne : ofMany);
    }

    void describeField() {
        const Statistics& statistics = report_.statistics;
        if (statistics.notNumbers > 0)
            say(base::message(
                "Pixels that are not numbers (NaN): {} of {}. Look for 0/0, or sqrt, pow or log of a negative number.",
                statistics.notNumbers, statistics.pixels));
        if (statistics.infinities > 0)
            say(base::message("Pixels that are infinite: {} of {}. Look for a division by zero.", statistics.infinities,
                              statistics.pixels));
        if (statistics.flat && statistics.finite() > 0)
            say(base::message("The field is flat: every pixel is {}.", base::format("{:.4g}", statistics.mean)));
    }

    void judgeOctaves() {
        const auto changes = [](const Octave& row) { return row.varianceShare > roundingShare; };
        const int limit = report_.nyquistOctaves.value_or(present());
        if (limit == 0) {
            say(base::message("Even the first octave is too fine for the pixels: zoom in or lower the scale."));
            return;
        }
        advice_.forColor = std::max(lastUseful(rows_, &Octave::varianceShare, report_.nyquistOctaves), 1);
        advice_.forLighting =
            std::max(lastUseful(rows_, &Octave::slopeShare, report_.nyquistOctaves), *advice_.forColor);

        const int visible = report_.visibleOctaves.value_or(present());
        // Grain matters more than time, so it comes first.
        if (visible > limit && report_.hasGrain) {
            sayTooFine(limit);
            say(limit + 1 == present()
                    ? base::message("Stopping at octave {} changes the picture: it removes that grain.", limit)
                    : base::message("Stopping at octave {} changes the picture: it removes their grain.", limit));
            advice_.withoutGrain = limit;
        }
        const int subtle = report_.subtleOctaves.value_or(visible);
        if (subtle < present())
            recommendFewer(subtle);
        if (!advice_.withoutGrain) {
            sayOfRange(visible + 1, subtle, base::message("Octave {} is subtle: it adds only fine detail.", subtle),
                       base::message("Octaves {} to {} are subtle: they add only fine detail.", visible + 1, subtle));
            if (subtle == present() && report_.count == present())
                describeLastAndNext(visible);
            sayTooFine(limit);
        }

        if (rows_.size() > 1 && limit > 1 && std::none_of(rows_.begin() + 1, rows_.end(), changes))
            say(base::message("The octave count does not change the field."));
        else if (report_.additive == false)
            say(base::message("These octaves do not simply add up, so a share says how much the picture changed."));
        if (!report_.nyquistOctaves)
            say(base::message("To find the octaves that are too fine for the pixels, the sketch needs a "
                              "u_scale (cells across the height) and a u_lacunarity above 1."));
        if (report_.count > present())
            say(base::message("Only the first {} of the {} octaves were measured.", present(), *report_.count));
    }

    void sayTooFine(int limit) {
        sayOfRange(limit + 1, present(),
                   base::message("Octave {} is too fine for the pixels: its cells are under 2 pixels wide.", present()),
                   base::message("Octaves {} to {} are too fine for the pixels: their cells are under 2 pixels wide.",
                                 limit + 1, present()));
    }

    void recommendFewer(int count) {
        advice_.withoutInvisible = count;
        const int last = report_.count.value_or(present());
        sayOfRange(count + 1, last,
                   base::message("Octave {} is invisible here: the picture looks the same without it.", last),
                   base::message("Octaves {} to {} are invisible here: the picture looks the same without them.",
                                 count + 1, last));
        const double saved = 1 - row(count).ms / row(present()).ms;
        if (saved >= worthwhileSaving && !looksDisturbed(report_.octaves, row(count)) &&
            !looksDisturbed(report_.octaves, row(present())))
            say(base::message("Stopping at octave {} takes {} ms instead of {} ms, {}% less.", count,
                              decimal(row(count).ms), decimal(row(present()).ms), decimal(100 * saved)));
        if (const int lighting = lastUseful(report_.octaves, &Octave::slopeShare, report_.nyquistOctaves);
            lighting > count)
            say(base::message("A normal map would lose detail: octave {} still adds {}% of the slope.", lighting,
                              decimal(100 * row(lighting).slopeShare)));
    }

    void describeLastAndNext(int visible) {
        if (present() > 1 && visible == present())
            say(base::message("Octave {} shows: without it, {}% of the pixels change.", present(),
                              decimal(100 * row(present() - 1).changedShare)));
        if (report_.changedByOneMore >= noticeableShare)
            say(base::message("One more octave would change {}% of the pixels.",
                              decimal(100 * *report_.changedByOneMore)));
        else if (report_.changedByOneMore)
            say(report_.oneMoreIsInvisible ? base::message("One more octave would be invisible here.")
                                           : base::message("One more octave would add only fine detail."));
    }

    [[nodiscard]] int present() const { return static_cast<int>(report_.octaves.size()); }
    [[nodiscard]] const Octave& row(int octave) const { return rows_[octave - 1]; }

    const Report& report_;
    std::vector<Octave> rows_;
    Advice advice_;
};

} // namespace

int lastUseful(std::span<const Octave> octaves, double Octave::* share, std::optional<int> limit) {
    int last = 0;
    for (const Octave& row : octaves)
        if (row.*share >= usefulShare && row.octave <= limit.value_or(row.octave))
            last = row.octave;
    return last;
}

// More octaves are never quicker, and twice as many take at most twice as long.
bool looksDisturbed(std::span<const Octave> octaves, const Octave& row) {
    constexpr double slack = 1.15;
    return std::ranges::any_of(octaves, [&](const Octave& other) {
        return row.ms > slack * other.ms * std::max(1.0, static_cast<double>(row.octave) / other.octave);
    });
}

Advice advise(const Report& report) {
    return Adviser(report).run();
}

} // namespace analysis
