#include "ui/tabs_dialog.hpp"

#include "ui/prose.hpp"
#include "ui/widgets.hpp"

namespace ui {

void TabsDialog::draw(Model& model) {
    if (auto request = model.commands.take<command::ShowTabs>()) {
        copy_ = std::move(request->copy);
        copied_.clear();
    }
    if (!copy_ || !beginDialog(model, "tabs", model.tr("Copy each tab"), px(400)))
        return;
    paragraph(
        model.tr(
            "Click a tab to copy it, and paste it into the tab of that name. Then set each channel there as the comments that name it say."),
        color::dim);
    for (const base::Message& warning : copy_->warnings)
        paragraph(model.tr(warning), color::warning);
    for (std::size_t index = 0; index < copy_->tabs.size(); ++index) {
        const dialects::Tab& tab = copy_->tabs[index];
        const std::string name =
            tab.ownName.empty() ? tab.name : base::format("{} ({})", tab.name, fitted(tab.ownName, px(140)));
        if (index > 0)
            sameLineIfRoom(buttonWidth(name, Icon::Check));
        if (button(model, base::format("tabs/{}", index), name, Look::Normal,
                   copied_.contains(index) ? Icon::Check : Icon::None)) {
            ImGui::SetClipboardText(tab.code.c_str());
            copied_.insert(index);
        }
    }
    ImGui::Spacing();
    if (button(model, "tabs/close", model.tr("Close"), Look::Primary) || model.takeEscape()) {
        copy_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace ui
