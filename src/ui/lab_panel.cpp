#include "ui/panels.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

void roleChoices(Model& model) {
    std::vector<std::string> names{model.tr("None")};
    for (const glsl::Parameter& parameter : model.document().parameters())
        if (glsl::canTakeRole(parameter))
            names.push_back(parameter.name);
    paragraph(model.tr("The lab finds these parameters by name. Choose others here."), color::dim, px(270));
    const glsl::Roles roles = model.roles();
    constexpr std::array titles{"Octaves", "Scale", "Gain", "Lacunarity"};
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const auto role = static_cast<glsl::Role>(i);
        const auto found = std::ranges::find(names.begin() + 1, names.end(), roles[role]);
        int index = found == names.end() ? 0 : static_cast<int>(found - names.begin());
        label(model.tr(titles[i]));
        ImGui::SameLine(px(112));
        if (dropdown(model, base::format("role/{}", glsl::roleNames[i]), index, names, px(170)))
            model.choices.lab.roles[role] = index == 0 ? "" : names[index];
    }
}

void fieldWarnings(Model& model) {
    if (!model.results.lab.field)
        return;
    const analysis::Statistics& statistics = model.results.lab.field->statistics;
    if (const std::size_t broken = statistics.notNumbers + statistics.infinities; broken > 0) {
        paragraph(model.tr.format("{} pixels are not numbers (NaN) or are infinite. They are left out.", broken),
                  color::warning);
        checkbox(model, "lab/nans", model.tr("Show them in magenta"), model.choices.lab.showNaNs);
    }
    if (statistics.flat && statistics.finite() > 0)
        paragraph(model.tr.format("The field is flat: every pixel is {}.", base::formatNumber(statistics.mean)),
                  color::warning);
}

} // namespace

void labPanel(Model& model) {
    Lab& lab = model.choices.lab;
    constexpr std::array titles{"By octave", "Histogram", "Spectrum", "Probe", "Compare"};
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const auto page = static_cast<Lab::Page>(i);
        if (i > 0 && fitsBeside(px(1) + buttonWidth(model.tr(titles[i]))))
            ImGui::SameLine(0, px(1));
        if (button(model, base::format("lab/{}", Lab::pageNames[i]), model.tr(titles[i]),
                   lab.page == page ? Look::Selected : Look::Quiet))
            lab.page = page;
    }
    drawIcon(model.results.lab.measuring ? Icon::Dot : Icon::None, ImGui::GetItemRectMax() + px(8, -12), color::faint);
    const char* name = model.tr("Parameters");
    const char* shown = fitsBeside(buttonWidth(name, Icon::Down) + px(14)) ? name : "";
    if (fitsBeside(buttonWidth(shown, Icon::Down) + px(6)))
        alignRight(buttonWidth(shown, Icon::Down));
    const bool opens = button(model, "lab/roles", shown, Look::Quiet, Icon::Down);
    tooltip(model, name);
    if (opens)
        ImGui::OpenPopup("roles");
    if (ImGui::BeginPopup("roles")) {
        roleChoices(model);
        ImGui::EndPopup();
    }
    ImGui::Spacing();
    const std::optional<base::Message>& problem = model.results.lab.problem;
    if (problem) {
        paragraph(model.tr(base::message("This could not be measured: {}", *problem)), color::error);
        mark(model, "lab/problem");
        return;
    }
    fieldWarnings(model);
    if (model.erodes() && lab.page == Lab::Page::Octaves)
        paragraph(model.tr("These figures are of the field before erosion. The other pages measure the eroded land."),
                  color::blue);
    if (model.remembers() && lab.page == Lab::Page::Octaves)
        paragraph(
            model.tr.format(
                "Here each frame builds on the last. So for each count of octaves the sketch is played again from its start, to no later than {} s, and these figures are of those pictures.",
                Lab::runSeconds),
            color::blue);

    const bool isReady = lab.page == Lab::Page::Compare ||
                         (lab.page == Lab::Page::Octaves ? model.results.lab.octaves : model.results.lab.field);
    if (!isReady) {
        label(model.results.picture != nullptr ? model.tr("Measuring…") : model.tr("There is no picture to measure"),
              color::dim);
        return;
    }
    constexpr std::array pages{octavesPage, histogramPage, spectrumPage, probePage, comparePage};
    pages[static_cast<std::size_t>(lab.page)](model);
}

} // namespace ui
