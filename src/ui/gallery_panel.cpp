#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <utility>

namespace ui {
namespace {

void openFiles(Model& model) {
    int number = 0;
    for (const auto& document : sketch::Workspace::Documents(model.workspace.documents())) {
        if (document->scene() != nullptr || !model.stepSketches().isWorthListing(*document))
            continue;
        const std::string id = base::format("sketch/{}", number++);
        ImGui::SetNextItemAllowOverlap();
        const std::string name = fitted(model.titleOf(*document), ImGui::GetContentRegionAvail().x - px(50));
        if (listRow(model, id, name, document == model.workspace.currentHandle(),
                    document->hasUnsavedWork() ? Icon::Dot : Icon::None))
            model.workspace.show(document->origin(), {});
        tooltip(model, document->origin().path.empty() ? model.titleOf(*document) : document->origin().path.string());
        ImGui::SameLine();
        ImGui::SetCursorScreenPos(ImGui::GetItemRectMax() - ImVec2(1, 1) * ImGui::GetFrameHeight());
        if (iconButton(model, id + "/close", Icon::Close, model.tr("Close sketch")))
            model.commands.send(command::CloseSketch{document});
    }
    if (number > 0)
        ImGui::Separator();
}

void card(Model& model, const sketch::Scene& scene, ImVec2 size) {
    if (ImGui::InvisibleButton(scene.name.c_str(), size + px(0, 17)))
        model.workspace.showScene(scene);
    mark(model, "scene/" + scene.name);
    const bool hovered = ImGui::IsItemHovered();
    const bool current = model.document().scene() == &scene;
    // Once, so that a scene opened by its name is in sight and the list still scrolls.
    const auto card = static_cast<int>(ImGui::GetItemID());
    if (current && ImGui::GetScrollMaxY() > 0 &&
        std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("revealed")), card) != card &&
        !ImGui::IsItemVisible())
        ImGui::SetScrollHereY();
    if (hovered)
        model.onScreen.hoveredScene = scene.name;
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (const auto found = model.results.thumbnails.find(scene.name); found != model.results.thumbnails.end())
        drawPicture(model.host.textureOf(found->second), corner, corner + size, px(4));
    else
        canvas.AddRectFilled(corner, corner + size, color::raised, px(4));
    if (current || hovered)
        canvas.AddRect(corner - px(1, 1), corner + size + px(1, 1), current ? color::accent : color::dim, px(5), 0,
                       px(2));

    const sketch::Document* document = model.workspace.find(scene.name);
    const std::string title = (document != nullptr && document->hasUnsavedWork() ? "• " : "") + model.tr(scene.title);
    ImGui::PushFont(nullptr, smallSize);
    drawText(corner + ImVec2(0, size.y + px(3)), fitted(title, size.x + px(6)),
             current   ? color::accent
             : hovered ? color::text
                       : color::dim);
    ImGui::PopFont();
    tooltip(model, model.tr(scene.title) + "\n" + model.tr(scene.summary));
}

} // namespace

void galleryPanel(Model& model) {
    openFiles(model);
    const float gap = px(8);
    const float room = ImGui::GetContentRegionAvail().x;
    const int columns = std::max(static_cast<int>((steadyWidth() + gap) / px(74)), 1);
    const auto cardWidth = [&](float width) { return (width + gap) / static_cast<float>(columns) - gap; };
    const ImVec2 size(std::max(std::floor(cardWidth(room)), 8.0F),
                      std::max(std::floor(cardWidth(steadyWidth()) * 0.68F), 8.0F));
    const ImVec2 pixels = size * ImGui::GetIO().DisplayFramebufferScale;
    model.onScreen.thumbnailSize = {pixels.x, pixels.y};
    std::vector<std::string> groups;
    for (const sketch::Scene& scene : sketch::scenes())
        if (!std::ranges::contains(groups, scene.group))
            groups.push_back(scene.group);
    for (const std::string& group : groups) {
        heading(model, fitted(model.tr(group), room), smallSize);
        int index = 0;
        for (const sketch::Scene& scene : sketch::scenes()) {
            if (scene.group != group)
                continue;
            if (index++ % columns != 0)
                ImGui::SameLine(0, gap);
            card(model, scene, size);
        }
    }
}

} // namespace ui
