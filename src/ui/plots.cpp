#include "ui/plots.hpp"

#include "ui/widgets.hpp"

namespace ui {

bool beginPlot(const char* id, float height, const char* xTitle, const char* yTitle) {
    ImGui::PushFont(nullptr, smallSize);
    constexpr ImPlotFlags flags = ImPlotFlags_NoTitle | ImPlotFlags_NoMenus | ImPlotFlags_NoBoxSelect |
                                  ImPlotFlags_NoMouseText | ImPlotFlags_NoFrame;
    if (!ImPlot::BeginPlot(id, {-1, std::max(height, px(150))}, flags)) {
        ImGui::PopFont();
        return false;
    }
    ImPlot::SetupAxes(xTitle, yTitle, ImPlotAxisFlags_NoHighlight | ImPlotAxisFlags_NoTickMarks,
                      ImPlotAxisFlags_NoHighlight | ImPlotAxisFlags_NoTickMarks);
    ImPlot::SetupLegend(ImPlotLocation_SouthWest, ImPlotLegendFlags_NoButtons | ImPlotLegendFlags_NoMenus);
    return true;
}

void endPlot(Model& model, std::string_view landmark) {
    const ImVec2 corner = ImPlot::GetPlotPos();
    const ImVec2 end = corner + ImPlot::GetPlotSize();
    model.onScreen.landmarks[std::string(landmark)] = {corner.x, corner.y, end.x, end.y};
    ImPlot::EndPlot();
    ImGui::PopFont();
}

void plotLine(const char* name, std::span<const double> xs, std::span<const double> ys, ImU32 color) {
    ImPlot::SetNextLineStyle(ImColor(color));
    ImPlot::PlotLine(name, xs.data(), ys.data(), static_cast<int>(xs.size()));
}

void plotGuide(double x, std::string_view text, ImU32 color, bool isLowered) {
    const ImPlotRect limits = ImPlot::GetPlotLimits();
    if (!limits.X.Contains(x))
        return;
    const ImVec2 from = ImPlot::PlotToPixels(x, limits.Y.Min);
    const ImVec2 to = ImPlot::PlotToPixels(x, limits.Y.Max) + ImVec2(0, isLowered ? ImGui::GetFontSize() + px(3) : 0);
    ImPlot::PushPlotClipRect();
    ImPlot::GetPlotDrawList()->AddLine(from, to, color::faded(color, 150), px(1));
    drawText(to + ImVec2(-widthOf(text) - px(4), px(3)), text, color);
    ImPlot::PopPlotClipRect();
}

void figures(const Model& model, std::initializer_list<std::pair<const char*, std::string>> entries) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = room / static_cast<float>(entries.size());
    ImVec2 corner = start;
    for (const auto& [name, value] : entries) {
        ImGui::PushFont(nullptr, smallSize);
        drawText(corner, fitted(name, width - px(6)), color::dim);
        ImGui::PopFont();
        ImGui::PushFont(model.fonts.strong, headingSize);
        drawText(corner + px(0, 16), fitted(value, width - px(6)), color::text);
        ImGui::PopFont();
        corner.x += static_cast<float>(static_cast<int>(width));
    }
    ImGui::Dummy({room, px(40)});
}

} // namespace ui
