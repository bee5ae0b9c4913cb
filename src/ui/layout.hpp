#pragma once

#include "ui/actions.hpp"
#include "ui/code_panel.hpp"
#include "ui/course_panel.hpp"
#include "ui/export_dialog.hpp"
#include "ui/file_dialog.hpp"
#include "ui/picture_panel.hpp"
#include "ui/presets.hpp"
#include "ui/prompts.hpp"
#include "ui/tabs_dialog.hpp"

namespace ui {

// The whole window: where each panel goes.
class Layout {
public:
    // Between ImGui::NewFrame() and ImGui::Render().
    void draw(Model& model);
    [[nodiscard]] bool isQuitting() const { return prompts_.isQuitting(); }

private:
    void columns(Model& model, ImVec2 corner, ImVec2 size);
    void threeColumns(Model& model, ImVec2 corner, ImVec2 size);
    void twoColumns(Model& model, ImVec2 corner, ImVec2 size);
    void presentation(Model& model, ImVec2 corner, ImVec2 size);
    void presenterBar(Model& model);
    void guide(Model& model, ImVec2 corner, ImVec2 size, bool isAboveCode);
    void middleColumn(Model& model, ImVec2 corner, ImVec2 size);
    void rightColumn(Model& model, ImVec2 corner, ImVec2 size);
    void pictureAndStrip(Model& model, ImVec2 corner, ImVec2 size);
    void controls(Model& model, ImVec2 corner, ImVec2 size);
    void picture(Model& model, ImVec2 corner, ImVec2 size);
    void offerCourse(Model& model);
    void dialogs(Model& model);

    CodePanel code_;
    CoursePanel course_;
    PicturePanel picture_;
    ExportDialog export_;
    FileDialog files_;
    Prompts prompts_;
    PresetDialog presetDialog_;
    TabsDialog tabsDialog_;
    Shortcuts shortcuts_;
    bool hadPopup_ = false; // as the last frame ended: on Esc, ImGui closes one before the next is drawn
    // What these wanted in the last frame.
    float guideHeight_ = 0;
    float controlsHeight_ = 0;
    float stripHeight_ = 0;
};

} // namespace ui
