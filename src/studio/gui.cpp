#include "studio/gui.hpp"

#include "render/device.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <implot.h>

// The backend exports this for programs with key callbacks of their own, but leaves it out of its header.
ImGuiKey ImGui_ImplGlfw_KeyToImGuiKey(int keycode, int scancode); // NOLINT(readability-identifier-naming)

namespace studio {
namespace {

// The backend's own callbacks ask for the physical modifier keys, and so miss a Caps Lock that is a Ctrl.
void tellModifiers(int modifiers) {
    for (const auto& [theirs, ours] : {std::pair{GLFW_MOD_CONTROL, ImGuiMod_Ctrl},
                                       {GLFW_MOD_SHIFT, ImGuiMod_Shift},
                                       {GLFW_MOD_ALT, ImGuiMod_Alt},
                                       {GLFW_MOD_SUPER, ImGuiMod_Super}})
        ImGui::GetIO().AddKeyEvent(ours, (modifiers & theirs) != 0);
}

void tellButton(GLFWwindow* /*window*/, int button, int action, int modifiers) {
    tellModifiers(modifiers);
    if (button < ImGuiMouseButton_COUNT)
        ImGui::GetIO().AddMouseButtonEvent(button, action == GLFW_PRESS);
}

void tellKey(int key, bool isDown) {
    ImGui::GetIO().AddKeyEvent(ImGui_ImplGlfw_KeyToImGuiKey(key, 0), isDown);
}

// A frame sees keys as states, not as a sequence. In a slow one, a quick Ctrl+S would look like S with Ctrl already
// up, and End then Enter could be taken in either order. So a frame takes one command, or one run of typing, and
// this returns the events that must wait for the next.
std::vector<ImGuiInputEvent> holdBackLaterKeys(ImGuiContext& gui) {
    ImVector<ImGuiInputEvent>& queue = gui.InputEventsQueue;
    bool controlIsUsed = gui.IO.KeyCtrl;
    bool hasTyping = false;
    bool hasCommand = false;
    const auto mustWait = [&](const ImGuiInputEvent& event) {
        const bool isKey = event.Type == ImGuiInputEventType_Key;
        if (isKey && ((event.Key.Key & ImGuiMod_Mask_) != 0 || ImGui::IsLRModKey(event.Key.Key))) {
            controlIsUsed = controlIsUsed || event.Key.Key == ImGuiMod_Ctrl;
            return hasTyping || hasCommand;
        }
        if (isKey ? !event.Key.Down : event.Type != ImGuiInputEventType_Text)
            return false;
        const bool types = !isKey || (!controlIsUsed && gui.KeysMayBeCharInput.TestBit(event.Key.Key));
        const bool waits = hasCommand || (hasTyping && !types);
        (types ? hasTyping : hasCommand) = true;
        return waits;
    };
    ImGuiInputEvent* const first = std::ranges::find_if(queue, mustWait);
    std::vector<ImGuiInputEvent> later(first, queue.end());
    queue.shrink(static_cast<int>(first - queue.begin()));
    return later;
}

} // namespace

Gui::Gui(platform::Window& window, ui::Model& model) : window_(window), model_(model) {
    ImGui::CreateContext();
    ImPlot::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.ConfigWindowsResizeFromEdges = false;
    ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = 0;
    attach();
    ImGui_ImplOpenGL3_Init("#version 330 core");
    model.fonts = ui::loadFonts(fallback_.attachTo(*io.Fonts));
}

void Gui::attach() {
    ImGui_ImplGlfw_InitForOpenGL(window_.handle(), true);

    glfwSetMouseButtonCallback(window_.handle(), tellButton);
    keyboard_.emplace(window_.handle(), platform::Keyboard::Listener{tellModifiers, tellKey, [](char32_t character) {
                                                                         ImGui::GetIO().AddInputCharacter(character);
                                                                     }});
}

void Gui::detach() {
    textures_.clear();
    keyboard_.reset();

    ImGui_ImplGlfw_Shutdown();
}

bool Gui::recoverFromReset() {
    if (!device_.wasReset())
        return false;
    // The next frame makes them again. The backend cannot be started twice: its shutdown unloads OpenGL for good.
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    detach();
    window_.reopen();
    device_ = render::Device(platform::Window::findFunction);
    attach();
    // What was held down will be let go in a window that is gone.
    ImGui::GetIO().ClearInputKeys();
    ImGui::GetIO().ClearInputMouse();
    unsettledFrames_ = 2;
    return true;
}

Gui::~Gui() {
    detach();
    ImGui_ImplOpenGL3_Shutdown();
    ImPlot::DestroyContext();
    ImGui::DestroyContext();
}

bool Gui::requireChineseFont() {
    if (!std::exchange(hasLookedForChinese_, true))
        model_.fonts.hasChinese = fallback_.fonts().draw(U'层', 16).has_value();
    return model_.fonts.hasChinese;
}

void Gui::beginFrame() {
    if (fallback_.isReady())
        requireChineseFont();
    keyboard_->flush();
    for (auto& [picture, entry] : textures_)
        entry.isUsed = false;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    const float wanted = window_.scale() * model_.settings.textScale * (model_.choices.presenting ? 1.25F : 1);
    // In eighths, so that resizing the window does not make the fonts anew in each frame.
    const float fitting = std::max(std::floor(8 * ui::largestScale(ImGui::GetIO().DisplaySize)) / 8, window_.scale());
    if (const std::pair theme(std::min(wanted, fitting), model_.settings.lightTheme);
        std::exchange(theme_, theme) != theme)
        ui::applyTheme(theme.first, theme.second);
    ImGuiContext& gui = *ImGui::GetCurrentContext();
    const std::vector<ImGuiInputEvent> later = holdBackLaterKeys(gui);
    // Only while a menu is open: at other times the arrow keys are the editor's and the sliders'.
    const bool hasMenu = !gui.OpenPopupStack.empty() && ImGui::GetTopMostPopupModal() == nullptr;
    gui.IO.ConfigFlags = hasMenu ? ImGuiConfigFlags_NavEnableKeyboard : 0;
    ImGui::NewFrame();
    // ImGui starts unseen on the first entry, so the first Down would skip it.
    if (hasMenu && !gui.NavCursorVisible && gui.NavMoveDir == ImGuiDir_Down) {
        ImGui::NavMoveRequestCancel();
        ImGui::SetNavCursorVisibleAfterMove();
    }
    // The Enter that chooses an entry must not also reach the code, or a dialog that the entry opens.
    if (hasMenu && gui.NavActivateId != 0)
        for (const ImGuiKey key : {ImGuiKey_Enter, ImGuiKey_KeypadEnter})
            ImGui::SetKeyOwner(key, gui.NavActivateId, ImGuiInputFlags_LockUntilRelease);
    for (const ImGuiInputEvent& event : later)
        gui.InputEventsQueue.push_back(event);
    for (const ImGuiInputEvent& event : gui.InputEventsTrail) {
        model_.pointerMovedAt = model_.now;
        if (event.Type != ImGuiInputEventType_MousePos) {
            model_.pointerMovedAt.reset();
            unsettledFrames_ = 2;
        }
    }
}

bool Gui::hasInput() {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

bool Gui::endFrame() {
    ImGui::Render();
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    const ImGuiPlatformImeData& typing = gui.PlatformImeData;
    const glm::ivec2 caret(typing.InputPos.x, typing.InputPos.y + typing.InputLineHeight);
    keyboard_->setCaret(typing.WantVisible && window_.hasFocus() ? std::optional(caret) : std::nullopt);
    // A window that has just appeared, or whose contents changed size, is laid out right only in the next frame.
    ImVec2 extent;
    for (const ImGuiWindow* window : gui.Windows)
        if (window->Active)
            extent += window->DC.CursorMaxPos + window->Size;
    // Likewise a widget that others may overlap knows only then that it is hovered.
    if (std::exchange(extent_, extent) != extent || gui.HoveredId != gui.HoveredIdPreviousFrame)
        unsettledFrames_ = std::max(unsettledFrames_, 1);
    // Keys repeat by the clock, not by events.
    const bool keyIsHeld =
        std::any_of(std::begin(gui.IO.KeysData), &gui.IO.KeysData[ImGuiKey_GamepadStart - ImGuiKey_NamedKey_BEGIN],
                    [](const ImGuiKeyData& key) { return key.Down; });
    if (keyIsHeld)
        model_.wakeAt(model_.now + 0.03);
    return hasInput() || std::exchange(unsettledFrames_, std::max(unsettledFrames_ - 1, 0)) > 0;
}

void Gui::present(jobs::Pool& pool) {
    pool.cutIn([this] {
        const ImVec4 background = ImColor(ui::color::background);
        render::clearWindow(window_.pixelSize(), background.x, background.y, background.z);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        render::finishDrawing();
    });
    window_.present();
    std::erase_if(textures_, [](const auto& entry) { return !entry.second.isUsed; });
}

ImTextureID Gui::textureOf(const ui::SharedPicture& picture) {
    auto found = textures_.find(picture);
    if (found == textures_.end()) {
        // A frame of the preview takes over the texture of the frame before, which nobody else has any more.
        const auto spare = std::ranges::find_if(textures_, [&](const auto& entry) {
            return entry.first.use_count() == 1 && !entry.second.isUsed && entry.first->size() == picture->size();
        });
        if (spare != textures_.end()) {
            auto node = textures_.extract(spare);
            node.key() = picture;
            textures_.insert(std::move(node));
        }
        found = textures_.try_emplace(picture).first;
        found->second.texture.fill(*picture);
    }
    found->second.isUsed = true;
    return found->second.texture.name();
}

} // namespace studio
