#include "ui/presets.hpp"

#include "base/failure.hpp"
#include "sketch/presets.hpp"
#include "ui/actions.hpp"
#include "ui/prose.hpp"

#include <imgui_stdlib.h>

namespace ui {

void presetRow(Model& model) {
    sketch::Document& document = model.document();
    actionButton(model, "reset-values", model.tr("Reset all"), Look::Quiet, Icon::Reset);
    int index = 0;
    for (const sketch::Preset& preset : sketch::presetsOf(document.buffer.text(), model.scene())) {
        const std::string name = fitted(preset.isOwn ? preset.name : model.tr(preset.name), px(200));
        const std::string id = base::format("preset/{}", index++);
        sameLineIfRoom(buttonWidth(name));
        const bool isPressed = button(model, id, name);
        if (isPressed && preset.problem)
            model.say(*preset.problem, true);
        else if (isPressed)
            model.attempt([&] { document.applyPreset(preset.values); });
        tooltip(model, preset.isOwn ? model.tr("A preset in this sketch's code. Right-click to remove it.")
                                    : model.tr("A preset: it sets all the controls"));
        if (preset.isOwn && ImGui::IsItemClicked(ImGuiMouseButton_Right))
            ImGui::OpenPopup(id.c_str());
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
        if (ImGui::BeginPopup(id.c_str())) {
            if (button(model, id + "/remove", model.tr("Remove this preset"), Look::Quiet, Icon::Close)) {
                document.buffer.assign(sketch::withoutPreset(document.buffer.text(), preset.name));
                ImGui::CloseCurrentPopup();
            }
            ImGui::EndPopup();
        }
        ImGui::PopStyleVar();
    }
    sameLineIfRoom(2 * ImGui::GetFrameHeight());
    actionButton(model, "save-preset", "", Look::Quiet, Icon::Plus);
    ImGui::SameLine(0, 0);
    actionButton(model, "variations", "", Look::Quiet, Icon::Grid);
}

void PresetDialog::draw(Model& model) {
    if (model.commands.take<command::NamePreset>()) {
        isOpen_ = true;
        name_.clear();
        problem_ = {};
    }
    if (!isOpen_ || !beginDialog(model, "preset", model.tr("Keep these values as a preset"), 420))
        return;
    paragraph(model.tr("It becomes a line at the end of the code, and is saved with the sketch."), color::dim);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered =
        ImGui::InputTextWithHint("##name", model.tr("Name"), &name_, ImGuiInputTextFlags_EnterReturnsTrue);
    mark(model, "preset/name");
    if (!problem_.empty())
        paragraph(model.tr(problem_), color::error);
    if (button(model, "preset/keep", model.tr("Keep"), Look::Primary) || entered) {
        try {
            sketch::Document& document = model.document();
            document.buffer.assign(
                sketch::withPreset(document.buffer.text(), name_, document.parameters(), document.values));
            isOpen_ = false;
        } catch (const base::UsageError& error) {
            problem_ = error.reason;
        }
    }
    ImGui::SameLine();
    if (button(model, "answer/cancel", model.tr("Cancel")) || model.takeEscape())
        isOpen_ = false;
    if (!isOpen_)
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace ui
