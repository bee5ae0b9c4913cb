#pragma once

#include "jobs/pool.hpp"
#include "platform/keyboard.hpp"
#include "platform/window.hpp"
#include "render/device.hpp"
#include "render/texture.hpp"
#include "studio/font_fallback.hpp"
#include "ui/model.hpp"

namespace studio {

// Dear ImGui and ImPlot on the window: their frames, fonts and textures.
class Gui {
public:
    Gui(platform::Window& window, ui::Model& model);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void lookForFonts() { fallback_.prepare(); }
    // Waits for the search. False if the system has none.
    bool requireChineseFont();

    static bool hasInput();
    void beginFrame();
    // True if another frame should follow at once: input is waiting, or widgets have yet to settle after it.
    bool endFrame();
    void present(jobs::Pool& pool);
    // If the device has been reset, opens the window afresh and returns true. Not within a frame.
    bool recoverFromReset();
    ImTextureID textureOf(const ui::SharedPicture& picture);

private:
    struct Upload {
        render::Texture texture;
        bool isUsed = false; // in this frame
    };

    void attach();
    void detach();

    platform::Window& window_;
    render::Device device_{platform::Window::findFunction};
    ui::Model& model_;
    std::pair<float, bool> theme_; // its scale, and whether it is light
    int unsettledFrames_ = 2;
    ImVec2 extent_;
    FontFallback fallback_;
    bool hasLookedForChinese_ = false;
    std::optional<platform::Keyboard> keyboard_;
    std::map<ui::SharedPicture, Upload> textures_;
};

} // namespace studio
