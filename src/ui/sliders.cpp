#include "ui/sliders.hpp"

#include "ui/widgets.hpp"

#include <cmath>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace ui {
namespace {

int pressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key) ? 1 : 0;
}

} // namespace

int arrowSteps(Model& model, std::string_view id) {
    if (ImGui::IsItemActivated())
        model.choices.focusedControl = id;
    if (model.choices.focusedControl != id || ImGui::IsAnyItemActive() || ImGui::GetIO().NavActive ||
        ImGui::GetTopMostPopupModal() != nullptr)
        return 0;
    return (pressed(ImGuiKey_RightArrow) + pressed(ImGuiKey_UpArrow) - pressed(ImGuiKey_LeftArrow) -
            pressed(ImGuiKey_DownArrow)) *
           (ImGui::GetIO().KeyShift ? 10 : 1);
}

bool isSteppingControl(const Model& model) {
    constexpr std::array arrows{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
    return !model.choices.focusedControl.empty() &&
           std::ranges::any_of(arrows, [](ImGuiKey key) { return ImGui::IsKeyDown(key); });
}

bool slider(Model& model, std::string_view id, double& value, Range range, float width) {
    ImGui::InvisibleButton(std::string(id).c_str(), {std::max(width, px(20)), ImGui::GetFrameHeight()});
    mark(model, id);
    const float radius = px(6);
    const ImVec2 left = ImGui::GetItemRectMin() + ImVec2(radius, std::floor(ImGui::GetFrameHeight() / 2));
    const float length = ImGui::GetItemRectSize().x - 2 * radius;
    const double before = value;
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        value = range.valueAt((ImGui::GetMousePos().x - left.x) / length);
    if (const int steps = arrowSteps(model, id))
        value = range.stepped(value, steps);

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImVec2 knob = left + ImVec2(length * static_cast<float>(range.fractionOf(value)), 0);
    canvas.AddRectFilled(left - px(2, 2), left + ImVec2(length, 0) + px(2, 2), color::hovered, px(2));
    canvas.AddRectFilled(left - px(2, 2), knob + px(0, 2), color::faded(color::accent, lit ? 255 : 200), px(2));
    if (model.choices.focusedControl == id)
        canvas.AddCircleFilled(knob, radius + px(3), color::faded(color::accent, 110));
    canvas.AddCircleFilled(knob, radius, lit ? color::accentLit : color::text);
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
    // The value may change under a box that has the keys. What it showed then was not typed.
    int& untouched = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetItemID());
    const auto hash = static_cast<int>(std::hash<std::string>()(text));
    untouched = ImGui::IsItemActivated() ? static_cast<int>(std::hash<std::string>()(shown)) : untouched;
    if ((!entered && !ImGui::IsItemDeactivatedAfterEdit()) || text == shown || hash == untouched)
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
    // Up and Down mean nothing in a box, so they step its slider. Leaving the box enters what was typed.
    if (ImGui::GetActiveID() == ImGui::GetID(("##" + id + "/box").c_str())) {
        model.choices.focusedControl = id;
        if (pressed(ImGuiKey_UpArrow) + pressed(ImGuiKey_DownArrow) > 0)
            ImGui::ClearActiveID();
    }
    const bool dragged = slider(model, id, value, range, width - box - px(4));
    ImGui::SameLine(0, px(4));
    return numberBox(model, id + "/box", value, range.whole, box) || dragged;
}

} // namespace ui
