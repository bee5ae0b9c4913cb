#include "ui/theme.hpp"

#include "base/resources.hpp"

#include <implot.h>

namespace ui {
namespace {

ImFont* addFont(std::string_view bytes, ImFontConfig config = {}) {
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      textSize, &config);
}

void chooseColors(bool isLight) {
    const auto either = [&](unsigned onDark, unsigned onLight) { return color::rgb(isLight ? onLight : onDark); };
    color::background = either(0x171A20, 0xFBFAF7);
    color::raised = either(0x20242C, 0xF1EFEA);
    color::control = either(0x2A2F3A, 0xE7E4DD);
    color::hovered = either(0x373E4C, 0xD3CFC6);
    color::line = either(0x2C313B, 0xDDD9D0);
    color::text = either(0xE3E6EC, 0x1F232B);
    color::dim = either(0x9AA3B2, 0x545C69);
    color::faint = either(0x687183, 0x818896);
    color::accent = either(0xF2AE66, 0xA84F08);
    color::accentLit = either(0xFFC488, 0xC2620F);
    color::blue = either(0x6FB1E8, 0x1862AE);
    color::good = either(0x82D19B, 0x1B7440);
    color::warning = either(0xE8CC6F, 0x846200);
    color::error = either(0xF47F7F, 0xBE2A2A);
    color::keyword = either(0xC79BF0, 0x7B35B8);
    color::type = either(0x6CCFC0, 0x0A7168);
    color::uniform = either(0xF0DCA0, 0x7A5A00);
    color::comment = either(0x8A94A6, 0x666F7D);
    color::annotation = either(0x7FAE8C, 0x3C7450);
    color::symbol = either(0xB4BCCA, 0x454C58);
}

void applyColors(ImGuiStyle& style) {
    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImColor(color);
    };
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg, ImGuiCol_ResizeGrip});
    paint(color::raised, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(color::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(color::hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
           ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
    paint(color::line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(color::text, {ImGuiCol_Text});
    paint(color::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(color::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
                          ImGuiCol_InputTextCursor, ImGuiCol_NavCursor});
    paint(color::faded(color::blue, 80), {ImGuiCol_TextSelectedBg});
    paint(color::rgb(0x08090C, 150), {ImGuiCol_ModalWindowDimBg});
}

void applyPlotStyle(float scale) {
    ImPlotStyle& style = ImPlot::GetStyle();
    style.LineWeight = 1.5F * scale;
    style.MarkerSize = 3 * scale;
    style.PlotPadding = {2 * scale, 4 * scale};
    style.PlotBorderSize = 0;
    style.PlotMinSize = {60, 60};
    style.LegendPadding = style.LabelPadding = {4 * scale, 4 * scale};
    style.Colors[ImPlotCol_FrameBg] = ImColor(0U);
    style.Colors[ImPlotCol_PlotBg] = ImColor(color::raised);
    style.Colors[ImPlotCol_LegendBg] = ImColor(color::faded(color::raised, 200));
    style.Colors[ImPlotCol_LegendBorder] = ImColor(0U);
    style.Colors[ImPlotCol_LegendText] = style.Colors[ImPlotCol_InlayText] = ImColor(color::text);
    style.Colors[ImPlotCol_AxisText] = ImColor(color::dim);
    style.Colors[ImPlotCol_AxisGrid] = ImColor(color::faded(color::faint, 70));
}

} // namespace

Fonts loadFonts(const ImFontLoader* fallback) {
    constexpr const char* codeFont = "fonts/SourceCodePro-Medium.ttf";
    constexpr const char* textFont = "fonts/Roboto-Regular.ttf";
    const auto load = [&](const char* name, const char* second) {
        ImFont* font = addFont(base::resource(name));
        ImFontConfig merged;
        merged.MergeMode = true;
        addFont(base::resource(second), merged);
        merged.FontLoader = fallback;
        if (fallback != nullptr)
            ImGui::GetIO().Fonts->AddFont(&merged);
        return font;
    };
    return {load(textFont, codeFont), load("fonts/Roboto-Medium.ttf", codeFont), load(codeFont, textFont)};
}

float largestScale(ImVec2 window) {
    return std::min(window.x / 512, window.y / 384);
}

void applyTheme(float scale, bool isLight) {
    chooseColors(isLight);
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.CellPadding = {4, 2};
    style.ScrollbarSize = 10;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.ChildBorderSize = 0;
    style.DisabledAlpha = 0.45F;
    style.HoverDelayNormal = 0.45F;
    applyColors(style);
    style.ScaleAllSizes(scale);
    style.FontSizeBase = textSize;
    style.FontScaleDpi = scale;
    ImGui::GetStyle() = style;
    applyPlotStyle(scale);
}

} // namespace ui
