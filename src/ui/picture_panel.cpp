#include "ui/picture_panel.hpp"

#include "glsl/lexer.hpp"
#include "image/palette.hpp"
#include "ui/actions.hpp"
#include "ui/legend.hpp"
#include "ui/numbers.hpp"
#include "ui/sketch_keys.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {
namespace {

bool isComparing(const Model& model) {
    return model.showsLab(Lab::Page::Compare) && model.choices.lab.reference != Lab::Reference::None &&
           model.results.lab.referencePicture;
}

// Buffers that remember must not miss a click that falls between two frames.
bool awaitsFrame(const Model& model) {
    return model.remembers() && model.document().lastGood()->readsMouse() &&
           model.document().view.moment.mouse.justClicked;
}

void orbit(base::Terrain& terrain, ImVec2 drag, float wheel) {
    terrain.yaw = std::remainder(terrain.yaw + drag.x / px(3), 360);
    terrain.pitch = std::clamp(terrain.pitch + drag.y / px(3), 1.0, 89.0);
    terrain.distance = std::clamp(terrain.distance * std::pow(0.9, wheel), 0.1, 4.0);
}

// `pointer` is from the centre and `drag` a distance, both in picture heights with y up.
void panAndZoom(base::Framing& framing, glm::dvec2 pointer, glm::dvec2 drag, float wheel) {
    const double height = framing.resolution().y;
    framing.origin -= drag * height;
    if (wheel == 0)
        return;
    double zoom = std::clamp(framing.zoom * std::exp2(wheel / 4.0), 1.0 / 64, 4096.0);
    zoom = std::abs(zoom - 1) < 1e-6 ? 1 : zoom;
    framing.origin = (pointer * height + framing.origin) * (zoom / framing.zoom) - pointer * height;
    framing.zoom = zoom;
}

} // namespace

void PicturePanel::draw(Model& model) {
    const sketch::Document& document = model.document();
    const ImVec2 room = ImMax(ImGui::GetContentRegionAvail(), {3, 3});
    tiled_ = model.showsTiles();
    size_ = room;
    // Another shape would cut into the buffers. It would have other rivers too, so those are shown in the export's.
    const bool canErode = document.lastGood() && document.lastGood()->canErode;
    if (document.framed || canErode || (model.choices.exportOpen && !model.hasBuffers()) || tiled_) {
        const ImVec2 shape(static_cast<float>(document.view.framing.size.x),
                           static_cast<float>(document.view.framing.size.y));
        size_ = ImMax(shape * std::min(room.x / shape.x, room.y / shape.y), {3, 3});
    }
    size_ = tiled_ ? ImFloor(size_ / 3) * 3 : ImFloor(size_ + ImVec2(0.01F, 0.01F));
    corner_ = ImFloor(ImGui::GetCursorScreenPos() + (room - size_) / 2);
    const ImVec2 pixels = size_ * ImGui::GetIO().DisplayFramebufferScale / (tiled_ ? 3 : 1);
    // What buffers hold depends on their size, so a framed picture runs at the export's.
    model.onScreen.pictureSize =
        document.framed && model.hasBuffers() ? document.view.framing.size : glm::ivec2(pixels.x, pixels.y);

    ImGui::SetCursorScreenPos(corner_);
    ImGui::SetNextItemAllowOverlap();
    ImGui::InvisibleButton("picture", size_, ImGuiButtonFlags_MouseButtonMask_);
    mark(model, "picture");
    takeMouse(model);
    giveKeysToSketch(model);
    drawSketch(model);
    if (model.showsLab() && !tiled_ && !document.view.in3d && model.results.picture != nullptr &&
        !model.results.inside.shown)
        drawLab(model);
    if (const auto& shown = model.results.inside.shown;
        shown && shown->legend.hasNumbers && shown->legend.least == shown->legend.greatest &&
        !shown->legend.hasUnreached && !shown->legend.hasNotFinite && size_.y > px(220))
        caption(model.tr.format("{} is {} at every pixel", shown->inspection.watches[0].name,
                                shortNumber(shown->legend.least, shown->legend.type.scalar, 6)),
                {0.5F, 0.35F});
    drawPin(model);
    drawReading(model);
    drawCaptions(model);
    legend(model, corner_ + ImVec2(px(8), size_.y - px(8)), size_.x - px(16));
}

void PicturePanel::takeMouse(Model& model) {
    base::View& view = model.document().view;
    const ImGuiIO& input = ImGui::GetIO();
    const bool held = ImGui::IsItemActive();
    if (!ImGui::IsMousePosValid() || (!held && !ImGui::IsItemHovered())) {
        if (!awaitsFrame(model))
            view.moment.mouse.held = view.moment.mouse.justClicked = false;
        return;
    }
    const ImVec2 fraction = (input.MousePos - corner_) / size_;
    if (ImGui::IsItemHovered() && !tiled_)
        model.choices.lab.probe = {fraction.x, 1 - fraction.y};

    const bool nearWipe = isComparing(model) && !model.choices.lab.showDifference &&
                          std::abs(fraction.x - model.choices.lab.wipe) * size_.x < px(14);
    if (!held || ImGui::IsItemActivated())
        draggingWipe_ = nearWipe;
    if (draggingWipe_)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (draggingWipe_ && held)
        model.choices.lab.wipe = std::clamp(fraction.x, 0.0F, 1.0F);

    // A sketch that reads the mouse gets the left button; the others still pan.
    const auto& shader = model.document().lastGood();
    const bool steers = shader && shader->readsMouse() && !view.in3d && !tiled_;
    if (steers)
        steerSketch(model);
    if (!view.in3d && !tiled_ && !isComparing(model) && !model.choices.pictureOnly && model.results.picture)
        pointAtPixel(model, steers);
    const bool drags = held && !ImGui::IsItemActivated() && !draggingWipe_ && !(steers && input.MouseDown[0]);
    const ImVec2 drag = drags ? input.MouseDelta : ImVec2();
    if (view.in3d) {
        orbit(view.terrain, drag, input.MouseWheel);
        return;
    }
    const ImVec2 pointer = tiled_ ? ImVec2() : (input.MousePos - corner_ - size_ / 2) / size_.y;
    panAndZoom(view.framing, {pointer.x, -pointer.y}, glm::dvec2(drag.x, -drag.y) * ((tiled_ ? 3.0 : 1.0) / size_.y),
               input.MouseWheel);
}

void PicturePanel::steerSketch(Model& model) const {
    base::View& view = model.document().view;
    const base::Framing framing = view.framing.resized(model.onScreen.pictureSize);
    const ImVec2 fraction = (ImGui::GetMousePos() - corner_) / size_;
    const glm::dvec2 pixel = glm::dvec2(fraction.x, 1 - fraction.y) * glm::dvec2(framing.size);
    const glm::dvec2 point = framing.coordinateOf(pixel) / framing.resolution();
    base::Mouse& mouse = view.moment.mouse;
    mouse.hover = point;
    if (awaitsFrame(model))
        return;
    mouse.held = ImGui::IsItemActive() && ImGui::IsMouseDown(0);
    mouse.justClicked = mouse.held && ImGui::IsItemActivated();
    if (mouse.held)
        mouse.drag = point;
    if (mouse.justClicked)
        mouse.click = point;
}

void PicturePanel::drawSketch(Model& model) const {
    if (model.results.picture == nullptr)
        return;
    const glm::vec2 extent = model.results.pictureExtent;
    const int copies = tiled_ ? 3 : 1;
    const ImVec2 each = size_ / static_cast<float>(copies);
    for (int i = 0; i < copies * copies; ++i) {
        const auto [row, column] = std::div(i, copies);
        const ImVec2 from = corner_ + each * ImVec2(static_cast<float>(column), static_cast<float>(row));
        drawPicture(model.host.textureOf(model.results.picture), from, from + each, 0, {extent.x, extent.y});
    }
}

void PicturePanel::drawOver(Model& model, const SharedPicture& picture) const {
    if (picture)
        drawPicture(model.host.textureOf(picture), corner_, corner_ + size_);
}

void PicturePanel::drawLab(Model& model) {
    const Lab& lab = model.choices.lab;
    if (lab.page == Lab::Page::Octaves && model.results.lab.octaves && lab.enlargedOctave > 0 &&
        lab.enlargedOctave <= std::ssize(model.results.lab.octaves->octaves)) {
        drawOver(model, model.results.lab.octaves->octaves[lab.enlargedOctave - 1].picture);
        caption(model.tr.format("What octave {} adds", lab.enlargedOctave), {0, 0});
    }
    const bool showsThreshold = lab.page == Lab::Page::Histogram && lab.showThreshold;
    if (model.results.lab.field && (showsThreshold || lab.showNaNs))
        drawMask(model, showsThreshold);
    if (lab.page == Lab::Page::Probe) {
        const ImVec2 point =
            corner_ + size_ * ImVec2(static_cast<float>(lab.probe.x), static_cast<float>(1 - lab.probe.y));
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        for (const auto& [ink, weight] :
             {std::pair{color::faded(color::background, 150), px(3)}, {color::text, px(1)}}) {
            canvas.AddLine({corner_.x, point.y}, {corner_.x + size_.x, point.y}, ink, weight);
            canvas.AddCircle(point, px(6), ink, 0, weight + px(0.5F));
        }
    }
    if (isComparing(model))
        drawComparison(model);
}

void PicturePanel::drawMask(Model& model, bool ofThreshold) {
    const Lab& lab = model.choices.lab;
    const decltype(maskFor_) wanted{model.results.lab.field->field,
                                    ofThreshold ? lab.threshold : std::optional<double>(), lab.showNaNs};
    if (std::exchange(maskFor_, wanted) != wanted) {
        image::Picture mask(model.results.lab.field->field->size());
        std::ranges::transform(model.results.lab.field->field->pixels(), mask.pixels().begin(), [&](float value) {
            if (lab.showNaNs && !std::isfinite(value))
                return image::notFiniteColor;
            return ofThreshold && value <= lab.threshold ? image::Rgba{12, 14, 20, 215} : image::Rgba{0, 0, 0, 0};
        });
        mask_ = std::make_shared<const image::Picture>(std::move(mask));
    }
    drawOver(model, mask_);
}

void PicturePanel::drawComparison(Model& model) const {
    const Lab& lab = model.choices.lab;
    if (lab.showDifference) {
        drawOver(model, model.results.lab.difference);
        caption(model.tr.format("Difference × {}", std::round(lab.boost)), {0, 0});
        return;
    }
    const ImVec2 top(std::round(corner_.x + size_.x * static_cast<float>(lab.wipe)), corner_.y);
    ImGui::PushClipRect(top, corner_ + size_, true);
    drawOver(model, model.results.lab.referencePicture);
    ImGui::PopClipRect();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 handle = top + ImVec2(0, size_.y / 2);
    canvas.AddRectFilled(top - px(1, 0), top + ImVec2(px(1), size_.y), color::text);
    canvas.AddCircleFilled(handle, px(13), color::text);
    drawIcon(Icon::Left, handle - px(5, 0), color::background);
    drawIcon(Icon::Right, handle + px(4, 0), color::background);
    constexpr std::array names{"", "Pinned", "Filtered", "Supersampled"};
    caption(lab.reference == Lab::Reference::Pinned ? model.tr("Now") : model.tr("Raw"), {0, 0});
    caption(model.tr(names[static_cast<std::size_t>(lab.reference)]), {1, 0});
}

void PicturePanel::drawCaptions(Model& model) const {
    const sketch::Document& document = model.document();
    if (document.held) {
        caption(model.tr("Recovered, and not run yet"), {0.5F, 0.42F});
        const char* run = model.tr("Run it");
        ImGui::SetCursorScreenPos(corner_ + size_ * ImVec2(0.5F, 0.42F) +
                                  ImVec2(-buttonWidth(run, Icon::Play) / 2, px(28)));
        actionButton(model, "compile", run, Look::Primary, Icon::Play);
    } else {
        drawStatus(model);
    }
    if (const auto& shader = document.lastGood(); shader && !model.results.running &&
                                                  model.results.status.kind == PictureStatus::Kind::Fine &&
                                                  !hasErrors(document.diagnostics())) {
        if (model.hasBuffers() && model.choices.tiled && !document.view.in3d)
            caption(model.tr("A sketch with buffers has no neighbouring tiles"), {0.5F, 0}, color::warning);
        else if (exports::reachWarning(render::Request(
                     shader, {document.values, {document.view.framing.resized(model.onScreen.pictureSize)}})))
            caption(model.hasBuffers() ? model.tr("The buffers end at the picture's own edges")
                                       : model.tr("The rivers end at the picture's own edges"),
                    {0.5F, 0}, color::warning);
        else if (shader->readsKeyboard() && !sketchHasKeys(model))
            caption(model.tr("Click the picture to give it the keys"), {0.5F, 0}, color::dim);
    }
    if (tiled_ && model.results.lab.seam && !model.results.inside.shown) {
        const analysis::Seam& seam = *model.results.lab.seam;
        const double error = std::max(seam.field.rms(), seam.color.rms());
        const glm::ivec2 size = document.view.framing.size;
        caption(seam.isSeamless() ? model.tr.format("Seamless when exported at {} × {}", size.x, size.y)
                                  : model.tr.format("The edges do not meet when exported at {} × {}. Seam error: {}",
                                                    size.x, size.y, percent(error)),
                {0, 0}, seam.isSeamless() ? color::good : color::warning);
    }
}

void PicturePanel::drawStatus(Model& model) const {
    using Kind = PictureStatus::Kind;
    const auto [kind, seconds] = model.results.status;
    const bool hasPicture = model.results.picture != nullptr;
    const bool isWaiting = kind == Kind::Compiling || kind == Kind::LoadingImages;
    const ImVec2 place(0.5F, hasPicture ? 0 : 0.42F);
    const auto buttonBelow = [&](const char* id, const char* text) {
        ImGui::SetCursorScreenPos(corner_ + size_ * place + ImVec2(-buttonWidth(text) / 2, px(hasPicture ? 40 : 28)));
        return button(model, id, text, Look::Primary);
    };
    if (isWaiting && seconds >= PictureStatus::longSeconds) {
        const int whole = static_cast<int>(seconds);
        caption(kind == Kind::Compiling ? model.tr.format("Compiling… {} s", whole)
                                        : model.tr.format("Loading the image… {} s", whole),
                place);
        if (buttonBelow("picture/stop", model.tr("Stop")))
            model.host.stopCompiling();
    } else if (kind == Kind::Stopped || kind == Kind::Crashed) {
        if (kind == Kind::Stopped)
            caption(hasPicture ? model.tr("Stopped. This is the last good picture.")
                               : model.tr("Stopped, so there is no picture yet."),
                    place, color::warning);
        else
            caption(hasPicture ? model.tr("The driver failed on this code. This is the last good picture.")
                               : model.tr("The driver failed on this code, so there is no picture yet."),
                    place, color::error);
        if (buttonBelow("picture/retry", model.tr("Try again")))
            model.document().compileSoon();
    } else if (const auto& running = model.results.running; running && !isWaiting) {
        base::Moment& moment = model.document().view.moment;
        caption(model.tr.format("Running the buffers: frame {} of {}", running->first, running->second), place);
        const float done = static_cast<float>(running->first) / static_cast<float>(running->second);
        ImGui::GetWindowDrawList()->AddRectFilled(corner_, corner_ + ImVec2(size_.x * done, px(3)), color::accent);
        if (buttonBelow("picture/stop", model.tr("Stop")) ||
            (!ImGui::GetIO().WantTextInput && !model.choices.exportOpen && model.takeEscape()))
            moment.goToFrame(running->first);
    } else if (!hasPicture && !glsl::holdsCode(model.document().buffer.text())) {
        caption(model.tr("No code yet, so no picture"), {0.5F, 0.5F}, color::dim);
    } else if (hasErrors(model.document().diagnostics()) && !isWaiting) {
        caption(hasPicture ? model.tr("The code has an error. This is the last good picture.")
                           : model.tr("The code has an error, so there is no picture yet."),
                {0.5F, hasPicture ? 0 : 0.5F}, color::error);
    } else if (kind != Kind::Fine) {
        caption(kind == Kind::Compiling ? model.tr("Compiling…")
                : isWaiting             ? model.tr("Loading the image…")
                                        : model.tr("Refining…"),
                {1, 1}, color::dim);
    }
}

void PicturePanel::caption(std::string_view text, ImVec2 place, ImU32 color) const {
    const std::string shown = fitted(text, size_.x - px(36));
    const ImVec2 box = ImVec2(widthOf(shown), ImGui::GetFontSize()) + px(20, 10);
    const ImVec2 from = ImFloor(corner_ + px(8, 8) + (size_ - px(16, 16) - box) * place);
    ImGui::GetWindowDrawList()->AddRectFilled(from, from + box, color::faded(color::background, 225), px(5));
    drawText(from + px(10, 5), shown, color);
}

} // namespace ui
