#include "ui/layout.hpp"

#include "ui/actions.hpp"
#include "ui/panels.hpp"
#include "ui/sliders.hpp"

#include <cmath>
#include <imgui_internal.h>

namespace ui {
namespace {

constexpr float headerHeight = 38;
constexpr float barHeight = 37;
constexpr float narrowestSide = 256;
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
        choices.pictureOnly = choices.presenting = false;
}

// Of all that the current pane holds so far, with its padding.
float contentHeight() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    const float height = window.DC.CursorMaxPos.y - window.DC.CursorStartPos.y;
    return height > 0 ? std::ceil(height + 2 * window.WindowPadding.y) : 0;
}

} // namespace

void Layout::draw(Model& model) {
    shortcuts_.listen(model);
    if (const auto lesson = model.commands.take<command::EnterLesson>())
        model.attempt([&] { course_.open(model, lesson->id); });
    // The menu bar comes before the panels, so it goes by what they said in the last frame.
    model.onScreen = {.pictureSize = model.onScreen.pictureSize, .editsSketch = model.onScreen.editsSketch};
    // A menu, a dialog or a box that is being typed in has the first claim to Esc.
    const bool escapeIsClaimed = hadPopup_ || ImGui::IsAnyItemActive() || model.choices.exportOpen;
    if (ImGui::IsMouseClicked(0) && !escapeIsClaimed)
        model.choices.focusedControl.clear();

    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const bool hasMenus = !model.choices.pictureOnly && !model.choices.presenting;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(window);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("fbmlab", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground | fixed |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | (hasMenus ? ImGuiWindowFlags_MenuBar : 0));
    ImGui::PopStyleVar();
    const float top = hasMenus ? std::round(ImGui::GetFrameHeight()) : 0;
    guarded(model, [&] { menuBar(model); });
    model.onScreen.editsSketch = false;
    ImGui::PopStyleVar();
    if (!hasMenus && model.choices.pictureOnly) {
        picture(model, {0, 0}, window);
    } else if (!hasMenus) {
        presentation(model, {0, 0}, window);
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
    // ImGui would close one level of a menu, and no list that the arrow keys step through.
    if (ImGui::IsKeyPressed(ImGuiKey_Escape))
        ImGui::ClosePopupsExceptModals();
    if (!escapeIsClaimed && model.takeEscape())
        stepBack(model.choices);
    hadPopup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    // The editor asks for this itself, while it has the keys.
    if (const bool isPlain = !ImGui::GetIO().WantTextInput && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_V);
        model.commands.take<command::PasteShadertoy>() || isPlain)
        model.attempt([&] { pasteShadertoy(model); });
    if (const auto dropped = model.commands.take<command::DropFiles>())
        for (const base::Path& file : dropped->files)
            model.attempt([&] { model.host.open(std::filesystem::absolute(file).string()); });
    model.document().noteControls(ImGui::IsAnyMouseDown() || isSteppingControl(model));
}

void Layout::dialogs(Model& model) {
    presetDialog_.draw(model);
    tabsDialog_.draw(model);
    if (auto request = model.commands.take<command::ChooseFile>())
        files_.open(std::move(*request));
    if (files_.isOpen())
        files_.draw(model);
    else
        prompts_.draw(model);
}

void Layout::columns(Model& model, ImVec2 corner, ImVec2 size) {
    if (size.x < px(1100))
        twoColumns(model, corner, size);
    else
        threeColumns(model, corner, size);
}

void Layout::threeColumns(Model& model, ImVec2 corner, ImVec2 size) {
    Settings& settings = model.settings;
    float& leftSetting = model.choices.courseOpen ? settings.courseWidth : settings.galleryWidth;
    const float unfolded = within(px(leftSetting), px(model.choices.courseOpen ? 260 : 160), size.x * 0.36F);
    const float left = settings.guideFolded ? std::round(px(headerHeight)) : unfolded;
    const float freed = unfolded - left; // for the code
    const float wanted = settings.codeFolded ? px(settings.foldedWidth) : size.x * settings.sideShare + freed;
    const float right = size.x - within(wanted, px(narrowestSide), size.x - left - px(300));
    const float line = std::round(px(1));

    guide(model, corner, {left - px(2), size.y}, false);
    middleColumn(model, {left + line, corner.y}, {right - left - line, size.y});
    rightColumn(model, {right + line, corner.y}, {size.x - right - line, size.y});
    if (const auto x = splitter(model, "split/left", {left, corner.y}, {left, corner.y + size.y}); x && freed == 0)
        leftSetting = std::clamp(*x, 0.0F, size.x) / px(1);
    if (const auto x = splitter(model, "split/right", {right, corner.y}, {right, corner.y + size.y})) {
        if (settings.codeFolded)
            settings.foldedWidth = (size.x - *x) / px(1);
        else
            settings.sideShare = std::clamp((size.x - *x - freed) / size.x, 0.0F, 1.0F);
    }
}

// The scenes or the lesson stand above the code, and take only the height that they need.
void Layout::twoColumns(Model& model, ImVec2 corner, ImVec2 size) {
    constexpr float guideShare = 0.115F; // what the side gains, in place of a column for the guide
    Settings& settings = model.settings;
    const float right =
        size.x - within(size.x * (settings.sideShare + guideShare), px(narrowestSide), size.x - px(230));
    const float line = std::round(px(1));
    // A short sketch leaves the lesson more.
    const float code = px(headerHeight + 90 + 18 * static_cast<float>(model.document().buffer.lineCount()));
    const float tallest = model.choices.courseOpen
                              ? std::max(size.y * 0.54F, model.showsCode() ? size.y - std::max(code, px(220)) : 0)
                              : size.y * 0.36F;
    const float height = within(settings.guideFolded ? 0 : px(headerHeight) + guideHeight_, px(headerHeight), tallest);

    // The lesson is drawn first, since it says what the controls and the code should point at.
    guide(model, {right + px(4), corner.y}, {size.x - right - px(4), height}, true);
    middleColumn(model, corner, {right, size.y});
    ImGui::GetWindowDrawList()->AddRectFilled({right, corner.y + height}, {size.x, corner.y + height + line},
                                              color::line);
    rightColumn(model, {right + line, corner.y + height + line}, {size.x - right - line, size.y - height - line});
    if (const auto x = splitter(model, "split/right", {right, corner.y}, {right, corner.y + size.y}))
        settings.sideShare = std::clamp((size.x - *x) / size.x - guideShare, 0.0F, 1.0F);
}

void Layout::presentation(Model& model, ImVec2 corner, ImVec2 size) {
    const bool hasSide = model.showsSide();
    const float width = hasSide ? size.x - within(size.x * 0.46F, px(narrowestSide), size.x) : size.x;
    const float bar = std::round(px(barHeight));
    const float sliders = within(controlsHeight_, 0, size.y * 0.3F);
    const float bottom = size.y - bar;
    pictureAndStrip(model, corner, {width, bottom - sliders});
    controls(model, {0, bottom - sliders}, {width, sliders});
    if (hasSide)
        rightColumn(model, {width, 0}, {size.x - width, bottom});
    pane(model, "presenter", {0, bottom}, {size.x, bar}, px(12, 7), fixed, [&] { presenterBar(model); });
}

void Layout::presenterBar(Model& model) {
    actionButton(model, "play", "", Look::Quiet, model.choices.playing ? Icon::Pause : Icon::Play);
    ImGui::SameLine();
    const char* sliders = model.tr("Sliders");
    const char* code = model.tr("Code");
    const float tools = buttonWidth(sliders, Icon::Up) + buttonWidth(code) + ImGui::GetFrameHeight() + px(12);
    const float end = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - tools;
    course_.arrows(model);
    label(fitted(model.titleOf(model.document()), end - ImGui::GetCursorPosX() - px(8)), color::dim);
    ImGui::SameLine(end);
    ImGui::BeginDisabled(model.document().parameters().empty());
    if (button(model, "present/sliders", sliders, Look::Quiet, Icon::Up))
        ImGui::OpenPopup("sliders");
    ImGui::EndDisabled();
    ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y - px(4)}, ImGuiCond_Always, {1, 1});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetItemRectMin().y - px(8)});
    if (ImGui::BeginPopup("sliders")) {
        controlChooser(model);
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (button(model, "present/code", code, model.choices.presentsCode ? Look::Selected : Look::Quiet))
        model.choices.presentsCode = !model.choices.presentsCode;
    ImGui::SameLine();
    if (iconButton(model, "present/leave", Icon::Close, model.tr("Leave the presentation   Esc")))
        model.choices.presenting = false;
}

void Layout::guide(Model& model, ImVec2 corner, ImVec2 size, bool isAboveCode) {
    const bool folded = model.settings.guideFolded;
    const bool courseOpen = model.choices.courseOpen;
    pane(model, "left-tabs", corner, {size.x, px(headerHeight)}, px(6, 7), fixed, [&] {
        if (!folded || isAboveCode) {
            const bool toScenes = tab(model, "tab/scenes", model.tr("Scenes"), !folded && !courseOpen);
            ImGui::SameLine(0, 0);
            if (const bool toCourse = tab(model, "tab/course", model.tr("Course"), !folded && courseOpen);
                toCourse || toScenes) {
                model.choices.courseOpen = toCourse;
                model.settings.courseOffered = model.settings.courseOffered || toCourse;
                model.settings.guideFolded = false;
            }
            alignRight(ImGui::GetFrameHeight());
        }
        const std::array icons{Icon::Left, Icon::Right, Icon::Up, Icon::Down};
        actionButton(model, "fold-guide", "", Look::Quiet, icons.at((isAboveCode ? 2 : 0) + (folded ? 1 : 0)));
    });
    if (folded)
        return;
    corner.y += px(headerHeight);
    size.y -= px(headerHeight);
    if (model.choices.courseOpen) {
        pane(model, "course", corner, size, px(14, 6), 0, [&] {
            const float spare = course_.draw(model);
            guideHeight_ = std::ceil(contentHeight() - spare);
        });
    } else {
        pane(model, "gallery", corner, size, px(10, 5), 0, [&] {
            galleryPanel(model);
            guideHeight_ = contentHeight();
        });
    }
}

void Layout::controls(Model& model, ImVec2 corner, ImVec2 size) {
    ImGui::PushID(&model.document()); // each sketch keeps its own scroll position
    pane(model, "controls", corner, size, px(12, 8), 0, [&] {
        controlsPanel(model);
        if (model.document().latest())
            controlsHeight_ = contentHeight();
    });
    ImGui::PopID();
}

void Layout::pictureAndStrip(Model& model, ImVec2 corner, ImVec2 size) {
    // Until a sketch has been read, the last one's layout is calmer than a guess.
    if (model.document().latest())
        stripHeight_ = layerStripHeight(model);
    const float strip = size.y - stripHeight_ < px(120) ? 0 : stripHeight_;
    picture(model, corner, {size.x, size.y - strip});
    if (strip > 0)
        pane(model, "layers", corner + ImVec2(0, size.y - strip + px(7)), {size.x - px(2), strip - px(7)}, px(12, 0),
             fixed, [&] { layerStrip(model); });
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
    const char* start = model.tr("Start the course");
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
    const float bar = std::round(px(barHeight));
    const float bottom = corner.y + size.y;
    const float share = within(size.y * settings.controlsShare, px(60), size.y - px(160));
    // A lesson has few sliders, and the picture takes the room that they leave.
    const bool fitsControls = model.choices.courseOpen && !model.document().exercise.empty();
    const float split = bottom - (settings.codeFolded ? 0
                                  : fitsControls      ? within(controlsHeight_ + px(4), px(8), share)
                                                      : share);
    if (!settings.courseOffered && !model.course.lessons.empty()) {
        pane(model, "offer", corner, {size.x, bar}, px(12, 7), fixed, [&] { offerCourse(model); });
        corner.y += bar;
    }
    pictureAndStrip(model, corner, {size.x, split - bar - corner.y});
    pane(model, "transport", {corner.x, split - bar}, {size.x, bar - px(2)}, px(12, 7), fixed,
         [&] { transportBar(model); });
    if (settings.codeFolded)
        return;
    controls(model, {corner.x, split + px(3)}, {size.x - px(2), bottom - split - px(3)});
    if (const auto y = splitter(model, "split/controls", {corner.x, split}, {corner.x + size.x, split}))
        settings.controlsShare = std::clamp((bottom - *y) / size.y, 0.0F, 1.0F);
}

void Layout::rightColumn(Model& model, ImVec2 corner, ImVec2 size) {
    const bool folded = model.settings.codeFolded && !model.choices.presenting;
    corner.x += px(3);
    size.x -= px(3);
    pane(model, "right-tabs", corner, {size.x, px(headerHeight)}, px(6, 7), fixed, [&] {
        if (tab(model, "tab/code", model.tr("Code"), !folded && !model.choices.labOpen))
            model.showCode();
        ImGui::SameLine(0, 0);
        if (tab(model, "tab/lab", model.tr("Octave lab"), model.showsLab()))
            model.showLab();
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
        pane(model, "lab", corner, size, px(12, 4), ImGuiWindowFlags_HorizontalScrollbar, [&] { labPanel(model); });
    else
        pane(model, "code", corner, size, {0, 0}, fixed, [&] { code_.draw(model); });
}

} // namespace ui
