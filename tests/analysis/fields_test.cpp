// The pure functions, on fields whose answers are known from mathematics.
#include "analysis/advice.hpp"
#include "analysis/pictures.hpp"
#include "analysis/shares.hpp"
#include "analysis/theory.hpp"
#include "base/text.hpp"
#include "image/palette.hpp"

#include <functional>
#include <gmock/gmock.h>
#include <numbers>
#include <numeric>
#include <random>

namespace {

using namespace analysis;
using image::Field;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr double turn = 2 * std::numbers::pi;
constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

Field fieldOf(glm::ivec2 size, const std::function<double(double, double)>& valueAt) {
    Field field(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            field.at(x, y) = static_cast<float>(valueAt((x + 0.5) / size.y, (y + 0.5) / size.y));
    return field;
}

Field ramp() {
    return fieldOf({100, 100}, [](double x, double) { return x; });
}

TEST(Statistics, OfARamp) {
    const Statistics found = statisticsOf(ramp());
    EXPECT_NEAR(found.min, 0.005, 1e-7);
    EXPECT_NEAR(found.max, 0.995, 1e-7);
    EXPECT_NEAR(found.mean, 0.5, 1e-7);
    EXPECT_NEAR(found.std, std::sqrt((1 - 1e-4) / 12), 1e-7);
    EXPECT_FALSE(found.flat);
}

TEST(Statistics, CountWhatIsNotFiniteAndLeaveItOut) {
    Field field({4, 1}, 0.25F);
    field.at(0, 0) = notANumber;
    field.at(1, 0) = -std::numeric_limits<float>::infinity();
    const Statistics found = statisticsOf(field);
    EXPECT_EQ(found.notNumbers, 1);
    EXPECT_EQ(found.infinities, 1);
    EXPECT_EQ(found.mean, 0.25);
    EXPECT_TRUE(found.flat);
    EXPECT_EQ(statisticsOf(Field({2, 2}, notANumber)).finite(), 0);
}

TEST(Histogram, IsEvenForARampAndWidensToHoldEveryValue) {
    Field field = ramp();
    EXPECT_THAT(histogramOf(field, statisticsOf(field), 10).shares, testing::Each(testing::DoubleNear(0.1, 1e-9)));
    field.at(0, 0) = -3e38F;
    field.at(1, 0) = 3e38F;
    const Histogram wide = histogramOf(field, statisticsOf(field));
    EXPECT_NEAR(wide.shares.front(), 1e-4, 1e-12);
    EXPECT_NEAR(wide.shares.back(), 1e-4, 1e-12);
    EXPECT_NEAR(std::reduce(wide.shares.begin(), wide.shares.end()), 1, 1e-9);
}

TEST(Histogram, TheShareAboveAThresholdIsExact) {
    EXPECT_EQ(shareAbove(ramp(), 0.731), 0.27);
    EXPECT_EQ(shareAbove(ramp(), -1), 1);
    EXPECT_EQ(shareAbove(Field({2, 2}, notANumber), 0), 0);
}

TEST(Spectrum, ASinePeaksInItsOwnRingAtAnySizeAndAngle) {
    for (const glm::ivec2 size : {glm::ivec2(128, 128), {211, 97}, {67, 131}}) {
        for (const glm::dvec2 cycles : {glm::dvec2(5, 0), {0, 31}, {-12, 16}}) {
            const Field wave =
                fieldOf(size, [&](double x, double y) { return 9 + std::sin(turn * (cycles.x * x + cycles.y * y)); });
            EXPECT_EQ(spectrumOf(wave, size.y).peak(), std::hypot(cycles.x, cycles.y)) << size.x << "x" << size.y;
        }
    }
}

TEST(Spectrum, OfAPartIsInCyclesOfTheWholePicture) {
    const Field part = fieldOf({64, 64}, [](double x, double) { return std::sin(turn * 10 * x); });
    EXPECT_EQ(spectrumOf(part, 256).peak(), 40);
}

TEST(Spectrum, PowerAddsUpToTheVariance) {
    const Field wave = fieldOf({150, 110}, [](double x, double y) { return 0.2 * std::sin(turn * (15 * x + 20 * y)); });
    const Spectrum spectrum = spectrumOf(wave, 110);
    double variance = 0;
    for (std::size_t ring = 0; ring < spectrum.powers.size(); ++ring)
        variance += spectrum.powers[ring] * turn * spectrum.frequencies[ring];
    EXPECT_NEAR(variance, 0.02, 0.001);
}

TEST(Spectrum, WhiteNoiseIsLevelDespiteANaN) {
    std::mt19937 random(1);
    Field noise = fieldOf({256, 256}, [&](double, double) { return static_cast<double>(random()) / 4294967296.0; });
    noise.at(128, 128) = notANumber;
    EXPECT_NEAR(fitPowerLaw(spectrumOf(noise, 256), 8, 128).value().slope, 0, 0.15);
}

TEST(Spectrum, APowerLawIsRecovered) {
    const Spectrum spectrum{{1, 2, 4, 8, 16}, {99, 3.0 / 8, 3.0 / 64, 3.0 / 512, 99}};
    const PowerLaw fit = fitPowerLaw(spectrum, 1.5, 9).value();
    EXPECT_NEAR(fit.slope, -3, 1e-9);
    EXPECT_NEAR(fit.at(1), 3, 1e-9);
    EXPECT_FALSE(fitPowerLaw(spectrum, 2, 4));
}

TEST(Spectrum, TinyAndEmptyFieldsHaveNoFit) {
    for (const glm::ivec2 size : {glm::ivec2(0, 0), {1, 1}, {9, 1}, {1, 9}, {2, 2}})
        EXPECT_FALSE(fitPowerLaw(spectrumOf(Field(size, notANumber), size.y), 0, 100));
}

TEST(Shares, OfTwoSinesAreExactWhateverTheNormalising) {
    const auto slow = [](double x, double) { return std::sin(turn * 2 * x); };
    const auto fast = [](double, double y) { return 0.25 * std::sin(turn * 4 * y); };
    const Field before = fieldOf({256, 256}, slow);
    const Field after = fieldOf({256, 256}, [&](double x, double y) { return 40 + (slow(x, y) + fast(x, y)) / 3; });
    EXPECT_NEAR(varianceShare(before, after), 1.0 / 17, 1e-5);
    EXPECT_NEAR(slopeShare(before, after), 1.0 / 5, 1e-3);
    EXPECT_NEAR(residual(before, after).at(9, 16), fast(0, 16.5 / 256) / 3, 1e-5);
}

TEST(Shares, OfFlatFieldsAndNaNsAreNumbers) {
    const Field flat({100, 100}, 0.3F);
    EXPECT_EQ(varianceShare(flat, flat), 0);
    EXPECT_EQ(varianceShare(flat, ramp()), 1);
    Field holed = ramp();
    holed.at(0, 0) = notANumber;
    EXPECT_NEAR(varianceShare(ramp(), holed), 0, 1e-12);
    EXPECT_NEAR(slopeShare(holed, ramp()), 0, 1e-12);
    EXPECT_EQ(aliasShare(std::array{1.0F, notANumber, 2.0F}, std::array{1.5F, 0.0F, 1.5F}, 2), 0.125);
}

TEST(Theory, SharesAndLimits) {
    EXPECT_DOUBLE_EQ(theoreticalShare(2, 0.5), 0.2);
    EXPECT_DOUBLE_EQ(theoreticalShare(4, 0.5), 1.0 / 85);
    EXPECT_DOUBLE_EQ(theoreticalShare(7, 1), 1.0 / 7);
    EXPECT_DOUBLE_EQ(theoreticalShare(32, 1e30), 1);
    EXPECT_EQ(nyquistOctaves(8, 2), 3);
    EXPECT_EQ(nyquistOctaves(16, 2), 4);
    EXPECT_EQ(nyquistOctaves(64, 2), 6);
    EXPECT_EQ(nyquistOctaves(486, 3), 6); // log(243) / log(3) rounds to just under 5
    EXPECT_EQ(nyquistOctaves(1.9, 2), 0);
}

TEST(Pictures, MarkWhatIsNotANumber) {
    Field field({3, 1}, -7);
    field.at(1, 0) = notANumber;
    field.at(2, 0) = 7;

    const image::Picture diverging = divergingPicture(field, 1);
    EXPECT_GT(diverging.at(0, 0).b, diverging.at(0, 0).r);
    EXPECT_EQ(diverging.at(1, 0), image::notFiniteColor);
    EXPECT_LT(diverging.at(2, 0).b, diverging.at(2, 0).r);
}

TEST(Pictures, DifferenceIsBoostedAndClipped) {
    const image::Picture found =
        difference(image::Picture({2, 1}, {10, 200, 5}), image::Picture({1, 3}, {13, 0, 5}), 4);
    EXPECT_THAT(found.pixels(), ElementsAre(image::Rgba{12, 255, 0}));
}

Report reportOf(const std::vector<double>& shares, std::optional<int> nyquist) {
    Report report{.statistics = {.flat = false}, .count = static_cast<int>(shares.size()), .nyquistOctaves = nyquist};
    for (const double share : shares) {
        const int octave = static_cast<int>(report.octaves.size()) + 1;
        report.octaves.push_back({.octave = octave, .varianceShare = share, .slopeShare = 0.2, .ms = 2.0 * octave});
    }
    return report;
}

std::string textOf(const Advice& advice) {
    std::string text;
    for (const base::Message& sentence : advice.sentences)
        text += sentence.english() + "\n";
    return text;
}

TEST(Advice, NamesWhatIsInvisibleAndWhatDroppingItSaves) {
    Report report = reportOf({1, 0.2, 0.05, 0.009, 0.002, 0.001}, 9);
    report.visibleOctaves = 4;
    const Advice advice = advise(report);
    EXPECT_EQ(advice.withoutInvisible, 4);
    EXPECT_EQ(textOf(advice), "Octaves 5 to 6 are invisible here: the picture looks the same without them.\n"
                              "Stopping at octave 4 takes 8.0 ms instead of 12 ms, 33% less.\n"
                              "A normal map would lose detail: octave 6 still adds 20% of the slope.\n");
}

TEST(Advice, CallsNothingInvisibleForItsShareOfTheVariance) {
    Report report = reportOf({1, 0.2, 0.001, 0.0001}, 9);
    report.visibleOctaves = 4;
    report.octaves[2].changedShare = 0.38;
    const Advice advice = advise(report);
    EXPECT_EQ(advice.forColor, 2);
    EXPECT_FALSE(advice.withoutInvisible);
    EXPECT_EQ(textOf(advice), "Octave 4 shows: without it, 38% of the pixels change.\n");
}

TEST(Advice, SaysSoWhereItWouldRemoveGrain) {
    Report report = reportOf({1, 0.2, 0.05, 0.01}, 2);
    report.visibleOctaves = 4;
    report.hasGrain = true;
    const Advice advice = advise(report);
    EXPECT_EQ(advice.withoutGrain, 2);
    EXPECT_FALSE(advice.withoutInvisible);
    EXPECT_THAT(textOf(advice), HasSubstr("changes the picture: it removes their grain"));
}

TEST(Advice, PromisesNoSavingThatWasNotMeasured) {
    Report report = reportOf({1, 0.001}, 9);
    report.visibleOctaves = 1;
    EXPECT_THAT(textOf(advise(report)), HasSubstr("50% less"));
    for (const double disturbed : {1.0, 10.0}) {
        report.octaves[1].ms = disturbed * report.octaves[0].ms;
        EXPECT_THAT(textOf(advise(report)), testing::Not(HasSubstr("% less")));
    }
}

TEST(Times, ThatStandOutFromAStraightLineLookDisturbed) {
    std::vector<Octave> rows;
    for (const double ms : {10, 11, 40, 13, 14, 23})
        rows.push_back({.octave = static_cast<int>(rows.size()) + 1, .ms = ms});
    for (const Octave& row : rows)
        EXPECT_EQ(looksDisturbed(rows, row), row.octave == 3 || row.octave == 6) << row.octave;
}

TEST(Advice, SaysWhenNoOctaveFitsOrTheLimitIsUnknown) {
    const Advice none = advise(reportOf({1, 0.2}, 0));
    EXPECT_FALSE(none.forColor);
    EXPECT_THAT(textOf(none), HasSubstr("Even the first octave"));
    EXPECT_THAT(textOf(advise(reportOf({1, 0.2}, std::nullopt))), HasSubstr("needs a u_scale"));
}

} // namespace
