#include "ui/legend.hpp"

#include "image/palette.hpp"
#include "ui/maps.hpp"
#include "ui/numbers.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {
namespace {

ImU32 packedColor(image::Rgba color) {
    return IM_COL32(color.r, color.g, color.b, 255);
}

void variableName(Model& model, const glsl::Watch& watch, std::string_view type, int turn) {
    const std::string place = watch.isByName() ? model.tr("as stored")
                              : turn > 0       ? model.tr.format("line {}, turn {}", watch.line, turn)
                                               : model.tr.format("line {}", watch.line);
    ImGui::PushFont(model.fonts.code, textSize);
    label(fitted(base::trim(base::format("{} {}", type, watch.name)), ImGui::GetContentRegionAvail().x / 2),
          color::accent);
    ImGui::PopFont();
    ImGui::SameLine();
    label(fitted(place, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()), color::dim);
}

void mapName(Model& model, const std::vector<std::string>& maps, const std::string& name) {
    std::vector<std::string> titles;
    std::ranges::transform(maps, std::back_inserter(titles), [&](const auto& map) { return titleOfMap(model, map); });
    if (auto index = static_cast<int>(std::ranges::find(maps, name) - maps.begin()); dropdown(
            model, "inspect/map", index, titles, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(6)))
        model.inspect({maps[index]});
}

void legendTitle(Model& model, const glsl::Watch& watch, std::string_view type, int turn) {
    if (const std::vector<std::string> maps = mapsOf(model);
        watch.isByName() && std::ranges::contains(maps, watch.name))
        mapName(model, maps, watch.name);
    else
        variableName(model, watch, type, turn);
    alignRight(ImGui::GetFrameHeight());
    if (iconButton(model, "inspect/close", Icon::Close, model.tr("Back to the picture   Esc")))
        model.choices.inside.watch.reset();
}

void components(Model& model, glsl::Type type) {
    constexpr std::array names{"", "xy", "xyz", "xyz"};
    for (int i = -1; i < type.size; ++i) {
        const std::string name = i < 0 ? names[type.size - 1] : std::string(1, "xyzw"[i]);
        if (i >= 0)
            ImGui::SameLine(0, px(1));
        if (button(model, "inspect/" + name, name, model.choices.inside.component == i ? Look::Selected : Look::Quiet))
            model.choices.inside.component = i;
    }
}

// One band for a number, or one for each of the components that are red, green and blue.
void colorBar(const render::Legend& legend, int channels) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, px(channels == 1 ? 10 : 12));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto band = [&](ImVec2 from, ImVec2 to, ImU32 left, ImU32 right) {
        canvas.AddRectFilledMultiColor(corner + size * from, corner + size * to, left, right, right, left);
    };
    if (channels == 1 && legend.scale.isSigned()) {
        band({0, 0}, {0.5F, 1}, packedColor(image::divergingColor(-1)), packedColor(image::divergingColor(0)));
        band({0.5F, 0}, {1, 1}, packedColor(image::divergingColor(0)), packedColor(image::divergingColor(1)));
    } else {
        constexpr std::array primaries{IM_COL32(255, 0, 0, 255), IM_COL32(0, 255, 0, 255), IM_COL32(0, 0, 255, 255)};
        const float height = 1 / static_cast<float>(channels);
        for (int i = 0; i < channels; ++i)
            band({0, height * static_cast<float>(i)}, {1, height * static_cast<float>(i + 1)}, IM_COL32_BLACK,
                 channels == 1 ? IM_COL32_WHITE : primaries[i]);
    }
    const std::string high = shortNumber(legend.scale.high, glsl::Scalar::Float, 6);
    const ImVec2 below = corner + ImVec2(0, size.y + px(2));
    drawText(below, shortNumber(legend.scale.low, glsl::Scalar::Float, 6), color::text);
    drawText(below + ImVec2(size.x - widthOf(high), 0), high, color::text);
    if (legend.scale.isSigned())
        drawText(below + ImVec2(std::floor((size.x - widthOf("0")) / 2), 0), "0", color::text);
    ImGui::Dummy(size + ImVec2(0, ImGui::GetFontSize() + px(2)));
}

void key(Model& model, std::string_view id, std::string_view text, image::Rgba first, image::Rgba second) {
    const ImVec2 corner = ImGui::GetCursorScreenPos() + px(0, 1);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, corner + px(12, 12), packedColor(first));
    canvas.AddLine(corner + px(1, 10), corner + px(10, 1), packedColor(second), px(3));
    drawText(corner + px(18, -1), text, color::dim);
    ImGui::Dummy({px(18) + widthOf(text), ImGui::GetFontSize()});
    mark(model, id);
}

void meaning(Model& model, const InsideResults::Shown& shown) {
    const render::Legend& legend = shown.legend;
    if (legend.type.size > 1)
        components(model, legend.type);
    ImGui::PushFont(nullptr, smallSize);
    if (legend.hasNumbers) {
        colorBar(legend, shown.inspection.component >= 0 ? 1 : std::min(legend.type.size, 3));
        const std::string least = shortNumber(legend.least, legend.type.scalar);
        paragraph(legend.least == legend.greatest ? model.tr.format("Here it is always {}", least)
                                                  : model.tr.format("Here it runs from {} to {}", least,
                                                                    shortNumber(legend.greatest, legend.type.scalar)),
                  color::dim);
    }
    if (const glsl::Watch& watch = shown.inspection.watches[0];
        watch.isByName() && !meaningOfMap(model, watch.name).empty())
        paragraph(meaningOfMap(model, watch.name), color::dim);
    if (legend.hasNotFinite)
        key(model, "inspect/nan", model.tr("NaN or infinite"), image::notFiniteColor, image::notFiniteColor);
    if (legend.hasUnreached)
        key(model, "inspect/unreached", model.tr("Never reached"), image::unreachedColors[0],
            image::unreachedColors[1]);
    ImGui::PopFont();
}

} // namespace

void legend(Model& model, ImVec2 bottomLeft, float widest) {
    const InsideResults& results = model.results.inside;
    if (!model.choices.inside.watch)
        return;
    const glsl::Watch watch = *model.choices.inside.watch;
    const bool isShown = results.shown && results.shown->inspection.watches[0].name == watch.name && !results.problem;

    // Its height is known only once it has been laid out.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID height = ImGui::GetID("legend");
    ImGui::SetCursorScreenPos(bottomLeft - ImVec2(0, storage.GetFloat(height, px(90))));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::faded(color::background, 232));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 5));
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
    if (ImGui::BeginChild("legend", {std::min(px(250), std::max(widest, px(60))), 0},
                          ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_AutoResizeY,
                          ImGuiWindowFlags_NoScrollbar)) {
        legendTitle(model, watch, isShown ? results.shown->legend.type.name() : "",
                    isShown ? results.shown->inspection.turn : 0);
        if (isShown)
            meaning(model, *results.shown);
        else if (results.problem)
            paragraph(model.tr(*results.problem), color::warning);
        ImGui::Dummy({0, px(1)});
        storage.SetFloat(height, ImGui::GetWindowHeight());
    }
    ImGui::EndChild();
    mark(model, "legend");
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
}

} // namespace ui
