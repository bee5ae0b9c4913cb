#include "ui/panels.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

double endOf(const Notice& notice) {
    return notice.shownAt.value_or(0) + (notice.isError ? 30 : 6);
}

void exportProgress(Model& model, float width) {
    label(model.tr.format("Exporting… {}%", static_cast<int>(*model.results.exportProgress * 100)));
    ImGui::SameLine(px(140));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(8));
    ImGui::ProgressBar(static_cast<float>(*model.results.exportProgress), {std::max(width - px(200), px(20)), px(7)},
                       "");
    ImGui::SameLine();
    if (button(model, "export/cancel", model.tr("Cancel")))
        model.host.cancelExport();
}

} // namespace

void noticeStack(Model& model, ImVec2 corner, ImVec2 size) {
    for (Notice& notice : model.notices)
        notice.shownAt = notice.shownAt.value_or(model.now);
    std::erase_if(model.notices, [&](const Notice& notice) { return model.now >= endOf(notice); });
    if (model.notices.empty() && !model.results.exportProgress)
        return;
    ImGui::SetNextWindowPos(corner + ImVec2(size.x / 2, size.y - px(10)), ImGuiCond_Always, {0.5F, 1});
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                                       ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                                       ImGuiWindowFlags_NoNav;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 6));
    ImGui::Begin("notices", nullptr, flags);
    ImGui::PopStyleVar();
    const float width = std::clamp(size.x - px(90), px(200), px(560));
    std::optional<std::size_t> dismissed;
    for (std::size_t i = 0; i < model.notices.size(); ++i) {
        const Notice& notice = model.notices[i];
        if (iconButton(model, base::format("notice/{}", i), Icon::Close, {}))
            dismissed = i;
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
        paragraph(model.tr(notice.message), notice.isError ? color::error : color::text, width);
        model.wakeAt(endOf(notice));
    }
    if (model.results.exportProgress)
        exportProgress(model, std::min(width, px(380)));
    if (dismissed)
        model.notices.erase(model.notices.begin() + static_cast<std::ptrdiff_t>(*dismissed));
    ImGui::End();
}

} // namespace ui
