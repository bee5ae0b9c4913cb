#pragma once

#include "course/step_sketches.hpp"
#include "ui/choices.hpp"
#include "ui/commands.hpp"
#include "ui/host.hpp"
#include "ui/results.hpp"
#include "ui/settings.hpp"
#include "ui/theme.hpp"

#include <functional>
#include <utility>

namespace ui {

struct Notice {
    base::Message message;
    bool isError = false;          // stays longer
    std::optional<double> shownAt; // none until a frame has shown it
};

// What the panels put on screen, told afresh in each frame. The program draws and measures only what this shows.
struct OnScreen {
    glm::ivec2 pictureSize{0, 0};   // in pixels
    glm::ivec2 thumbnailSize{0, 0}; // zero while the gallery is hidden
    std::string hoveredScene;
    bool advice = false;
    int layerCount = 0;    // that the strip under the picture has room for
    float layerHeight = 1; // in pixels
    std::string hoveredControl;
    bool editsSketch = false;   // the editor shows the sketch, and not an included file
    bool typesNumber = false;   // a number box has the keyboard
    std::string pointedControl; // by the course's step
    std::string pointedLine;
    std::optional<glm::ivec2> pointedPixel; // of the picture, from its bottom left
    int firstTurn = 0;                      // of those in the strip, from 1
    int turnCount = 0;
    float turnWidth = 0;                                  // in pixels
    bool tookEscape = false;                              // so that one press closes one thing
    std::map<std::string, ImVec4, std::less<>> landmarks; // where named widgets are, for --report alone
    std::vector<std::string> clipped;                     // likewise: those cut off where no scrolling would show them
};

// What all panels share. What only one of them needs is in its own class.
struct Model {
    Model(Host& program, const Results& found) : host(program), results(found) {}

    Host& host;
    const Results& results;
    sketch::Workspace workspace;
    Settings settings;
    Choices choices;
    OnScreen onScreen;
    Commands commands;
    std::vector<Notice> notices;

    i18n::Translator tr;
    course::Course course;
    Fonts fonts;
    base::Path homeFolder;
    base::Path pictureFolder;

    double now = 0;
    std::optional<double> pointerMovedAt; // none after a key or a click, which dismiss tooltips
    std::optional<double> wakeTime;

    [[nodiscard]] sketch::Document& document() const { return workspace.current(); }
    [[nodiscard]] std::string titleOf(const sketch::Document& sketch) const;
    [[nodiscard]] const std::string& inLanguage(const course::Text& text) const;
    [[nodiscard]] glsl::Roles roles() const { return glsl::findRoles(document().parameters(), choices.lab.roles); }
    [[nodiscard]] course::StepSketches stepSketches() { return {workspace, course, settings.stepsDone, tr}; }
    // The scene that the document is, or that its step copied.
    [[nodiscard]] const sketch::Scene* scene() const;
    // None for an empty sketch, which is where one starts, and no mistake.
    [[nodiscard]] glsl::Diagnostics shownDiagnostics() const;
    [[nodiscard]] bool showsSide() const {
        return !choices.pictureOnly && (choices.presenting ? choices.presentsCode : !settings.codeFolded);
    }
    [[nodiscard]] bool hasBuffers() const;
    [[nodiscard]] bool erodes() const;
    [[nodiscard]] bool remembers() const { return document().lastGood() && document().lastGood()->remembers(); }
    [[nodiscard]] bool showsTiles() const { return choices.tiled && !document().view.in3d && !hasBuffers(); }
    [[nodiscard]] bool showsCode() const { return !choices.labOpen && showsSide(); }
    [[nodiscard]] bool showsLab() const { return choices.labOpen && showsSide(); }
    [[nodiscard]] bool showsLab(Lab::Page page) const { return showsLab() && choices.lab.page == page; }
    // Whether another document is shown than `seen`, which then becomes the one that is.
    bool hasSwitchedFrom(std::weak_ptr<sketch::Document>& seen) const {
        return std::exchange(seen, workspace.currentHandle()).lock() != workspace.currentHandle();
    }
    void showCode();
    void showLab();
    // Makes a variable the picture.
    void inspect(glsl::Watch watch);
    // The pixel of the picture on screen that is pinned, which a pan can put outside it. None in 3D, or while the code
    // is hidden.
    [[nodiscard]] std::optional<glm::ivec2> pinnedPixel() const;
    // True for one caller in a frame in which Esc was pressed.
    bool takeEscape();
    void wakeAt(double time) { wakeTime = std::min(wakeTime.value_or(time), time); }
    void say(base::Message message, bool isError = false);
    // Runs the operation, and turns whatever it throws into a notice.
    bool attempt(const std::function<void()>& operation);
};

} // namespace ui
