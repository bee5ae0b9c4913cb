#include "glsl/roles.hpp"
#include "ui/panels.hpp"
#include "ui/plots.hpp"
#include "ui/prose.hpp"
#include "ui/sliders.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

using Reference = Lab::Reference;

void choice(Model& model, const char* id, const char* name, const char* help, Reference reference, bool enabled) {
    Lab& lab = model.choices.lab;
    sketch::Document& document = model.document();
    ImGui::BeginDisabled(!enabled);
    const bool pressed = button(model, id, name, lab.reference == reference ? Look::Selected : Look::Normal);
    ImGui::EndDisabled();
    paragraph(help, color::dim);
    ImGui::Spacing();
    if (!pressed)
        return;
    lab.reference = reference;
    if (reference == Reference::Pinned)
        model.commands.send(command::PinPicture());
    // Only what the user changes should differ between the two.
    model.choices.playing = model.choices.tiled = document.view.in3d = false;
    if (const auto* filter = findParameter(document.parameters(), glsl::role::filter);
        filter != nullptr && reference != Reference::Pinned)
        document.set(*filter, glsl::Value::of(0));
}

} // namespace

void comparePage(Model& model) {
    Lab& lab = model.choices.lab;
    const bool hasPicture = model.document().lastGood() != nullptr;
    const bool hasFilter = findParameter(model.document().parameters(), glsl::role::filter) != nullptr;
    choice(model, "compare/pin", model.tr("Pin"),
           model.tr("Keeps this picture. Then change anything: a slider, the code, the scene."), Reference::Pinned,
           hasPicture);
    choice(model, "compare/filtered", model.tr("Raw vs filtered"),
           hasFilter ? model.tr("Beside the same picture with its too-fine octaves faded out.")
                     : model.tr("This needs a u_filter checkbox in the sketch."),
           Reference::Filtered, hasPicture && hasFilter);
    choice(model, "compare/supersampled", model.tr("Raw vs supersampled"),
           model.tr("Beside the same picture with 4×4 samples a pixel."), Reference::Supersampled, hasPicture);
    if (lab.reference == Reference::None)
        return;

    ImGui::Separator();
    if (button(model, "compare/wipe", model.tr("Wipe"), lab.showDifference ? Look::Quiet : Look::Selected))
        lab.showDifference = false;
    ImGui::SameLine(0, px(1));
    if (button(model, "compare/difference", model.tr("Difference"), lab.showDifference ? Look::Selected : Look::Quiet))
        lab.showDifference = true;
    alignRight(buttonWidth(model.tr("Stop comparing")));
    if (button(model, "compare/stop", model.tr("Stop comparing")))
        lab.reference = Reference::None;
    label(lab.showDifference ? model.tr("Brighten") : model.tr("Position"));
    ImGui::SameLine();
    if (lab.showDifference)
        sliderWithBox(model, "compare/boost", lab.boost, {1, 32, true}, ImGui::GetContentRegionAvail().x);
    else
        slider(model, "compare/position", lab.wipe, {0, 1}, ImGui::GetContentRegionAvail().x);
    lab.boost = std::clamp(lab.boost, 1.0, 255.0);
    if (model.results.lab.referencePicture)
        figures(model, {{model.tr("Typical difference (RMS)"), percent(model.results.lab.mismatch.rms())},
                        {model.tr("Largest difference"), percent(model.results.lab.mismatch.largest)}});
}

} // namespace ui
