#include "ui/actions.hpp"
#include "ui/panels.hpp"
#include "ui/sliders.hpp"

#include <cmath>

namespace ui {

void loopBox(Model& model, std::string_view id, float width) {
    base::Moment& moment = model.document().view.moment;
    if (base::View trial{.moment = {.loop = moment.loop}};
        numberBox(model, id, trial.moment.loop, false, width) && model.attempt([&] { exports::checkView(trial); }))
        moment.loop = trial.moment.loop;
    tooltip(model, model.tr("The loop's length in seconds, after which the picture repeats. 0 is no loop."));
}

void transportBar(Model& model) {
    sketch::Document& document = model.document();
    base::View& view = document.view;
    const bool isStill = document.lastGood() && !document.lastGood()->isAnimated();
    ImGui::BeginDisabled(isStill);
    actionButton(model, "play", "", Look::Normal,
                 model.choices.playing && !isStill && !document.held ? Icon::Pause : Icon::Play);
    ImGui::SameLine(0, px(2));
    actionButton(model, "restart", "", Look::Quiet, Icon::Restart);
    if (model.hasBuffers() && ImGui::GetWindowWidth() > px(300)) {
        ImGui::SameLine(0, 0);
        actionButton(model, "step", "", Look::Quiet, Icon::Step);
    }
    const double loop = view.moment.loop;
    if (ImGui::GetWindowWidth() > px(loop > 0 ? 400 : 360)) {
        ImGui::SameLine(0, 0);
        actionButton(model, "loop", "", Look::Quiet, Icon::Loop);
        if (loop > 0) {
            ImGui::SameLine(0, px(2));
            loopBox(model, "loop/box", px(38));
        }
    }
    ImGui::SameLine();

    // In a narrow window the views keep their room, and the time gives up its track and then its box.
    const float spare = ImGui::GetContentRegionAvail().x - px(256);
    double time = view.moment.timeInLoop();
    // Buffers must run every frame on the way, so their track is shorter.
    const double span = model.remembers() ? 20 : 60;
    if (spare > px(100)) {
        if (slider(model, "time", time, {0, loop > 0 ? 0.999 * loop : std::max(std::ceil(time / span), 1.0) * span},
                   spare - px(58))) {
            view.moment.time = time;
            model.choices.playing = false;
        }
        ImGui::SameLine(0, px(4));
    }
    if (ImGui::GetContentRegionAvail().x > px(220)) {
        if (double seconds = std::round(time * 100) / 100; numberBox(model, "time/box", seconds, false, px(54))) {
            view.moment.time = std::clamp(seconds, -1e9, 1e9);
            model.choices.playing = false;
        }
        tooltip(model, isStill ? model.tr("This sketch does not use the time")
                       : model.hasBuffers()
                           ? model.tr.format("Time, in seconds. This is frame {}.", view.moment.nearestFrame())
                           : model.tr("Time, in seconds"));
    }
    ImGui::EndDisabled();

    ImGui::SameLine(0, px(10));
    for (const auto& [id, text] : {std::pair{"view-2d", "2D"}, {"view-3d", "3D"}, {"view-tiles", "3×3"}}) {
        actionButton(model, id, text, Look::Quiet);
        ImGui::SameLine(0, px(1));
    }
    ImGui::SameLine(0, px(6));
    const double zoom = view.framing.zoom;
    const bool moved = zoom != 1 || view.framing.origin != glm::dvec2(0);
    const std::string times = zoom >= 100 ? base::format("{:.0f}×", zoom) : base::format("{:.3g}×", zoom);
    actionButton(model, "reset-view", buttonWidth(times, Icon::Reset) <= ImGui::GetContentRegionAvail().x ? times : "",
                 moved ? Look::Normal : Look::Quiet, Icon::Reset);

    if (!model.results.picture)
        return;
    const double milliseconds = model.results.frameSeconds * 1000;
    const std::string cost = milliseconds >= 1000 ? base::format("{:.1f} s", model.results.frameSeconds)
                                                  : base::format("{:.{}f} ms", milliseconds, milliseconds < 10 ? 1 : 0);
    if (!fitsBeside(widthOf(cost) + px(8)))
        return;
    alignRight(widthOf(cost) + 1);
    label(cost, color::dim);
    tooltip(model, model.tr.format("The time to draw one frame of {} × {} pixels", model.onScreen.pictureSize.x,
                                   model.onScreen.pictureSize.y));
}

} // namespace ui
