#include "ui/layout.hpp"

#include "ui/actions.hpp"
#include "ui/panels.hpp"
#include "ui/sliders.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {
namespace {

constexpr float headerHeight = 38;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void pane(Model& model, const char* id, ImVec2 corner, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags,
          const std::function<void()>& content) {
    ImGui::SetCursorScreenPos(corner);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    const bool visible = ImGui::BeginChild(id, {std::max(size.x, 4.0F), std::max(size.y, 4.0F)},
                                           ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleVar();
    if (visible)
        guarded(model, content);
    ImGui::EndChild();
}

// Like std::clamp, but the lower bound wins in a window too small for both.
float within(float value, float low, float high) {
    return std::round(std::max(std::min(value, high), low));
}

// Towards the plain picture, one step for each Esc.
void stepBack(Choices& choices) {
    if (choices.variations.open)
        choices.variations.open = false;
    else if (choices.inside.watch)
        choices.inside.watch.reset();
    else if (choices.inside.pin)
        choices.inside.pin.reset();
    else
        choices.pictureOnly = false;
}

void controls(Model& model, ImVec2 corner, ImVec2 size) {
    ImGui::PushID(&model.document()); // each sketch keeps its own scroll position
    pane(model, "controls", corner, size, px(12, 8), 0, [&] { controlsPanel(model); });
    ImGui::PopID();
}

} // namespace

void Layout::draw(Model& model) {
    shortcuts_.listen(model);
    // The menu bar comes before the panels, so it goes by what they said in the last frame.
    model.onScreen = {.pictureSize = model.onScreen.pictureSize, .editsSketch = model.onScreen.editsSketch};
    // A menu, a dialog or a box that is being typed in has the first claim to Esc.
    const bool escapeIsClaimed =
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || ImGui::IsAnyItemActive() || model.choices.exportOpen;
    if (ImGui::IsMouseClicked(0) && !escapeIsClaimed)
        model.choices.focusedControl.clear();

    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(window);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("fbmlab", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground | fixed |
                     ImGuiWindowFlags_NoBringToFrontOnFocus |
                     (model.choices.pictureOnly ? 0 : ImGuiWindowFlags_MenuBar));
    ImGui::PopStyleVar();
    const float top = model.choices.pictureOnly ? 0 : std::round(ImGui::GetFrameHeight());
    guarded(model, [&] { menuBar(model); });
    model.onScreen.editsSketch = false;
    ImGui::PopStyleVar();
    if (top == 0) {
        picture(model, {0, 0}, window);
    } else {
        ImGui::GetWindowDrawList()->AddRectFilled({0, top}, {window.x, top + px(1)}, color::line);
        columns(model, {0, top + std::round(px(1))}, window - ImVec2(0, top + std::round(px(1))));
    }
    ImGui::End();

    // A dialog that fails is closed, or it would fail for ever.
    if (model.choices.exportOpen && !guarded(model, [&] { export_.draw(model); }))
        model.choices.exportOpen = false;
    if (!guarded(model, [&] { dialogs(model); }))
        files_.close();
    // ImGui does this only with keyboard navigation on, which would take the arrow keys from the editor.
    if (ImGui::IsKeyPressed(ImGuiKey_Escape))
        ImGui::ClosePopupsExceptModals();
    if (!escapeIsClaimed && model.takeEscape())
        stepBack(model.choices);
    if (const auto dropped = model.commands.take<command::DropFiles>())
        for (const base::Path& file : dropped->files)
            model.attempt([&] { model.host.open(std::filesystem::absolute(file).string()); });
    model.document().noteControls(ImGui::IsAnyMouseDown() || isSteppingControl(model));
}

void Layout::dialogs(Model& model) {
    presetDialog_.draw(model);
    if (auto request = model.commands.take<command::ChooseFile>())
        files_.open(std::move(*request));
    if (files_.isOpen())
        files_.draw(model);
    else
        prompts_.draw(model);
}

void Layout::columns(Model& model, ImVec2 corner, ImVec2 size) {
    Settings& settings = model.settings;
    float& leftSetting = model.choices.courseOpen ? settings.courseWidth : settings.galleryWidth;
    const float left = within(px(leftSetting), px(model.choices.courseOpen ? 230 : 140), size.x * 0.36F);
    // The course's extra width is taken from both of the other columns.
    const float squeeze = model.choices.courseOpen ? (left - px(settings.galleryWidth)) / 2 : 0;
    const float wanted = settings.codeFolded ? px(settings.foldedWidth) : size.x * settings.sideShare - squeeze;
    const float right = size.x - within(wanted, px(220), size.x - left - px(300));
    const float line = std::round(px(1));

    leftColumn(model, corner, {left, size.y});
    middleColumn(model, {left + line, corner.y}, {right - left - line, size.y});
    rightColumn(model, {right + line, corner.y}, {size.x - right - line, size.y});
    if (const auto x = splitter(model, "split/left", {left, corner.y}, {left, corner.y + size.y}))
        leftSetting = std::clamp(*x, 0.0F, size.x) / px(1);
    if (const auto x = splitter(model, "split/right", {right, corner.y}, {right, corner.y + size.y})) {
        if (settings.codeFolded)
            settings.foldedWidth = (size.x - *x) / px(1);
        else
            settings.sideShare = std::clamp((size.x - *x + squeeze) / size.x, 0.0F, 1.0F);
    }
}

void Layout::leftColumn(Model& model, ImVec2 corner, ImVec2 size) {
    size.x -= px(2); // room for the splitter's grip
    pane(model, "left-tabs", corner, {size.x, px(headerHeight)}, px(6, 7), fixed, [&] {
        if (tab(model, "tab/scenes", model.tr("Scenes"), !model.choices.courseOpen))
            model.choices.courseOpen = false;
        ImGui::SameLine(0, 0);
        if (tab(model, "tab/course", model.tr("Course"), model.choices.courseOpen))
            model.choices.courseOpen = model.settings.courseOffered = true;
    });
    corner.y += px(headerHeight);
    size.y -= px(headerHeight);
    model.document().followsCourse = model.document().followsCourse && model.choices.courseOpen;
    if (model.choices.courseOpen)
        pane(model, "course", corner, size, px(14, 6), 0, [&] { course_.draw(model); });
    else
        pane(model, "gallery", corner, size, px(10, 5), 0, [&] { galleryPanel(model); });
}

void Layout::picture(Model& model, ImVec2 corner, ImVec2 size) {
    pane(model, "picture", corner, size, {0, 0}, fixed, [&] {
        if (model.choices.variations.open)
            variationsPanel(model);
        else
            picture_.draw(model);
    });
    guarded(model, [&] { noticeStack(model, corner, size); });
}

void Layout::offerCourse(Model& model) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize(),
                                              color::raised);
    const char* question = model.tr("New to fractal noise?");
    const char* start = model.tr("Start chapter 1");
    if (widthOf(question) + buttonWidth(start) + ImGui::GetFrameHeight() + px(20) <= ImGui::GetContentRegionAvail().x) {
        label(question);
        ImGui::SameLine(0, px(10));
    }
    if (button(model, "offer/start", start, Look::Selected))
        course_.resume(model);
    alignRight(ImGui::GetFrameHeight());
    if (iconButton(model, "offer/dismiss", Icon::Close, model.tr("Not now. It stays under the Course tab.")))
        model.settings.courseOffered = true;
}

void Layout::middleColumn(Model& model, ImVec2 corner, ImVec2 size) {
    Settings& settings = model.settings;
    const float bar = std::round(px(37));
    const float bottom = corner.y + size.y;
    const float split =
        bottom - (settings.codeFolded ? 0 : within(size.y * settings.controlsShare, px(60), size.y - px(160)));
    if (!settings.courseOffered && !model.course.lessons.empty()) {
        pane(model, "offer", corner, {size.x, bar}, px(12, 7), fixed, [&] { offerCourse(model); });
        corner.y += bar;
    }
    picture(model, corner, {size.x, split - bar - corner.y});
    pane(model, "transport", {corner.x, split - bar}, {size.x, bar - px(2)}, px(12, 7), fixed,
         [&] { transportBar(model); });
    if (settings.codeFolded)
        return;
    controls(model, {corner.x, split + px(3)}, {size.x - px(2), bottom - split - px(3)});
    if (const auto y = splitter(model, "split/controls", {corner.x, split}, {corner.x + size.x, split}))
        settings.controlsShare = std::clamp((bottom - *y) / size.y, 0.0F, 1.0F);
}

void Layout::rightColumn(Model& model, ImVec2 corner, ImVec2 size) {
    const bool folded = model.settings.codeFolded;
    corner.x += px(3);
    size.x -= px(3);
    pane(model, "right-tabs", corner, {size.x, px(headerHeight)}, px(6, 7), fixed, [&] {
        if (tab(model, "tab/code", model.tr("Code"), !folded && !model.choices.labOpen))
            model.showCode();
        ImGui::SameLine(0, 0);
        if (tab(model, "tab/lab", model.tr("Octave lab"), model.showsLab())) {
            model.showCode();
            model.choices.labOpen = true;
        }
        const bool showsCode = model.showsCode();
        const char* revert = model.tr("Revert code");
        const char* includes = model.tr("Includes");
        const auto toolsWidth = [&] {
            return buttonWidth(revert, Icon::Reset) + buttonWidth(includes, Icon::Down) + px(12);
        };
        // In a narrow column the buttons give up their words, the less important one first.
        for (const char** text : {&includes, &revert})
            if (!fitsBeside(ImGui::GetFrameHeight() + toolsWidth()))
                *text = "";
        alignRight(ImGui::GetFrameHeight() + (showsCode ? toolsWidth() : 0));
        if (showsCode) {
            code_.includesMenu(model, includes);
            ImGui::SameLine();
            actionButton(model, "revert", revert, Look::Normal, Icon::Reset);
            ImGui::SameLine();
        }
        actionButton(model, "fold", "", Look::Quiet, folded ? Icon::Left : Icon::Right);
    });
    corner.y += px(headerHeight);
    size.y -= px(headerHeight);
    if (folded)
        controls(model, corner, size);
    else if (model.choices.labOpen)
        pane(model, "lab", corner, size, px(12, 4), 0, [&] { labPanel(model); });
    else
        pane(model, "code", corner, size, {0, 0}, fixed, [&] { code_.draw(model); });
}

} // namespace ui
