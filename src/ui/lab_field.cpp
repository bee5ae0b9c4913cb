// The lab's pages that need only the field: histogram, spectrum and probe.
#include "ui/panels.hpp"
#include "ui/plots.hpp"
#include "ui/prose.hpp"
#include "ui/sliders.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numeric>

namespace ui {
namespace {

float plotHeight() {
    return std::min(ImGui::GetContentRegionAvail().y - px(110), px(360));
}

std::string figure(double value) {
    return std::abs(value) < 1000 ? base::format("{:.3f}", value) : base::format("{:.3g}", value);
}

void histogramBars(const analysis::Histogram& histogram, double threshold, bool above) {
    std::vector<double> centres;
    std::vector<double> shares;
    for (std::size_t bin = 0; bin < histogram.shares.size(); ++bin) {
        if ((histogram.centerOf(bin) > threshold) == above) {
            centres.push_back(histogram.centerOf(bin));
            shares.push_back(100 * histogram.shares[bin]);
        }
    }
    const ImColor ink(above ? color::accent : color::faint);
    ImPlot::SetNextFillStyle(ink);
    ImPlot::SetNextLineStyle(ink, 0);
    ImPlot::PlotBars(above ? "##above" : "##below", centres.data(), shares.data(), static_cast<int>(shares.size()),
                     histogram.binWidth());
}

} // namespace

void histogramPage(Model& model) {
    Lab& lab = model.choices.lab;
    const analysis::Statistics& statistics = model.results.lab.field->statistics;
    const analysis::Histogram& histogram = model.results.lab.field->histogram;
    if (statistics.finite() == 0 || histogram.shares.empty())
        return;
    figures(model, {{model.tr("Lowest"), figure(statistics.min)},
                    {model.tr("Highest"), figure(statistics.max)},
                    {model.tr("Mean"), figure(statistics.mean)},
                    {model.tr("Standard deviation"), figure(statistics.std)}});
    if (const auto ponded = model.results.lab.field->pondedShare)
        figures(model, {{model.tr("Land in closed hollows"), percent(*ponded)}});
    bool moved = false;
    if (beginPlot("##histogram", plotHeight(), model.tr("Value of the field"), nullptr)) {
        ImPlot::SetupAxisFormat(ImAxis_Y1, "%g%%");
        ImPlot::SetupAxesLimits(histogram.low, histogram.high, 0, 112 * std::ranges::max(histogram.shares),
                                ImPlotCond_Always);
        histogramBars(histogram, lab.threshold, false);
        histogramBars(histogram, lab.threshold, true);
        moved = ImPlot::IsPlotHovered() && ImGui::IsMouseDown(0);
        if (moved)
            lab.threshold = std::round(ImPlot::GetPlotMousePos().x * 1000) / 1000;
        if (ImPlot::IsPlotHovered())
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        plotGuide(lab.threshold, figure(lab.threshold), color::text);
        endPlot(model, "plot/histogram");
    }
    label(model.tr("Threshold"));
    ImGui::SameLine();
    if (sliderWithBox(model, "lab/threshold", lab.threshold, {histogram.low, histogram.high},
                      ImGui::GetContentRegionAvail().x) ||
        moved) {
        lab.showThreshold = true;
        model.choices.playing = false; // the mask is made from a measurement, and would trail a moving picture
    }
    heading(model,
            model.tr.format("{} of the picture is above it",
                            percent(analysis::shareAbove(*model.results.lab.field->field, lab.threshold))),
            headingSize);
    checkbox(model, "lab/mask", model.tr("Darken the rest of the picture"), lab.showThreshold);
}

void spectrumPage(Model& model) {
    const analysis::Spectrum& spectrum = model.results.lab.field->spectrum;
    const double strongest = spectrum.powers.empty() ? 0 : std::ranges::max(spectrum.powers);
    if (spectrum.powers.size() < 2 || strongest <= 0)
        return;
    figures(model, {{model.tr("Tilt"), spectrum.fit ? base::format("{:.2f}", spectrum.fit->slope) : "–"},
                    {model.tr("Strongest frequency"), base::format("{:.3g}", spectrum.peak())}});
    if (beginPlot("##spectrum", plotHeight(), model.tr("Cycles per picture height"), model.tr("Power"))) {
        ImPlot::SetupAxisScale(ImAxis_X1, ImPlotScale_Log10);
        ImPlot::SetupAxisScale(ImAxis_Y1, ImPlotScale_Log10);
        const double weakest = std::max(std::ranges::min(spectrum.powers), strongest * 1e-14);
        ImPlot::SetupAxesLimits(spectrum.frequencies.front(), spectrum.frequencies.back(), weakest / 3, strongest * 10,
                                ImPlotCond_Always);
        if (model.results.lab.advice)
            for (const analysis::Octave& octave : model.results.lab.advice->octaves)
                if (octave.frequency)
                    plotGuide(*octave.frequency, std::to_string(octave.octave), color::dim);
        plotLine(model.tr("Measured"), spectrum.frequencies, spectrum.powers, color::accent);
        if (const auto& fit = spectrum.fit)
            plotLine(model.tr("Tilt"), std::array{fit->low, fit->high},
                     std::array{fit->at(fit->low), fit->at(fit->high)}, color::blue);
        endPlot(model, "plot/spectrum");
    }
    if (model.results.lab.advice && model.results.lab.advice->nyquistOctaves)
        paragraph(model.tr("The numbered lines are the octaves' cell frequencies."), color::dim);
    paragraph(
        model.tr(
            "A straight fall means the picture looks alike at every scale; the steeper it is, the smoother the picture."),
        color::dim);
}

void probePage(Model& model) {
    const analysis::Report& report = *model.results.lab.field;
    const image::Field& field = *report.field;
    const glm::ivec2 pixel =
        glm::clamp(glm::ivec2(model.choices.lab.probe * glm::dvec2(report.pictureSize)) - report.first, glm::ivec2(0),
                   field.size() - 1);
    const double value = field.at(pixel.x, pixel.y);
    figures(model, {{model.tr("Value of the field"), base::format("{:.5g}", value)},
                    {model.tr("Pixel"), base::format("{}, {}", pixel.x + report.first.x, pixel.y + report.first.y)}});
    if (beginPlot("##probe", plotHeight(), model.tr("Pixels from the left"), nullptr)) {
        const std::vector<double> values(field.row(pixel.y).begin(), field.row(pixel.y).end());
        std::vector<double> columns(values.size());
        std::iota(columns.begin(), columns.end(), report.first.x);
        ImPlot::SetupAxesLimits(columns.front(), columns.back() + 1, report.histogram.low, report.histogram.high,
                                ImPlotCond_Always);
        plotLine("##row", columns, values, color::accent);
        ImPlot::SetNextMarkerStyle(ImPlotMarker_Circle, px(4), ImColor(color::text), 0);
        ImPlot::PlotScatter("##point", &columns[pixel.x], &value, 1);
        endPlot(model, "plot/probe");
    }
    paragraph(model.tr("Point at the picture. The plot is the row of pixels through the pointer."), color::dim);
}

} // namespace ui
