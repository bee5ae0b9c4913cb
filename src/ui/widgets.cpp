#include "ui/widgets.hpp"

#include "ui/prose.hpp"
#include "ui/sliders.hpp"

#include <implot.h>
#include <implot_internal.h>

#include <imgui_internal.h>

namespace ui {
namespace {

constexpr float iconWidth = 18;

bool pressable(Model& model, std::string_view id, ImVec2 size) {
    const bool pressed = ImGui::InvisibleButton(std::string(id).c_str(), ImMax(size, {1, 1}),
                                                ImGui::GetIO().NavActive ? ImGuiButtonFlags_EnableNav : 0);
    mark(model, id);
    return pressed;
}

void fillItem(ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32(color), ImGui::GetStyle().FrameRounding);
}

// The icon and then the text, from the left of the last item.
void drawContent(Icon icon, std::string_view text, ImU32 color) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float indent = padding.x + (icon == Icon::None ? 0 : px(iconWidth));
    drawIcon(icon, corner + ImVec2(text.empty() ? size.x / 2 : padding.x + px(6), size.y / 2),
             ImGui::GetColorU32(color));
    drawText(corner + ImVec2(indent, padding.y), fitted(text, size.x - indent), color);
}

} // namespace

bool guarded(Model& model, const std::function<void()>& draw) {
    ImGuiErrorRecoveryState before;
    ImGui::ErrorRecoveryStoreState(&before);
    if (model.attempt(draw))
        return true;
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableTooltip = io.ConfigErrorRecoveryEnableDebugLog =
        false;
    ImGui::ErrorRecoveryTryToRecoverState(&before);
    io.ConfigErrorRecoveryEnableAssert = true;
    ImPlot::ResetCtxForNextPlot(ImPlot::GetCurrentContext());
    return false;
}

void mark(Model& model, std::string_view id) {
    ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    ImRect reach = window.ClipRect;
    reach.ClipWithFull({{0, 0}, ImGui::GetIO().DisplaySize});
    reach.Expand(px(4));
    if ((!window.ScrollbarX && (box.Min.x < reach.Min.x || box.Max.x > reach.Max.x)) ||
        (!window.ScrollbarY && (box.Min.y < reach.Min.y || box.Max.y > reach.Max.y)))
        model.onScreen.clipped.emplace_back(id);
    box.ClipWithFull(window.ClipRect);
    if (box.GetArea() > 0)
        model.onScreen.landmarks[std::string(id)] = box.ToVec4();
}

void drawText(ImVec2 position, std::string_view text, ImU32 color) {
    if (!text.empty())
        ImGui::GetWindowDrawList()->AddText(position, ImGui::GetColorU32(color), text.data(),
                                            text.data() + text.size());
}

float widthOf(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

std::string fitted(std::string_view text, float width) {
    if (text.empty() || widthOf(text) <= width)
        return std::string(text);
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - widthOf("…"), 1.0F), 0, text.data(),
                                    text.data() + text.size(), &end);
    return std::string(text.data(), end) + "…";
}

void label(std::string_view text, ImU32 color) {
    const std::string shown = fitted(text, ImGui::GetContentRegionAvail().x);
    drawText(ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetStyle().FramePadding.y), shown, color);
    ImGui::Dummy({widthOf(shown), ImGui::GetFrameHeight()});
}

void heading(const Model& model, std::string_view text, float size) {
    ImGui::PushFont(model.fonts.strong, size);
    paragraph(text);
    ImGui::PopFont();
}

bool isPointerResting(Model& model) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown() || !model.pointerMovedAt)
        return false;
    const double due = *model.pointerMovedAt + 0.45;
    if (model.now < due)
        model.wakeAt(due);
    return model.now >= due;
}

void tooltip(Model& model, std::string_view text) {
    if (text.empty() || !isPointerResting(model) || !ImGui::BeginTooltip())
        return;
    paragraph(text, color::text, std::min(widthOf(text) + 2, px(340)));
    ImGui::EndTooltip();
}

void drawPicture(ImTextureID texture, ImVec2 from, ImVec2 to, float rounding, ImVec2 extent) {
    ImGui::GetWindowDrawList()->AddImageRounded(texture, from, to, {0, extent.y}, {extent.x, 0}, IM_COL32_WHITE,
                                                rounding);
}

void drawPictureFilling(ImTextureID texture, glm::ivec2 pixels, ImVec2 corner, ImVec2 size) {
    const ImVec2 whole(static_cast<float>(pixels.x), static_cast<float>(pixels.y));
    const ImVec2 part = size / whole / std::max(size.x / whole.x, size.y / whole.y) / 2;
    ImGui::GetWindowDrawList()->AddImageRounded(texture, corner, corner + size, {0.5F - part.x, 0.5F + part.y},
                                                {0.5F + part.x, 0.5F - part.y}, IM_COL32_WHITE, px(4));
}

std::string percent(double share) {
    if (share > 0 && share < 1e-5)
        return "<0.001%";
    return base::format("{:.{}f}%", share * 100,
                        share >= 0.9995 || share <= 0 ? 0
                        : share >= 0.01               ? 1
                        : share >= 0.001              ? 2
                                                      : 3);
}

float buttonWidth(std::string_view text, Icon icon) {
    if (text.empty())
        return ImGui::GetFrameHeight();
    return widthOf(text) + 2 * ImGui::GetStyle().FramePadding.x + (icon == Icon::None ? 0 : px(iconWidth));
}

bool button(Model& model, std::string_view id, std::string_view text, Look look, Icon icon) {
    const bool pressed = pressable(model, id, {buttonWidth(text, icon), ImGui::GetFrameHeight()});
    struct Colors {
        ImU32 resting;
        ImU32 hovered;
        ImU32 text;
    };
    const std::array<Colors, 4> looks{
        {{color::control, color::hovered, color::text},
         {0, color::control, color::dim},
         {color::accent, color::accentLit, color::background},
         {color::faded(color::accent, 40), color::faded(color::accent, 64), color::accent}}};
    const Colors& colors = looks[static_cast<std::size_t>(look)];
    fillItem(ImGui::IsItemHovered() ? colors.hovered : colors.resting);
    drawContent(icon, text, colors.text);
    return pressed;
}

bool iconButton(Model& model, std::string_view id, Icon icon, std::string_view help, Look look) {
    const bool pressed = button(model, id, "", look, icon);
    tooltip(model, help);
    return pressed;
}

bool tab(Model& model, std::string_view id, std::string_view text, bool selected) {
    ImGui::PushFont(model.fonts.strong, 0);
    const bool pressed = pressable(model, id, {buttonWidth(text), ImGui::GetFrameHeight()});
    drawContent(Icon::None, text, selected || ImGui::IsItemHovered() ? color::text : color::dim);
    ImGui::PopFont();
    const ImVec2 end = ImGui::GetItemRectMax();
    if (selected)
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x + px(6), end.y}, end + px(-6, 2),
                                                  color::accent);
    return pressed;
}

bool listRow(Model& model, std::string_view id, std::string_view text, bool selected, Icon icon, ImU32 color) {
    const bool pressed = pressable(model, id, {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    if (selected || ImGui::IsItemHovered())
        fillItem(ImGui::IsItemHovered() ? color::hovered : color::control);
    drawContent(icon, text, color);
    return pressed;
}

bool checkbox(Model& model, std::string_view id, std::string_view text, bool& value) {
    const float height = ImGui::GetFrameHeight();
    const bool pressed = pressable(model, id, {px(24) + widthOf(text), height});
    value = value != pressed;
    const ImVec2 centre = ImGui::GetItemRectMin() + ImVec2(px(8), height / 2);
    const ImU32 box = value ? color::accent : ImGui::IsItemHovered() ? color::faint : color::hovered;
    ImGui::GetWindowDrawList()->AddRectFilled(centre - px(8, 8), centre + px(8, 8), ImGui::GetColorU32(box), px(4));
    drawIcon(value ? Icon::Check : Icon::None, centre, color::background);
    drawText(ImGui::GetItemRectMin() + ImVec2(px(24), ImGui::GetStyle().FramePadding.y), text, color::text);
    return pressed;
}

bool dropdown(Model& model, std::string_view id, int& index, std::span<const std::string> choices, float width) {
    const std::string name(id);
    if (pressable(model, id, {width, ImGui::GetFrameHeight()}))
        ImGui::OpenPopup(name.c_str());
    const int before = index;
    if (const int steps = arrowSteps(model, id); steps != 0 && !choices.empty()) {
        // In a list, Down is onwards.
        const bool isUpright = ImGui::IsKeyPressed(ImGuiKey_UpArrow) || ImGui::IsKeyPressed(ImGuiKey_DownArrow);
        index = std::clamp(index + (isUpright ? -steps : steps), 0, static_cast<int>(choices.size()) - 1);
    }
    fillItem(ImGui::IsItemHovered() || model.choices.focusedControl == id ? color::hovered : color::control);
    const bool isListed = index >= 0 && index < std::ssize(choices);
    drawContent(Icon::None, isListed ? fitted(choices[index], width - px(28)) : std::to_string(index), color::text);
    drawIcon(Icon::Down, ImGui::GetItemRectMax() - ImVec2(px(12), ImGui::GetFrameHeight() / 2), color::dim);
    if (!ImGui::IsPopupOpen(name.c_str()))
        return index != before;

    for (const std::string& choice : choices)
        width = std::clamp(widthOf(choice) + px(36), width, std::max(width, px(520)));
    const float height = std::min(static_cast<float>(choices.size()), 14.5F) * ImGui::GetFrameHeight() + px(8);
    const ImVec2 below(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(2));
    ImGui::SetNextWindowPos(ImMin(below, ImGui::GetIO().DisplaySize - ImVec2(width, height)));
    ImGui::SetNextWindowSize({width, height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    bool changed = index != before;
    // Here the arrow keys change the value at once, so that the picture shows each choice.
    if (ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) {
        for (int i = 0; i < std::ssize(choices); ++i) {
            if (!listRow(model, base::format("{}/{}", id, i), choices[i], i == index))
                continue;
            index = i;
            changed = true;
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return changed;
}

bool fitsBeside(float width) {
    return ImGui::GetItemRectMax().x + width <= ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
}

float steadyWidth() {
    return ImGui::GetContentRegionAvail().x + ImGui::GetCurrentWindowRead()->ScrollbarSizes.x -
           ImGui::GetStyle().ScrollbarSize;
}

void sameLineIfRoom(float width) {
    if (fitsBeside(ImGui::GetStyle().ItemSpacing.x + width))
        ImGui::SameLine();
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

std::optional<float> splitter(Model& model, std::string_view id, ImVec2 from, ImVec2 to) {
    const bool upright = from.x == to.x;
    const ImVec2 reach = upright ? px(3, 0) : px(0, 3);
    ImGui::SetCursorScreenPos(from - reach);
    pressable(model, id, to - from + reach * 2);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit)
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(from, to + reach / 3, lit ? color::accent : color::line);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, 1))
        return std::nullopt;
    return upright ? ImGui::GetMousePos().x : ImGui::GetMousePos().y;
}

bool beginDialog(const Model& model, const char* id, std::string_view title, float width) {
    if (!ImGui::IsPopupOpen(id))
        ImGui::OpenPopup(id);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(window / 2, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(px(width), window.x - px(16)), 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, window - px(16, 16));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(18, 16));
    const bool visible = ImGui::BeginPopupModal(
        id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (visible) {
        ImGui::GetCurrentContext()->DimBgRatio = 1; // a fade would need frames that nothing else asks for
        heading(model, title, headingSize);
        ImGui::Spacing();
    }
    return visible;
}

} // namespace ui
