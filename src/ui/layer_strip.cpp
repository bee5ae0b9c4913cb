#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {
namespace {

constexpr float tileHeight = 42;
constexpr float signWidth = 17;

// It speaks in words that the course teaches only with the lab.
bool advises(const Model& model) {
    return !model.choices.presenting && (!model.choices.courseOpen || model.choices.labOpen);
}

void sign(std::string_view text) {
    ImGui::SameLine(0, 0);
    ImGui::Dummy(px(signWidth, tileHeight));
    drawText(ImGui::GetItemRectMin() + (ImGui::GetItemRectSize() - ImVec2(widthOf(text), ImGui::GetFontSize())) / 2,
             text, color::dim);
    ImGui::SameLine(0, 0);
}

bool tile(Model& model, const std::string& id, const SharedPicture& picture, const std::string& name, float width) {
    const bool pressed = ImGui::InvisibleButton(id.c_str(), {width, px(tileHeight)});
    mark(model, id);
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    drawPictureFilling(model.host.textureOf(picture), picture->size(), from, size);
    ImGui::PushFont(nullptr, smallSize);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(from, from + ImVec2(widthOf(name) + px(7), px(15)), color::faded(color::background, 200),
                         px(3));
    drawText(from + px(3, 0), name, color::text);
    ImGui::PopFont();
    if (ImGui::IsItemHovered())
        canvas.AddRect(from, from + size, color::accent, px(4), 0, px(1.5F));
    return pressed;
}

void enlarge(Model& model, int octave) {
    Lab& lab = model.choices.lab;
    lab.enlargedOctave = model.showsLab(Lab::Page::Octaves) && lab.enlargedOctave == octave ? 0 : octave;
    lab.page = Lab::Page::Octaves;
    model.showLab();
}

void tiles(Model& model, float room, int most) {
    const LayerPictures& layers = model.results.lab.layers;
    const int shown = std::min(static_cast<int>(layers.first.size()), most);
    // An ellipsis takes the room of two signs. The width does not depend on the count, so that tiles keep their places.
    const float width =
        std::floor((room - px(signWidth) * static_cast<float>(most + 2)) / static_cast<float>(most + 1));
    for (int octave = 1; octave <= shown; ++octave) {
        if (octave > 1)
            sign("+");
        if (tile(model, base::format("layer/{}", octave), layers.first[octave - 1], std::to_string(octave), width))
            enlarge(model, octave);
        tooltip(model,
                model.tr.format("What octave {} adds, as strong as it is in the sum. Click to see it large.", octave));
    }
    if (shown < layers.count) {
        sign("+");
        sign("…");
    }
    sign("=");
    if (tile(model, "layer/sum", layers.sum, model.tr("Sum"), width))
        model.choices.lab.enlargedOctave = 0;
    tooltip(model,
            model.tr.format("All {} added up: the field, from which the picture's colours are made", layers.count));
}

} // namespace

float layerStripHeight(const Model& model) {
    // A graph draws its own octaves, and neither eroded land nor what buffers remember is a sum of layers.
    if (!model.settings.showAdvice || model.remembers() ||
        (model.document().lastGood() && model.document().lastGood()->canErode) || model.roles().octaves.empty() ||
        sketch::findExpression(model.document().buffer.text()) ||
        model.document().buffer.text().contains("<fbmlab/graph.glsl>"))
        return 0;
    return std::round(px(tileHeight + (advises(model) ? 28 : 8)));
}

void layerStrip(Model& model) {
    const float room = std::min(ImGui::GetContentRegionAvail().x, px(1000));
    const int most = std::clamp(static_cast<int>((room - px(signWidth)) / px(66 + signWidth)) - 1, 2, 10);
    model.onScreen.layerCount = most;
    model.onScreen.layerHeight = 1.5F * px(tileHeight) * ImGui::GetIO().DisplayFramebufferScale.y;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(4));
    if (model.results.picture && !model.results.lab.layers.first.empty())
        tiles(model, room, most);
    else
        ImGui::Dummy(px(1, tileHeight));
    if (advises(model))
        adviceLine(model);
    ImGui::PopStyleVar();
}

} // namespace ui
