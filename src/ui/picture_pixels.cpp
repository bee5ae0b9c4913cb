// The part of the picture panel that is about single pixels: the one under the pointer, and the pinned one.
#include "ui/numbers.hpp"
#include "ui/picture_panel.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <imgui_internal.h>

namespace ui {
namespace {

base::Framing framingOf(const Model& model) {
    return model.document().view.framing.resized(model.onScreen.pictureSize);
}

// As the sketch sees it.
std::string coordinatesOf(const Model& model, glm::ivec2 pixel) {
    const base::Framing framing = framingOf(model);
    const glm::dvec2 point = framing.coordinateOf(glm::dvec2(pixel) + 0.5);
    const int decimals = std::max(static_cast<int>(std::ceil(std::log10(framing.zoom))), 0) + 1;
    return base::format("{:.{}f}, {:.{}f}", point.x, decimals, point.y, decimals);
}

} // namespace

void PicturePanel::pointAtPixel(Model& model, bool steers) {
    const ImGuiIO& input = ImGui::GetIO();
    const ImVec2 fraction = (input.MousePos - corner_) / size_;
    const glm::ivec2 size = model.onScreen.pictureSize;
    const glm::ivec2 fromTop =
        glm::clamp(glm::ivec2(glm::vec2(fraction.x, fraction.y) * glm::vec2(size) + 0.01F), {0, 0}, size - 1);
    const glm::ivec2 pixel(fromTop.x, size.y - 1 - fromTop.y);
    pointerHasMoved_ = pointerHasMoved_ || input.MouseDelta != ImVec2() || ImGui::IsItemActive();
    if (pointerHasMoved_ && ImGui::IsItemHovered() && !ImGui::IsAnyMouseDown())
        model.onScreen.pointedPixel = pixel;

    const auto isClick = [&](ImGuiMouseButton button) {
        return ImGui::IsMouseReleased(button) && input.MouseDragMaxDistanceSqr[button] < px(3) * px(3);
    };
    if (!ImGui::IsItemDeactivated() || !model.showsCode() ||
        !(isClick(ImGuiMouseButton_Right) || (!steers && isClick(ImGuiMouseButton_Left))))
        return;
    const base::Framing framing = framingOf(model);
    model.choices.inside.pin = framing.coordinateOf(glm::dvec2(pixel) + 0.5) / framing.resolution();
}

void PicturePanel::drawPin(Model& model) const {
    const auto pixel = model.pinnedPixel();
    if (!pixel || tiled_)
        return;
    const glm::vec2 fraction = (glm::vec2(*pixel) + 0.5F) / glm::vec2(model.onScreen.pictureSize);
    const ImVec2 point = corner_ + size_ * ImVec2(fraction.x, 1 - fraction.y);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const auto& [ink, weight] : {std::pair{color::rgb(0, 170), px(4)}, {color::accent, px(1.6F)}}) {
        canvas.AddCircle(point, px(7), ink, 0, weight);
        for (const ImVec2 way : {ImVec2(1, 0), ImVec2(-1, 0), ImVec2(0, 1), ImVec2(0, -1)})
            canvas.AddLine(point + way * px(7) - ImVec2(0.5F, 0.5F), point + way * px(12) - ImVec2(0.5F, 0.5F), ink,
                           weight);
    }
    if (hasErrors(model.document().diagnostics()))
        return; // that caption is there
    const std::string text = model.results.inside.pinned ? model.tr.format("Pinned at {}", coordinatesOf(model, *pixel))
                                                         : model.tr("Reading its values…");
    const ImVec2 from = corner_ + px(8, 8);
    canvas.AddRectFilled(from, from + ImVec2(buttonWidth(text, Icon::Close), ImGui::GetFrameHeight()),
                         color::faded(color::background, 232), px(5));
    ImGui::SetCursorScreenPos(from);
    if (button(model, "unpin", text, Look::Selected, Icon::Close))
        model.choices.inside.pin.reset();
    tooltip(model, model.tr("The code shows each assignment's value at this pixel. Click, or press Esc, to let go."));
}

void PicturePanel::drawReading(Model& model) const {
    const InsideResults& inside = model.results.inside;
    const auto pixel = model.onScreen.pointedPixel;
    const auto& shader = model.document().lastGood();
    if (!pixel || !shader || !model.results.picture || model.results.status.kind != PictureStatus::Kind::Fine)
        return;
    // The value is some frames behind a moving pointer, so all three are of the pixel that it was read at.
    const glm::ivec2 at = inside.pointed ? inside.pointed->pixel : *pixel;
    const image::Picture& picture = *model.results.picture;
    const glm::vec2 fraction =
        (glm::vec2(at) + 0.5F) / glm::vec2(model.onScreen.pictureSize) * model.results.pictureExtent;
    const glm::ivec2 texel = glm::clamp(glm::ivec2(fraction * glm::vec2(picture.size())), {0, 0}, picture.size() - 1);
    const image::Rgba shade = picture.at(texel.x, texel.y);

    std::vector<std::pair<std::string, std::string>> rows{{"x, y", coordinatesOf(model, at)}};
    if (!inside.shown)
        rows.emplace_back(model.tr("Colour"),
                          base::format("{:.2f}, {:.2f}, {:.2f}", shade.r / 255.0, shade.g / 255.0, shade.b / 255.0));
    const std::string value = !inside.pointed ? "…"
                              : inside.pointed->series.count == 0
                                  ? model.tr("Never reached")
                                  : shortValue(inside.pointed->series.last, inside.pointed->series.type, 4);
    rows.emplace_back(inside.shown       ? inside.shown->inspection.watches[0].name
                      : shader->hasField ? "field"
                                         : model.tr("Brightness"),
                      value);
    const char* hint = model.choices.inside.pin || !model.showsCode() ? ""
                       : shader->readsMouse() ? model.tr("Right-click to see its values in the code")
                                              : model.tr("Click to see its values in the code");

    ImGui::PushFont(nullptr, smallSize);
    float names = 0;
    float values = px(104);
    for (const auto& [name, text] : rows) {
        names = std::max(names, widthOf(name) + px(10));
        values = std::max(values, widthOf(text));
    }
    const float pitch = px(17);
    const ImVec2 box = ImVec2(std::max(names + values, widthOf(hint)),
                              pitch * static_cast<float>(rows.size() + (*hint != 0 ? 1 : 0))) +
                       px(20, 10);
    const ImVec2 from = ImFloor(corner_ + size_ - box - px(8, 8));
    ImGui::GetWindowDrawList()->AddRectFilled(from, from + box, color::faded(color::background, 225), px(5));
    ImVec2 pen = from + px(10, 6);
    for (const auto& [name, text] : rows) {
        drawText(pen, name, color::dim);
        drawText(pen + ImVec2(names, 0), text, color::text);
        pen.y += pitch;
    }
    drawText(pen, hint, color::faded(color::accent, 210));
    ImGui::PopFont();
    model.onScreen.landmarks["reading"] = {from.x, from.y, from.x + box.x, from.y + box.y};
}

} // namespace ui
