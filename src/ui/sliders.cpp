#include "ui/sliders.hpp"

#include "ui/widgets.hpp"

#include <cmath>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace ui {
namespace {

bool isLogarithmic(Range range) {
    return !range.whole && range.low > 0 && range.high / range.low >= 30;
}

double fractionOf(double value, Range range) {
    const double fraction = isLogarithmic(range) ? std::log(value / range.low) / std::log(range.high / range.low)
                                                 : (value - range.low) / (range.high - range.low);
    return fraction > 0 ? std::min(fraction, 1.0) : 0;
}

// Rounded to the digits that a drag can tell apart, since saving writes them into the code.
double valueAt(double fraction, Range range) {
    if (fraction <= 0 || fraction >= 1 || range.low == range.high)
        return fraction <= 0 ? range.low : range.high;
    const double value = isLogarithmic(range) ? range.low * std::pow(range.high / range.low, fraction)
                                              : std::lerp(range.low, range.high, fraction);
    const double span = isLogarithmic(range) ? value : std::abs(range.high - range.low);
    const double step = range.whole ? 1 : std::pow(10.0, std::floor(std::log10(span / 70)));
    return std::round(value / step) * step + 0.0;
}

} // namespace

bool slider(Model& model, std::string_view id, double& value, Range range, float width) {
    ImGui::InvisibleButton(std::string(id).c_str(), {std::max(width, px(20)), ImGui::GetFrameHeight()});
    mark(model, id);
    const float radius = px(6);
    const ImVec2 left = ImGui::GetItemRectMin() + ImVec2(radius, std::floor(ImGui::GetFrameHeight() / 2));
    const float length = ImGui::GetItemRectSize().x - 2 * radius;
    const double before = value;
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        value = valueAt((ImGui::GetMousePos().x - left.x) / length, range);

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImVec2 knob = left + ImVec2(length * static_cast<float>(fractionOf(value, range)), 0);
    canvas.AddRectFilled(left - px(2, 2), left + ImVec2(length, 0) + px(2, 2), color::hovered, px(2));
    canvas.AddRectFilled(left - px(2, 2), knob + px(0, 2), color::faded(color::accent, lit ? 255 : 200), px(2));
    canvas.AddCircleFilled(knob, radius, lit ? IM_COL32_WHITE : color::text);
    return value != before;
}

bool numberBox(Model& model, std::string_view id, double& value, bool whole, float width) {
    const std::string name = "##" + std::string(id);
    const std::string shown = whole ? base::format("{:.0f}", value) : base::format("{:.5g}", value);
    std::string text = shown;
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(5));
    const bool entered =
        ImGui::InputText(name.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopStyleVar();
    mark(model, id);
    model.onScreen.typesNumber = model.onScreen.typesNumber || ImGui::IsItemActive();
    if ((!entered && !ImGui::IsItemDeactivatedAfterEdit()) || text == shown)
        return false;
    // Many keyboards have a comma on the number pad.
    const auto typed = base::parseNumber(base::replaceAll(base::trim(text), ",", "."));
    if (!typed)
        model.say(base::message("'{}' is not a number", text));
    value = !typed ? value : whole ? std::round(*typed) : *typed;
    return typed.has_value();
}

bool sliderWithBox(Model& model, const std::string& id, double& value, Range range, float width) {
    const float box = px(50);
    const bool dragged = slider(model, id, value, range, width - box - px(4));
    ImGui::SameLine(0, px(4));
    return numberBox(model, id + "/box", value, range.whole, box) || dragged;
}

} // namespace ui
