#include "ui/panels.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {
namespace {

// As many as fit. The tooltip has them all.
std::string wholeSentences(std::span<const std::string> sentences, float room) {
    std::string text = fitted(sentences.front(), room);
    for (const std::string& sentence : sentences.subspan(1)) {
        const std::string longer = text + (text.ends_with("。") ? "" : " ") + sentence;
        if (widthOf(longer) > room)
            break;
        text = longer;
    }
    return text;
}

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

void offerButton(Model& model, const std::string& place, const Offer& offer) {
    const glsl::Parameter* count = findParameter(model.document().parameters(), model.roles().octaves);
    if (button(model, place + offer.id, offer.text) && count != nullptr)
        model.document().set(*count, glsl::Value::of(offer.count));
}

} // namespace

void adviceLine(Model& model) {
    // Its height is fixed, so that no slider moves from under the pointer when the advice changes.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float lines = std::clamp(std::ceil(px(1250) / std::max(width - px(100), 1.0F)), 2.0F, 4.0F);
    const ImVec2 size(width, lines * px(18) - px(3));
    const analysis::Advice advice =
        model.results.lab.adviceIsCurrent ? model.results.lab.advice->advice : analysis::Advice();
    const std::vector<Offer> offers = offersOf(model);
    const float textWidth =
        size.x - px(12) - (offers.empty() ? 0 : buttonWidth(offers[0].text) + ImGui::GetFrameHeight());
    std::vector<std::string> sentences;
    for (const base::Message& sentence : advice.sentences)
        sentences.push_back(model.tr(sentence));
    // There is room for one button, and what is promised of the other must not stand beside it.
    if (offers.size() > 1)
        sentences.resize(advice.sentencesOnGrain);

    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(px(2), size.y),
                                              offers.empty() ? color::hovered : color::blue);
    ImGui::SetCursorScreenPos(corner + px(9, 1));
    ImGui::PushFont(nullptr, smallSize);
    const LabResults& found = model.results.lab;
    const std::string meanwhile = found.adviceIsCurrent || !model.results.picture ? ""
                                  : found.problem
                                      ? model.tr("The octaves could not be measured. The octave lab says why.")
                                      : model.tr("Measuring the octaves…");
    paragraph(sentences.empty() ? meanwhile : wholeSentences(sentences, lines * (textWidth - px(24))), color::dim,
              textWidth);
    ImGui::PopFont();
    mark(model, "advice");
    model.onScreen.advice = true;
    tooltip(model, base::join(sentences, "\n"));
    if (!offers.empty()) {
        ImGui::SetCursorScreenPos(corner + ImVec2(textWidth + px(12), (size.y - ImGui::GetFrameHeight()) / 2));
        offerButton(model, "advice/", offers[0]);
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
}

void adviceInFull(Model& model) {
    if (!model.results.lab.advice)
        return;
    for (const base::Message& sentence : model.results.lab.advice->advice.sentences)
        paragraph(model.tr(sentence), model.results.lab.adviceIsCurrent ? color::text : color::faint);
    const std::vector<Offer> offers = offersOf(model);
    for (const Offer& offer : offers) {
        if (&offer != offers.data())
            ImGui::SameLine();
        offerButton(model, "lab/", offer);
    }
}

} // namespace ui
