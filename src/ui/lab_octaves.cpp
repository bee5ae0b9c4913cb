#include "analysis/theory.hpp"
#include "analysis/visibility.hpp"
#include "ui/panels.hpp"
#include "ui/plots.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {
namespace {

using analysis::Octave;
using analysis::Report;

constexpr double smallestShare = 1e-5;

struct Column {
    const char* title;
    const char* help;
};
constexpr std::array<Column, 7> columns{{
    {"Octave", "What this octave adds to the picture. Click to see it large."},
    {"Cell", "The size of one cell, in pixels. Under 2, an octave only aliases."},
    {"Changed",
     "The share of the pixels that would look different if the count stopped here. Under 1%, only fine detail is lost."},
    {"Variance",
     "This octave's share of the variance of the sum so far. Contours, palettes and light can magnify a small one."},
    {"Slope", "The same share, taken on the slopes. It is what lighting and normal maps show."},
    {"Aliasing", "How far the picture with this many octaves is from a supersampled one, over its variance."},
    {"Cost", "Cumulative: the measured time to draw the field with this octave and all those before it."},
}};

constexpr std::size_t cellColumn = 1; // left out for a sketch with no scale or lacunarity to work it out from

void row(Model& model, const Octave& octave, std::size_t columnCount, float columnWidth) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(columnWidth * static_cast<float>(columnCount), px(30));
    const std::string id = base::format("octave/{}", octave.octave);
    int& enlarged = model.choices.lab.enlargedOctave;
    if (ImGui::InvisibleButton(id.c_str(), size))
        enlarged = enlarged == octave.octave ? 0 : octave.octave;
    mark(model, id);
    if (enlarged == octave.octave || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, corner + size, enlarged == octave.octave ? color::faded(color::accent, 40) : color::raised, px(4));
    if (octave.picture) {
        // A corner of it, at half size: the whole would average the fine octaves away.
        const ImVec2 thumbnail(std::min(columnWidth - px(18), px(72)), px(26));
        const ImVec2 whole(static_cast<float>(octave.picture->width()), static_cast<float>(octave.picture->height()));
        const float part = std::min({1.0F, whole.x / thumbnail.x / 4, whole.y / thumbnail.y / 4});
        drawPicture(model.host.textureOf(octave.picture), corner + px(24, 2), corner + px(24, 2) + thumbnail, px(3),
                    thumbnail * 4 * part / whole);
    }
    const bool tooFine = octave.cellPixels && *octave.cellPixels < analysis::smallestCellPixels;
    const std::array<std::pair<std::string, ImU32>, 6> cells{{
        {octave.cellPixels ? base::format("{:.{}f} px", *octave.cellPixels, *octave.cellPixels < 10 ? 1 : 0) : "",
         tooFine ? color::warning : color::text},
        {percent(octave.changedShare), octave.changedShare < analysis::noticeableShare ? color::good : color::text},
        {percent(octave.varianceShare), color::text},
        {percent(octave.slopeShare), color::text},
        {octave.aliasShare ? percent(*octave.aliasShare) : "…", color::dim},
        {base::format("{:.1f} ms", octave.ms), color::dim},
    }};
    drawText(corner + px(4, 7), std::to_string(octave.octave), color::text);
    float right = 2 * columnWidth - px(6);
    for (const auto& [text, ink] : std::span(cells).last(columnCount - 1)) {
        drawText(corner + ImVec2(std::floor(right - widthOf(text)), px(7)), text, ink);
        right += columnWidth;
    }
}

void octaveTable(Model& model, const Report& report) {
    const float room = ImGui::GetContentRegionAvail().x - 1;
    std::vector<Column> shown(columns.begin(), columns.end());
    if (!report.octaves[0].cellPixels)
        shown.erase(shown.begin() + cellColumn);
    // A narrow pane scrolls sideways.
    const float width = std::max(room / static_cast<float>(shown.size()), px(58));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Column& column : shown) {
        const bool isFirst = &column == shown.data();
        if (!isFirst)
            ImGui::SameLine();
        ImGui::Dummy({width, px(20)});
        ImGui::PushFont(nullptr, smallSize);
        const float indent = isFirst ? px(4) : std::floor(width - px(6) - widthOf(model.tr(column.title)));
        drawText(ImGui::GetItemRectMin() + ImVec2(indent, px(2)), model.tr(column.title), color::dim);
        ImGui::PopFont();
        mark(model, base::format("column/{}", column.title));
        tooltip(model, model.tr(column.help));
    }
    for (const Octave& octave : report.octaves)
        row(model, octave, shown.size(), width);
    ImGui::PopStyleVar();

    ImGui::PushFont(nullptr, smallSize);
    paragraph(model.tr("Variance and Slope are shares of the sum so far. Cost is for all the octaves so far."),
              color::dim);
    ImGui::PopFont();
}

void bars(const Model& model, const Report& report, bool ofSlope) {
    std::vector<double> positions;
    std::vector<double> shares;
    std::vector<double> theory;
    for (const Octave& octave : report.octaves) {
        positions.push_back(octave.octave + (ofSlope ? 0.19 : -0.19));
        shares.push_back(100 * std::max(ofSlope ? octave.slopeShare : octave.varianceShare, smallestShare));
        if (const auto expected = ofSlope ? octave.theorySlopeShare : octave.theoryVarianceShare)
            theory.push_back(100 * *expected);
    }
    const ImColor ink(ofSlope ? color::blue : color::accent);
    ImPlot::SetNextFillStyle(ink, 0.85F);
    ImPlot::SetNextLineStyle(ink, 0);
    ImPlot::PlotBars(ofSlope ? model.tr("Slope") : model.tr("Variance"), positions.data(), shares.data(),
                     static_cast<int>(shares.size()), 0.34);
    // Solid, as the legend draws it.
    ImPlot::SetNextMarkerStyle(ImPlotMarker_Diamond, px(3.5F), ImColor(color::text), px(1), ImColor(color::text));
    if (!theory.empty())
        ImPlot::PlotScatter(model.tr("Theory"), positions.data(), theory.data(), static_cast<int>(theory.size()));
}

void chart(Model& model, const Report& report) {
    if (!beginPlot("##shares", std::clamp(ImGui::GetContentRegionAvail().y, px(170), px(300)), nullptr, nullptr))
        return;
    const auto count = static_cast<int>(report.octaves.size());
    const double lowest = std::ranges::min(report.octaves, {}, &Octave::varianceShare).varianceShare;
    ImPlot::SetupAxisScale(ImAxis_Y1, ImPlotScale_Log10);
    ImPlot::SetupAxisFormat(ImAxis_Y1, "%g%%");
    ImPlot::SetupAxisTicks(ImAxis_X1, 1, std::max(count, 2), std::max(count, 2));
    ImPlot::SetupLegend(ImPlotLocation_South,
                        ImPlotLegendFlags_Outside | ImPlotLegendFlags_Horizontal | ImPlotLegendFlags_NoButtons);
    ImPlot::SetupAxesLimits(0.4, std::max(count, 4) + 0.9, 100 * std::clamp(lowest / 3, smallestShare, 1e-3), 250,
                            ImPlotCond_Always);
    bars(model, report, false);
    bars(model, report, true);
    const std::optional<int> visible = report.visibleOctaves;
    const std::optional<int> nyquist = report.nyquistOctaves;
    const bool marksVisible = visible && visible < count && visible != nyquist;
    if (marksVisible)
        plotGuide(*visible + 0.5, model.tr("Visible"), color::good, visible < nyquist);
    if (nyquist)
        plotGuide(*nyquist + 0.5, model.tr("Nyquist limit"), color::warning, marksVisible && nyquist < visible);
    endPlot(model, "plot/octaves");
}

} // namespace

void octavesPage(Model& model) {
    const Report& report = *model.results.lab.octaves;
    adviceInFull(model);
    if (report.octaves.empty())
        return;
    ImGui::Spacing();
    octaveTable(model, report);
    if (report.additive == false)
        paragraph(
            model.tr(
                "These octaves do not simply add, so there is no theory to show. A share here means how much the picture changed."),
            color::dim);
    chart(model, report);
}

} // namespace ui
