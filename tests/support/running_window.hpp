#pragma once

#include "base/files.hpp"
#include "base/text.hpp"
#include "support/program.hpp"
#include "support/virtual_display.hpp"

#include <fstream>
#include <glm/vec2.hpp>
#include <nlohmann/json.hpp>

namespace support {

// What the window last wrote to --report: docs/testing.md lists the keys.
using State = nlohmann::json;
using Condition = std::function<bool(const State&)>;

// Seconds on the clock that the report uses.
double clockNow();
// The picture on screen is that of the present text and values.
bool isCurrent(const State& state);
// Likewise, and at full resolution.
bool isSharp(const State& state);

// The real program on a virtual display, driven by real key and mouse events. Its folders are under `home`.
class RunningWindow {
public:
    // Returns at once. `environment` holds NAME=VALUE entries.
    RunningWindow(const VirtualDisplay& display, const base::Path& home, const std::vector<std::string>& arguments,
                  const std::vector<std::string>& environment = {}, const base::Path& program = fbmlabProgram());

    // Waits for the window, and gives it the keyboard.
    void focus();
    // The newest state.
    const State& state();
    // The first state, from the one last seen, that meets the condition. Throws if none comes.
    const State& until(const Condition& condition);
    // Likewise for a value at a JSON pointer, such as "/view/3d".
    const State& until(const std::string& pointer, const State& value);

    // These return once the window has drawn what followed.
    void xdotool(const std::vector<std::string>& arguments);
    void press(const std::string& keys) { xdotool({"key", keys}); }
    void type(const std::string& text) { xdotool({"type", "--delay", "8", "--", base::replaceAll(text, "\n", "\r")}); }
    void moveTo(glm::ivec2 point);
    void click(const std::string& landmark, glm::dvec2 fraction = {0.5, 0.5});
    void drag(glm::ivec2 from, glm::ivec2 to);
    void drop(const base::Path& file, const std::string& landmark);
    // Replaces what a text or number box holds, and presses Enter.
    void fill(const std::string& landmark, const std::string& text, glm::dvec2 fraction = {0.5, 0.5});
    // Returns as soon as the events are sent.
    void send(const std::vector<std::string>& arguments) const;

    // Waits for the widget to appear.
    glm::ivec2 pointIn(const std::string& landmark, glm::dvec2 fraction = {0.5, 0.5});
    [[nodiscard]] const std::string& windowId() const { return windowId_; }
    platform::ChildProcess& process() { return process_; }

private:
    bool readLine();

    std::string display_;
    base::Path report_;
    std::ifstream lines_;
    std::string unfinishedLine_;
    State state_;
    std::string windowId_;
    platform::ChildProcess process_;
};

} // namespace support
