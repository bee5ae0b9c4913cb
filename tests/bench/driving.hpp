#pragma once

#include "support/running_window.hpp"

// Using the real window, for the groups that time it. Times come from its --report, on this program's clock.
namespace bench {

void rest(double seconds);
// Until the picture is sharp, the gallery is drawn, and no process works.
void untilIdle(support::RunningWindow& window);
double percentOfACore(support::RunningWindow& window, double seconds);
double secondsToFirstPicture(const support::VirtualDisplay& display, const base::Path& home, const base::Path& program);
// From before xdotool starts, so its own start is counted too, until the report's `key` changes.
double secondsToAnswer(support::RunningWindow& window, const std::vector<std::string>& events, const char* key);
// Saves the file as an outside editor would, and returns when that was.
double save(support::RunningWindow& window, const base::Path& file, const std::string& text);

struct Drag {
    double framesPerSecond;
    double secondsToSharp;
};
// To and fro, with a move every 8 ms, as a mouse sends them.
Drag dragSlider(support::RunningWindow& window, const std::string& slider);
double secondsToFirstPictureWithNoCache(const support::VirtualDisplay& display, const base::Path& program);

Drag dragAround(support::RunningWindow& window, glm::ivec2 start);
double secondsFromDebounceToPicture(support::RunningWindow& window, const std::function<void()>& edit);
// The same for a statement typed at the end of the sketch, which is new to the driver's cache. The median of three.
double secondsForNewCode(support::RunningWindow& window);

} // namespace bench
