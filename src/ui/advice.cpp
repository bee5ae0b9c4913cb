#include "ui/panels.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

struct Offer {
    std::string id;
    std::string text;
    int count;
};

// Only advice about the picture that is shown now can promise what a button will do to it.
std::vector<Offer> offersOf(const Model& model) {
    std::vector<Offer> offers;
    if (!model.results.lab.adviceIsCurrent)
        return offers;
    const analysis::Advice& advice = model.results.lab.advice->advice;
    if (advice.withoutGrain)
        offers.push_back({"grain", model.tr("Remove grain"), *advice.withoutGrain});
    if (advice.withoutInvisible)
        offers.push_back({"apply", model.tr.format("Apply {}", *advice.withoutInvisible), *advice.withoutInvisible});
    return offers;
}

} // namespace

void adviceLine(Model& model) {
    const LabResults& found = model.results.lab;
    const bool hasAdvice = found.adviceIsCurrent && !found.advice->advice.sentences.empty();
    const std::string sentence = hasAdvice ? model.tr(found.advice->advice.sentences[0])
                                 : found.adviceIsCurrent || !model.results.picture ? ""
                                 : found.problem
                                     ? model.tr("The octaves could not be measured. The octave lab says why.")
                                     : model.tr("Measuring the octaves…");
    model.onScreen.advice = true;
    ImGui::PushFont(nullptr, smallSize);
    const std::string shown = fitted(sentence, ImGui::GetContentRegionAvail().x - px(16));
    if (ImGui::InvisibleButton("advice", {widthOf(shown) + px(16), px(16)})) {
        model.showLab();
        model.choices.lab.page = Lab::Page::Octaves;
    }
    mark(model, "advice");
    const ImU32 ink = ImGui::IsItemHovered() ? color::text : offersOf(model).empty() ? color::dim : color::blue;
    drawText(ImGui::GetItemRectMin() + px(0, 1), shown, ink);
    drawIcon(shown.empty() ? Icon::None : Icon::Right, ImGui::GetItemRectMax() - px(7, 8), ink);
    ImGui::PopFont();
    tooltip(model, base::trim(base::format("{}\n{}", shown == sentence ? "" : sentence,
                                           model.tr("Click to open the octave lab"))));
}

void adviceInFull(Model& model) {
    if (!model.results.lab.advice)
        return;
    // A step leaves sliders out on purpose.
    const bool isStep = !model.document().exercise.empty();
    for (const base::Message& sentence : model.results.lab.advice->advice.sentences)
        if (!isStep || !sentence.text.contains("u_lacunarity"))
            paragraph(model.tr(sentence), model.results.lab.adviceIsCurrent ? color::text : color::faint);
    const std::vector<Offer> offers = offersOf(model);
    for (const Offer& offer : offers) {
        if (&offer != offers.data())
            sameLineIfRoom(buttonWidth(offer.text));
        const glsl::Parameter* count = findParameter(model.document().parameters(), model.roles().octaves);
        if (button(model, "lab/" + offer.id, offer.text) && count != nullptr)
            model.document().set(*count, glsl::Value::of(offer.count));
    }
}

} // namespace ui
