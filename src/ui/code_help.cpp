#include "ui/code_help.hpp"

#include "ui/numbers.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {
namespace {

// Only GLSL's own have no line.
const reference::Builtin* builtinOf(const reference::Definition& definition) {
    return definition.line == 0 ? reference::findBuiltin(definition.name) : nullptr;
}

void graph(Model& model, const reference::Shape& shape) {
    constexpr int samples = 240;
    const auto [left, right] = shape.domain;
    std::array<double, samples + 1> heights{};
    for (int i = 0; i <= samples; ++i)
        heights[i] = shape.at(std::lerp(left, right, (i + 0.01) / (samples + 0.02)));
    const double low = std::min(std::floor(std::ranges::min(heights) + 0.01), 0.0);
    const double high = std::ceil(std::ranges::max(heights) - 0.01);

    ImGui::PushFont(model.fonts.code, smallSize);
    paragraph(base::format("y = {}", shape.formula), color::accent, px(helpWidth));
    const ImVec2 corner = ImGui::GetCursorScreenPos() + px(24, 6);
    const ImVec2 size = px(236, 90);
    const auto pointAt = [&](double x, double y) {
        return corner + size * ImVec2(static_cast<float>((x - left) / (right - left)),
                                      static_cast<float>((high - y) / (high - low)));
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, corner + size, color::background);
    canvas.AddLine(pointAt(left, 0), pointAt(right, 0), color::faint);
    if (left <= 0)
        canvas.AddLine(pointAt(0, low), pointAt(0, high), color::faint);
    for (int i = 0; i <= samples; ++i) {
        // A jump is a gap, not an upright line.
        if (i > 0 && std::abs(heights[i] - heights[i - 1]) > (high - low) / 6)
            canvas.PathStroke(color::accent, 0, px(2));
        canvas.PathLineTo(pointAt(std::lerp(left, right, static_cast<double>(i) / samples), heights[i]));
    }
    canvas.PathStroke(color::accent, 0, px(2));
    for (const double y : {low, high})
        drawText(ImFloor(pointAt(left, y) - ImVec2(widthOf(shortNumber(y)) + px(6), px(7))), shortNumber(y),
                 color::dim);
    for (const double x : {left, right})
        drawText(ImFloor(pointAt(x, low) + ImVec2(-widthOf(shortNumber(x)) / 2, px(4))), shortNumber(x), color::dim);
    ImGui::Dummy(size + px(44, 24));
    mark(model, "help/graph");
    ImGui::PopFont();
}

} // namespace

void signature(const Model& model, const reference::Definition& definition, int litParameter) {
    ImGui::PushFont(model.fonts.code, 14);
    if (definition.kind != reference::Definition::Kind::Function) {
        paragraph(definition.signature(), color::blue, px(helpWidth));
        ImGui::PopFont();
        return;
    }
    const float right = ImGui::GetCursorScreenPos().x + px(helpWidth);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(2));
    paragraph(base::format("{} {}({}", definition.type, definition.name, definition.parts.empty() ? ")" : ""),
              color::blue, px(helpWidth));
    for (int i = 0; i < std::ssize(definition.parts); ++i) {
        const std::string part = definition.parts[i] + (i + 1 < std::ssize(definition.parts) ? "," : ")");
        const float gap = i > 0 ? widthOf(" ") : 0;
        if (ImGui::GetItemRectMax().x + gap + widthOf(part) <= right)
            ImGui::SameLine(0, gap);
        else
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(20));
        paragraph(part, i == litParameter ? color::accent : color::blue, px(helpWidth));
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

void explainT(const Model& model, const reference::Definition& definition) {
    ImGui::PushFont(nullptr, smallSize);
    if (definition.line == 0 && definition.signature().contains("T "))
        paragraph(model.tr("T is float, vec2, vec3 or vec4."), color::dim, px(helpWidth));
    ImGui::PopFont();
}

std::string summaryOf(const Model& model, const reference::Definition& definition) {
    const reference::Builtin* builtin = builtinOf(definition);
    return builtin == nullptr            ? model.tr(definition.comment)
           : model.tr.language() == "zh" ? builtin->chinese
                                         : builtin->english;
}

void fullHelp(Model& model, std::span<const reference::Definition> meanings) {
    for (const reference::Definition& meaning : meanings.first(std::min<std::size_t>(meanings.size(), 5)))
        signature(model, meaning);
    if (const std::string summary = summaryOf(model, meanings[0]); !summary.empty()) {
        ImGui::Spacing();
        paragraph(summary, color::text, px(helpWidth));
    }
    if (builtinOf(meanings[0]) == nullptr)
        return;
    explainT(model, meanings[0]);
    if (const reference::Shape* shape = reference::shapeOf(meanings[0].name))
        graph(model, *shape);
}

} // namespace ui
