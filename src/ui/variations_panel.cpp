#include "ui/panels.hpp"
#include "ui/sliders.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {
namespace {

void grid(Model& model, ImVec2 corner, ImVec2 room) {
    const glm::vec2 picture = model.onScreen.pictureSize;
    const float gap = px(4);
    const float scale = std::min((room.x - 4 * gap) / picture.x, (room.y - 2 * gap) / picture.y) / 3;
    const ImVec2 size = ImMax(ImFloor(ImVec2(picture.x, picture.y) * scale), {1, 1});
    corner += ImFloor((room - size * 3 - ImVec2(2 * gap, 2 * gap)) / 2);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (int i = 0; i < std::ssize(model.results.variations); ++i) {
        const Variation& variation = model.results.variations[i];
        const auto [row, column] = std::div(i, 3);
        const ImVec2 from =
            corner + (size + ImVec2(gap, gap)) * ImVec2(static_cast<float>(column), static_cast<float>(row));
        const bool isPresent = row == 1 && column == 1;
        const std::string id = base::format("variation/{}", i);
        ImGui::SetCursorScreenPos(from);
        const bool isPicked = ImGui::InvisibleButton(id.c_str(), size);
        canvas.AddRectFilled(from, from + size, color::raised, px(4));
        if (!variation.picture)
            continue;
        mark(model, id);
        drawPicture(model.host.textureOf(variation.picture), from, from + size, px(4));
        if (isPresent || ImGui::IsItemHovered())
            canvas.AddRect(from, from + size, isPresent ? color::accent : color::text, px(4), 0, px(2));
        tooltip(model, isPresent ? model.tr("Your picture now. Click to go back to it.")
                                 : model.tr("Take these values, and vary them in turn"));
        if (isPicked && isPresent) {
            model.choices.variations.open = false;
        } else if (isPicked) {
            model.document().values = variation.values;
            ++model.choices.variations.round;
        }
    }
}

} // namespace

void variationsPanel(Model& model) {
    Variations& choice = model.choices.variations;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float bar = ImGui::GetFrameHeight() + px(12);
    grid(model, corner + ImVec2(0, bar), room - ImVec2(0, bar));

    ImGui::SetCursorScreenPos(corner + px(12, 6));
    label(model.tr("How different"), color::dim);
    tooltip(model, model.tr("At the far left, only the seed changes"));
    ImGui::SameLine();
    slider(model, "variations/strength", choice.strength, {0, 1}, std::min(px(130), room.x / 5));
    ImGui::SameLine();
    if (button(model, "variations/more", model.tr("Others"), Look::Normal, Icon::Die))
        ++choice.round;
    alignRight(buttonWidth(model.tr("Done")) + px(12));
    if (button(model, "variations/done", model.tr("Done"), Look::Primary))
        choice.open = false;
}

} // namespace ui
