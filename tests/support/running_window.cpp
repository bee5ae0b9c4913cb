#include "support/running_window.hpp"

#include "base/failure.hpp"
#include "platform/atomic_file.hpp"
#include "support/dropping.hpp"
#include "support/program.hpp"

#include <random>
#include <thread>

namespace support {
namespace {

constexpr double patience = 60; // only a failing test waits this long

void pause() {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
}

base::Path emptyReport(const base::Path& home) {
    const base::Path file = home / base::format("report-{}.jsonl", std::random_device()());
    platform::writeFile(file, "");
    return file;
}

std::vector<std::string> commandFor(const base::Path& program, const std::string& display, const base::Path& home,
                                    const base::Path& report, const std::vector<std::string>& arguments,
                                    const std::vector<std::string>& environment) {
    std::vector<std::string> command{"env", "-C", home, "-u", "WAYLAND_DISPLAY", "DISPLAY=" + display, "LC_ALL=C"};
    // Mesa, once unloaded, and fontconfig both look like leaks. The other tests keep that check.
    command.emplace_back("ASAN_OPTIONS=detect_leaks=0");
    for (const char* folder : {"CONFIG", "STATE", "DATA"})
        command.push_back(base::format("XDG_{}_HOME={}", folder, (home / base::lowercase(folder)).string()));
    command.insert(command.end(), environment.begin(), environment.end());
    command.insert(command.end(), {program, "--report", report, "--screenshot-dir", home / "shots"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace

double clockNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool isCurrent(const State& state) {
    return state["picture"]["current"] == true && state["compiling"] == false;
}

bool isSharp(const State& state) {
    return isCurrent(state) && state["picture"]["stride"] == 1;
}

RunningWindow::RunningWindow(const VirtualDisplay& display, const base::Path& home,
                             const std::vector<std::string>& arguments, const std::vector<std::string>& environment,
                             const base::Path& program)
    : display_(display.name()), report_(emptyReport(home)), lines_(report_),
      process_(commandFor(program, display_, home, report_, arguments, environment)) {}

bool RunningWindow::readLine() {
    std::string piece;
    lines_.clear();
    std::getline(lines_, piece);
    unfinishedLine_ += piece;
    if (lines_.eof())
        return false;
    state_.update(State::parse(std::exchange(unfinishedLine_, {})));
    return true;
}

const State& RunningWindow::state() {
    while (readLine()) {
    }
    return state_;
}

const State& RunningWindow::until(const Condition& condition) {
    for (const double deadline = clockNow() + patience; state_.is_null() || !condition(state_);) {
        if (clockNow() > deadline) {
            state_["landmarks"] = nullptr;
            base::fail("the window never got there. It printed '{}', and is at {}", process_.output(), state_.dump());
        }
        if (!readLine())
            pause();
    }
    return state_;
}

const State& RunningWindow::until(const std::string& pointer, const State& value) {
    const State::json_pointer place(pointer);
    return until([&](const State& now) { return now.contains(place) && now[place] == value; });
}

void RunningWindow::focus() {
    until("/settled", true);
    const Outcome found = runProgram({"env", "DISPLAY=" + display_, "xdotool", "search", "--sync", "--all",
                                      "--onlyvisible", "--pid", std::to_string(process_.id()), "--name", "fbmlab"});
    windowId_ = base::trim(found.output);
    xdotool({"windowraise", windowId_, "windowfocus", "--sync", windowId_});
}

void RunningWindow::send(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"env", "DISPLAY=" + display_, "LC_ALL=C.UTF-8", "xdotool"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    if (const Outcome outcome = runProgram(command); outcome.status != 0)
        base::fail("xdotool failed: {}", outcome.errors);
}

void RunningWindow::xdotool(const std::vector<std::string>& arguments) {
    send(arguments);
    // A frame that begins from now on has the events. Changing a property brings one, unless the window has closed.
    const double sent = clockNow();
    while (runProgram({"env", "DISPLAY=" + display_, "xdotool", "set_window", "--role", "test", windowId_}).status ==
           0) {
        for (const double asked = clockNow(); clockNow() < asked + 0.25; pause())
            if (const State& now = state(); now["began"] > sent && now["settled"] == true)
                return;
        if (clockNow() > sent + patience)
            base::fail("the window did not answer xdotool {}. It printed '{}', and is at {}",
                       base::join(arguments, " "), process_.output(), state_.dump());
    }
}

glm::ivec2 RunningWindow::pointIn(const std::string& landmark, glm::dvec2 fraction) {
    state();
    const State& box = until([&](const State& now) {
        return now["settled"] == true && now["landmarks"].contains(landmark);
    })["landmarks"][landmark];
    return {std::lerp(box[0].get<double>(), box[2].get<double>(), fraction.x),
            std::lerp(box[1].get<double>(), box[3].get<double>(), fraction.y)};
}

void RunningWindow::moveTo(glm::ivec2 point) {
    xdotool({"mousemove", "--window", windowId_, std::to_string(point.x), std::to_string(point.y)});
}

void RunningWindow::click(const std::string& landmark, glm::dvec2 fraction) {
    // A panel may move the widget while the pointer is on its way, as when advice arrives.
    glm::ivec2 point{-1, -1};
    while (pointIn(landmark, fraction) != point)
        moveTo(point = pointIn(landmark, fraction));
    xdotool({"click", "1"});
}

void RunningWindow::drag(glm::ivec2 from, glm::ivec2 to) {
    moveTo(from);
    xdotool({"mousedown", "1"});
    moveTo((from + to) / 2);
    moveTo(to);
    xdotool({"mouseup", "1"});
}

void RunningWindow::drop(const base::Path& file, const std::string& landmark) {
    const glm::ivec2 point = pointIn(landmark);
    moveTo(point);
    dropFile(display_, std::stoul(windowId_), point, file);
}

void RunningWindow::fill(const std::string& landmark, const std::string& text, glm::dvec2 fraction) {
    click(landmark, fraction);
    press("ctrl+a");
    type(text);
    press("Return");
}

} // namespace support
