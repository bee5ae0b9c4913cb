#include "glsl/erosion.hpp"
#include "sketch/variations.hpp"
#include "ui/actions.hpp"
#include "ui/channel_picker.hpp"
#include "ui/error_list.hpp"
#include "ui/gradient_control.hpp"
#include "ui/panels.hpp"
#include "ui/presets.hpp"
#include "ui/prose.hpp"
#include "ui/sliders.hpp"

#include <cmath>
#include <imgui_stdlib.h>

namespace ui {
namespace {

using glsl::Parameter;
using glsl::Value;

// Lays labelled controls out in as many columns as fit, row by row.
class Grid {
public:
    Grid(Model& model, float longestLabel) : model_(model) {
        const float room = ImGui::GetContentRegionAvail().x;
        columns_ = std::max(static_cast<int>((room + gap_) / std::clamp(longestLabel * 2.6F, px(244), px(320))), 1);
        width_ = std::floor((room + gap_) / static_cast<float>(columns_) - gap_);
        labelWidth_ = std::min(longestLabel + px(8), width_ * (width_ < px(244) ? 0.34F : 0.4F));
    }

    // Starts a cell, and returns the width that is left for its widget.
    float begin(std::string_view name, std::string_view help, bool pointedAt = false) {
        if (column_ > 0)
            ImGui::SameLine(left_ + static_cast<float>(column_) * (width_ + gap_));
        column_ = (column_ + 1) % columns_;
        const ImVec2 corner = corner_ = ImGui::GetCursorScreenPos();
        if (pointedAt)
            ImGui::GetWindowDrawList()->AddRect(corner - px(5, 2),
                                                corner + ImVec2(width_, ImGui::GetFrameHeight()) + px(2, 2),
                                                color::accent, px(5), 0, px(1.5F));
        drawText(corner + ImVec2(0, ImGui::GetStyle().FramePadding.y), fitted(name, labelWidth_ - px(4)), color::text);
        ImGui::Dummy({labelWidth_, ImGui::GetFrameHeight()});
        tooltip(model_, help);
        ImGui::SameLine(0, 0);
        return width_ - labelWidth_ - ImGui::GetFrameHeight();
    }

    [[nodiscard]] bool isCellHovered() const {
        return ImGui::IsWindowHovered() &&
               ImGui::IsMouseHoveringRect(corner_, corner_ + ImVec2(width_, ImGui::GetFrameHeight()));
    }
    void endRow() { column_ = 0; }

private:
    Model& model_;
    float gap_ = px(10);
    float left_ = ImGui::GetCursorPosX();
    int columns_ = 1;
    int column_ = 0;
    float width_ = 0;
    float labelWidth_ = 0;
    ImVec2 corner_; // of the last cell
};

std::string nameOf(const Model& model, const Parameter& parameter) {
    return parameter.label.empty() ? parameter.name : model.tr(parameter.label);
}

int rowsOf(const Parameter& parameter) {
    return parameter.widget == glsl::Widget::Color ? 1 : parameter.type.size;
}

bool colorWidget(Model& model, const std::string& id, Value& value, int channels, float width) {
    std::array<float, 4> color{};
    std::ranges::transform(value.numbers, color.begin(), [](double number) { return static_cast<float>(number); });
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::ColorEdit4(("##" + id).c_str(), color.data(),
                                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                               ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoSidePreview |
                                               (channels == 4 ? 0 : ImGuiColorEditFlags_NoAlpha));
    mark(model, id);
    for (int i = 0; changed && i < channels; ++i)
        value.numbers[i] = std::round(color[i] * 1000.0) / 1000;
    return changed;
}

void textureWidget(Model& model, const std::string& id, const Parameter& parameter, float width) {
    const std::string& file = parameter.valueIn(model.document().values).file;
    const bool isStandIn = file.starts_with(glsl::standInPrefix);
    const std::string name = imageName(model, file, parameter.sampler.shape);
    const auto choose = [document = model.workspace.currentHandle(), parameter, isStandIn](const base::Path& path) {
        // The real image takes its stand-in's place in every pass.
        const std::string replaced = parameter.valueIn(document->values).file;
        for (const Parameter& other : document->parameters())
            if (other.name == parameter.name || (isStandIn && other.valueIn(document->values).file == replaced))
                document->set(other, {{}, std::filesystem::absolute(path).string()});
    };
    if (button(model, id, fitted(name, width - px(36)), Look::Normal, Icon::Folder))
        model.commands.send(
            command::ChooseFile{command::ChooseFile::Kind::OpenImage, model.document().origin().folder / ".", choose});
    tooltip(model, model.tr("Choose an image, or drop one here"));
    if (ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin() - px(90, 3), ImGui::GetItemRectMax() + px(40, 3)))
        if (const auto dropped = model.commands.take<command::DropFiles>())
            choose(dropped->files.front());
}

bool widget(Model& model, const std::string& id, const Parameter& parameter, int row, Value& value, float width) {
    double& number = value.numbers[row];
    if (parameter.widget == glsl::Widget::Ramp)
        return gradientControl(model, id, value.gradient, width);
    if (parameter.type.scalar == glsl::Scalar::Sampler) {
        textureWidget(model, id, parameter, width);
        return false;
    }
    if (parameter.widget == glsl::Widget::Color)
        return colorWidget(model, id, value, parameter.type.size, width);
    if (parameter.widget == glsl::Widget::Combobox) {
        std::vector<std::string> choices;
        for (const std::string& choice : parameter.choices)
            choices.push_back(model.tr(choice));
        int index = static_cast<int>(number);
        const bool changed = dropdown(model, id, index, choices, width);
        number = index;
        return changed;
    }
    if (parameter.widget == glsl::Widget::Checkbox || parameter.type.scalar == glsl::Scalar::Bool) {
        bool checked = number != 0;
        const bool changed = checkbox(model, id, "", checked);
        number = checked ? 1 : 0;
        return changed;
    }
    if (!glsl::isSeed(parameter))
        return sliderWithBox(model, id, number, glsl::rangeOf(parameter, row), width);

    const bool rolled = iconButton(model, id + "/die", Icon::Die, model.tr("Roll another seed"));
    if (rolled) {
        std::mt19937 random(std::random_device{}());
        value = sketch::anotherSeed(parameter, value, random);
    }
    ImGui::SameLine(0, 0);
    return sliderWithBox(model, id, number, glsl::rangeOf(parameter, row), width - ImGui::GetFrameHeight()) || rolled;
}

void control(Model& model, Grid& grid, const Parameter& parameter, int row) {
    sketch::Document& document = model.document();
    const std::string axis = rowsOf(parameter) > 1 ? std::string(1, "xyzw"[row]) : "";
    const std::string id = "control/" + parameter.name + (axis.empty() ? "" : "." + axis);
    const std::string name = nameOf(model, parameter) + (axis.empty() ? "" : " " + axis);
    const std::string help = base::format("{} ({})\n{}", name, parameter.name, model.tr(parameter.help));
    const float width = grid.begin(name, base::trim(help), model.onScreen.pointedControl == parameter.name);
    if (model.onScreen.pointedControl == parameter.name && model.commands.take<command::RevealControl>())
        ImGui::SetScrollHereY();
    const float right = ImGui::GetCursorPosX() + width;

    if (grid.isCellHovered() ||
        (ImGui::IsAnyItemActive() && model.choices.focusedControl == id && ImGui::IsMouseDown(0)))
        model.onScreen.hoveredControl = parameter.name;

    Value value = parameter.valueIn(document.values);
    if (widget(model, id, parameter, row, value, width)) {
        if (parameter.accepts(value))
            document.set(parameter, value);
        else
            model.say(base::message("{} cannot hold that value", parameter.name));
    }
    Value reset = rowsOf(parameter) > 1 ? value : parameter.initial;
    reset.numbers[row] = parameter.initial.numbers[row];
    if (parameter.format(reset) == parameter.format(value))
        return;
    ImGui::SameLine(right);
    if (iconButton(model, id + "/reset", Icon::Reset, model.tr("Reset")))
        document.set(parameter, reset);
}

void terrainControls(Model& model, Grid& grid) {
    base::View& view = model.document().view;
    const auto row = [&](const char* id, const char* name, double& value, Range range) {
        sliderWithBox(model, id, value, range, grid.begin(model.tr(name), {}));
        value = std::clamp(value, -100 * range.high, 100 * range.high);
    };
    const auto& shader = model.document().lastGood();
    int look = shader && showsLandscape(render::Request(shader, {{}, view})) ? 1 : 0;
    if (dropdown(model, "terrain/look", look, std::array<std::string, 2>{model.tr("Diorama"), model.tr("Landscape")},
                 grid.begin(model.tr("Look"), {})))
        view.terrain.look = look == 1 ? base::Terrain::Look::Landscape : base::Terrain::Look::Diorama;
    row("terrain/relief", "Relief", view.relief, {0, 1});
    const float width = grid.begin(model.tr("Water level"), {});
    checkbox(model, "terrain/water", "", view.terrain.water);
    ImGui::SameLine(0, 0);
    if (sliderWithBox(model, "terrain/level", view.terrain.waterLevel, {0, 1}, width - px(24)))
        view.terrain.water = true;
    row("terrain/azimuth", "Sun direction", view.terrain.sunAzimuth, {0, 360, true});
    row("terrain/elevation", "Sun height", view.terrain.sunElevation, {2, 90, true});
    grid.endRow();
    ImGui::Separator();
    // It has the id and the place of the control that it brings, so that the drag goes on.
    if (double age = 0; shader && !shader->canErode) {
        const Parameter offered = glsl::erosionControls().front();
        if (const auto& latest = model.document().latest(); latest && latest->canErode)
            age = offered.valueIn(model.document().values).scalar();
        if (sliderWithBox(model, "control/" + offered.name, age, glsl::rangeOf(offered, 0),
                          grid.begin(nameOf(model, offered), model.tr(offered.help))) &&
            age > 0)
            model.document().erodeTo(age);
    }
}

void expressionBox(Model& model, sketch::Span span) {
    sketch::Document& document = model.document();
    std::string text = document.buffer.text().substr(span.offset, span.length);
    const int line = document.buffer.lineOf(span.offset) + 1;
    ImGui::PushFont(model.fonts.code, 17);
    label("y =", color::accent);
    ImGui::SameLine();
    const ImGuiStyle& style = ImGui::GetStyle();
    const float room = steadyWidth() - 2 * style.FramePadding.x - style.ScrollbarSize;
    ImGui::PushFont(nullptr, std::clamp(std::floor(17 * room / std::max(widthOf(text), 1.0F)), 14.0F, 17.0F));
    // A long one wraps, but is still one line of the code.
    const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, room).y + 2 * style.FramePadding.y;
    const bool changed = ImGui::InputTextMultiline(
        "##expression", &text, {-FLT_MIN, height},
        ImGuiInputTextFlags_WordWrap | ImGuiInputTextFlags_CtrlEnterForNewLine | ImGuiInputTextFlags_CallbackCharFilter,
        [](ImGuiInputTextCallbackData* typed) {
            typed->EventChar = typed->EventChar == '\n' ? ' ' : typed->EventChar;
            return 0;
        });
    mark(model, "control/y");
    ImGui::PopFont();
    ImGui::PopFont();
    if (model.onScreen.pointedControl == "y")
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color::accent, px(4), 0,
                                            px(1.5F));
    if (changed) {
        document.buffer.assign(sketch::textFor(document.buffer.text(), {{"y", text}}), text::TextBuffer::Run::Typing);
        document.compileSoon();
    }
    // An unclosed bracket is reported further down, so any error counts, but the line's own comes first.
    const glsl::Diagnostics diagnostics = document.diagnostics();
    auto mistake =
        std::ranges::find_if(diagnostics, [&](const auto& found) { return found.isError && found.line == line; });
    mistake = mistake != diagnostics.end() ? mistake : std::ranges::find_if(diagnostics, &glsl::Diagnostic::isError);
    if (mistake != diagnostics.end()) {
        explanation(model, mistake->message, color::error);
        mark(model, "control/y/error");
    }
}

void tweaks(Model& model) {
    sketch::Document& document = model.document();
    const sketch::Scene* scene = model.scene();
    if (scene == nullptr || scene->tweaks.empty())
        return;
    label(model.tr("Tweak the code"), color::dim);
    int index = 0;
    for (const sketch::Tweak& tweak : scene->tweaks) {
        const std::string name = model.tr(tweak.name);
        sameLineIfRoom(buttonWidth(name));
        ImGui::BeginDisabled(!document.canToggle(tweak));
        if (button(model, base::format("tweak/{}", index++), name,
                   document.isApplied(tweak) ? Look::Selected : Look::Normal)) {
            document.toggle(tweak);
            model.commands.send(command::RevealCaret());
        }
        ImGui::EndDisabled();
        tooltip(model, document.canToggle(tweak)
                           ? model.tr("Makes a small edit to the code. Click again to take it back.")
                           : model.tr("The code that this changes is no longer there"));
    }
}

std::set<std::string> presentedControls(const Model& model) {
    constexpr std::size_t few = 4;
    const auto parameters = model.document().parameters();
    if (const auto& chosen = model.document().presented)
        return *chosen;
    if (const glsl::Roles roles = model.roles();
        parameters.size() > few && !roles.octaves.empty() && !roles.gain.empty())
        return {roles.octaves, roles.gain};
    std::set<std::string> first;
    for (const Parameter& parameter : parameters.first(std::min(parameters.size(), few)))
        first.insert(parameter.name);
    return first;
}

} // namespace

void controlChooser(Model& model) {
    std::set<std::string> chosen = presentedControls(model);
    for (const Parameter& parameter : model.document().parameters()) {
        bool isChosen = chosen.contains(parameter.name);
        if (!checkbox(model, "present/" + parameter.name, fitted(nameOf(model, parameter), px(240)), isChosen))
            continue;
        if (chosen.erase(parameter.name) == 0)
            chosen.insert(parameter.name);
        model.document().presented = chosen;
    }
}

void controlsPanel(Model& model) {
    sketch::Document& document = model.document();
    const bool presenting = model.choices.presenting;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(5));
    if (const auto expression = sketch::findExpression(document.buffer.text()))
        expressionBox(model, *expression);
    // A lesson shows only what it talks about.
    const bool isPlain =
        presenting || (model.choices.courseOpen && !document.exercise.empty() && model.scene() == nullptr);
    if (!isPlain)
        presetRow(model);

    float longestLabel = document.view.in3d ? widthOf(model.tr("Sun direction")) : 0;
    for (const Parameter& parameter : document.parameters())
        longestLabel = std::max(longestLabel, widthOf(nameOf(model, parameter) + (rowsOf(parameter) > 1 ? " x" : "")));
    Grid grid(model, longestLabel);
    if (document.view.in3d && !isPlain)
        terrainControls(model, grid);
    const auto chosen = presenting ? presentedControls(model) : std::set<std::string>();
    for (const Parameter& parameter : document.parameters())
        for (int row = 0; row < rowsOf(parameter) && (!presenting || chosen.contains(parameter.name)); ++row)
            control(model, grid, parameter, row);
    if (document.parameters().empty() && document.lastGood() && !isPlain)
        markedText(model.fonts,
                   model.tr("Declare a uniform and it gets a control:") +
                       std::string("\n\n`uniform float u_gain; //! slider[0, 0.5, 1]`"),
                   color::dim);
    if (!isPlain)
        tweaks(model);
    ImGui::PopStyleVar();
}

} // namespace ui
