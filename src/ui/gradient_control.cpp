#include "ui/gradient_control.hpp"

#include "ui/sliders.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {
namespace {

ImU32 inkOf(const glsl::Stop& stop) {
    return IM_COL32(stop.color[0], stop.color[1], stop.color[2], 255);
}

// Returns where the stop is afterwards, since it may pass others.
int moveStop(glsl::Gradient& gradient, int index, double place) {
    gradient[index].at = std::clamp(place, 0.0, 1.0);
    for (; index > 0 && gradient[index - 1].at > gradient[index].at; --index)
        std::swap(gradient[index - 1], gradient[index]);
    for (; index + 1 < std::ssize(gradient) && gradient[index + 1].at < gradient[index].at; ++index)
        std::swap(gradient[index + 1], gradient[index]);
    return index;
}

// It has the colour that was there, so the picture does not change yet.
int addStop(glsl::Gradient& gradient, double place) {
    glsl::Stop stop{place};
    std::ranges::transform(glsl::colorAt(gradient, place), stop.color.begin(),
                           [](double level) { return static_cast<std::uint8_t>(std::lround(level * 255)); });
    gradient.push_back(stop);
    return moveStop(gradient, static_cast<int>(gradient.size()) - 1, place);
}

void editStop(Model& model, const std::string& id, glsl::Gradient& gradient, int& chosen) {
    const float width = px(210);
    glsl::Stop& stop = gradient[chosen];
    std::array<float, 3> color{};
    std::ranges::transform(stop.color, color.begin(),
                           [](std::uint8_t level) { return static_cast<float>(level) / 255; });
    ImGui::SetNextItemWidth(width);
    if (ImGui::ColorPicker3("##color", color.data(),
                            ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview))
        std::ranges::transform(color, stop.color.begin(),
                               [](float level) { return static_cast<std::uint8_t>(std::lround(level * 255)); });
    mark(model, id + "/color");
    if (double place = stop.at; sliderWithBox(model, id + "/place", place, {0, 1}, width))
        chosen = moveStop(gradient, chosen, place);
    ImGui::BeginDisabled(gradient.size() <= 2);
    if (button(model, id + "/remove", model.tr("Remove this stop"), Look::Normal, Icon::Close)) {
        gradient.erase(gradient.begin() + chosen);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndDisabled();
}

} // namespace

bool gradientControl(Model& model, const std::string& id, glsl::Gradient& gradient, float width) {
    const glsl::Gradient before = gradient;
    ImGui::InvisibleButton(id.c_str(), {std::max(width, px(40)), ImGui::GetFrameHeight()});
    mark(model, id);
    const float radius = px(6);
    const ImVec2 corner = ImGui::GetItemRectMin() + ImVec2(0, px(2));
    const ImVec2 end = ImGui::GetItemRectMax() - ImVec2(0, px(2));
    const float length = end.x - corner.x - 2 * radius;
    const auto xOf = [&](double place) { return corner.x + radius + length * static_cast<float>(place); };
    const double pointed = Range().valueAt((ImGui::GetMousePos().x - corner.x - radius) / length);

    const ImGuiID key = ImGui::GetItemID();
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    int chosen = std::min(storage.GetInt(key), static_cast<int>(gradient.size()) - 1);
    if (ImGui::IsItemActivated()) {
        const auto distance = [&](const glsl::Stop& stop) { return std::abs(xOf(stop.at) - ImGui::GetMousePos().x); };
        const auto nearest = std::ranges::min_element(gradient, {}, distance);
        chosen = distance(*nearest) <= radius + px(2) || gradient.size() == glsl::mostStops
                     ? static_cast<int>(nearest - gradient.begin())
                     : addStop(gradient, pointed);
    }
    const bool hasDragged = ImGui::GetIO().MouseDragMaxDistanceSqr[0] > px(3) * px(3);
    if (ImGui::IsItemActive() && hasDragged && ImGui::IsMousePosValid())
        chosen = moveStop(gradient, chosen, pointed);
    if (const int steps = arrowSteps(model, id))
        chosen = moveStop(gradient, chosen, Range().stepped(gradient[chosen].at, steps));
    if (ImGui::IsItemDeactivated() && !hasDragged)
        ImGui::OpenPopup(id.c_str());
    tooltip(model, model.tr("Click the bar to add a stop. Drag a stop to move it, or click it to colour it."));

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i <= gradient.size(); ++i) {
        const glsl::Stop& left = gradient[i > 0 ? i - 1 : 0];
        const glsl::Stop& right = gradient[std::min(i, gradient.size() - 1)];
        canvas.AddRectFilledMultiColor({i > 0 ? xOf(left.at) : corner.x, corner.y},
                                       {i < gradient.size() ? xOf(right.at) : end.x, end.y}, inkOf(left), inkOf(right),
                                       inkOf(right), inkOf(left));
    }
    for (int i = 0; i < std::ssize(gradient); ++i) {
        const ImVec2 centre(xOf(gradient[i].at), (corner.y + end.y) / 2);
        canvas.AddCircleFilled(centre, radius + px(1), color::background);
        canvas.AddCircleFilled(centre, radius,
                               i == chosen && model.choices.focusedControl == id ? color::accent : color::text);
        canvas.AddCircleFilled(centre, radius - px(1.6F), inkOf(gradient[i]));
    }
    // Beside the bar, which must stay in sight.
    const ImVec2 room = ImGui::GetIO().DisplaySize - px(234, 290);
    if (ImGui::IsPopupOpen(id.c_str()))
        ImGui::SetNextWindowPos(
            {end.x + px(6) < room.x ? end.x + px(6) : corner.x - px(240), std::max(std::min(corner.y, room.y), 0.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 10));
    if (ImGui::BeginPopup(id.c_str())) {
        editStop(model, id, gradient, chosen);
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    storage.SetInt(key, chosen);
    return gradient != before;
}

} // namespace ui
