#include "ui/numbers.hpp"
#include "ui/panels.hpp"
#include "ui/sliders.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {
namespace {

constexpr float turnHeight = 54;

int turnsOf(const Model& model) {
    const auto& shown = model.results.inside.shown;
    return shown && model.choices.inside.watch ? std::max(shown->legend.turns, model.choices.inside.turn) : 0;
}

void tile(Model& model, int turn, ImVec2 from, ImVec2 size, bool isChosen) {
    const std::string id = base::format("turn/{}", turn);
    ImGui::SetCursorScreenPos(from);
    if (ImGui::InvisibleButton(id.c_str(), size))
        model.choices.inside.turn = turn;
    if (ImGui::IsItemActivated())
        model.choices.focusedControl = "turn";
    mark(model, id);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(from, from + size, color::raised, px(4));
    const auto badge = [&](const std::string& text, float y) {
        const std::string shown = fitted(text, size.x - px(8));
        canvas.AddRectFilled(from + ImVec2(0, y), from + ImVec2(widthOf(shown) + px(8), y + px(16)),
                             color::faded(color::background, 215), px(4));
        drawText(from + ImVec2(px(4), y + px(1)), shown, isChosen ? color::accent : color::text);
    };
    ImGui::PushFont(nullptr, smallSize);
    if (const auto found = model.results.inside.turns.find(turn); found != model.results.inside.turns.end()) {
        const auto& [picture, legend] = found->second;
        drawPictureFilling(model.host.textureOf(picture), picture->size(), from, size);
        if (legend.hasNumbers && legend.least == legend.greatest)
            badge("= " + shortNumber(legend.least, legend.type.scalar), size.y - px(16));
    }
    badge(std::to_string(turn), 0);
    ImGui::PopFont();
    if (isChosen || ImGui::IsItemHovered())
        canvas.AddRect(from, from + size, isChosen ? color::accent : color::text, px(4), 0, px(2));
}

void strip(Model& model, int count, int chosen, bool revealsChosen) {
    ImGui::BeginChild("strip", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const float gap = px(4);
    const float room = ImGui::GetWindowWidth();
    const float pitch = std::floor(std::clamp((room + gap) / static_cast<float>(count), px(38), px(96)));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({pitch * static_cast<float>(count) - gap, px(turnHeight)});
    if (revealsChosen)
        ImGui::SetScrollX(std::clamp(ImGui::GetScrollX(), pitch * static_cast<float>(chosen) - std::max(room, pitch),
                                     pitch * static_cast<float>(chosen - 1)));
    else if (ImGui::IsWindowHovered() && ImGui::GetIO().MouseWheel != 0)
        ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * pitch);

    OnScreen& onScreen = model.onScreen;
    onScreen.firstTurn = std::min(static_cast<int>(ImGui::GetScrollX() / pitch) + 1, count);
    onScreen.turnCount = std::min(static_cast<int>(room / pitch) + 2, count + 1 - onScreen.firstTurn);
    onScreen.turnWidth = px(96) * ImGui::GetIO().DisplayFramebufferScale.x;
    for (int turn = onScreen.firstTurn; turn < onScreen.firstTurn + onScreen.turnCount; ++turn)
        tile(model, turn, corner + ImVec2(pitch * static_cast<float>(turn - 1), 0), {pitch - gap, px(turnHeight)},
             turn == chosen);
    ImGui::EndChild();
}

} // namespace

float turnsHeight(const Model& model) {
    return turnsOf(model) > 1 ? std::round(px(turnHeight + 54)) : 0;
}

void turnsPanel(Model& model) {
    const int count = turnsOf(model);
    int& turn = model.choices.inside.turn;
    const int before = turn;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 0));
    ImGui::BeginChild("turns", {0, turnsHeight(model) - px(8)}, ImGuiChildFlags_AlwaysUseWindowPadding,
                      ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    label(model.tr("Turn"));
    tooltip(
        model,
        model.tr("The line runs more than once for a pixel, in a loop or in several calls. This picks which time."));
    ImGui::SameLine();
    const std::string total = model.tr.format("of {}", count);
    const float width = ImGui::GetContentRegionAvail().x - widthOf(total) - buttonWidth(model.tr("Last")) - px(14);
    if (double number = turn > 0 ? turn : count;
        sliderWithBox(model, "turn", number, {1, static_cast<double>(count), true}, width))
        turn = static_cast<int>(std::clamp<double>(number, 1, count));
    ImGui::SameLine();
    label(total, color::dim);
    ImGui::SameLine();
    if (button(model, "turn/last", model.tr("Last"), turn == 0 ? Look::Selected : Look::Quiet))
        turn = 0;
    tooltip(model, model.tr("The last time that the line runs for each pixel"));
    strip(model, count, turn > 0 ? turn : count, turn != before);
    ImGui::EndChild();
}

} // namespace ui
