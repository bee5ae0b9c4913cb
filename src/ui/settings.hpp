#pragma once

#include "base/files.hpp"
#include "base/message.hpp"

#include <set>
#include <vector>

namespace ui {

// What the window remembers between launches. Lengths are in pixels at a scale of 1.
struct Settings {
    std::string language; // "en", "zh", or empty to follow the locale
    float textScale = 1;
    float galleryWidth = 188;
    float courseWidth = 320;
    float foldedWidth = 330;      // of the controls, while the code is folded away
    float sideShare = 0.385F;     // of the window's width
    float controlsShare = 0.365F; // of the middle column's height
    bool codeFolded = false;
    bool showAdvice = true;

    std::vector<base::Path> recentFiles; // newest first

    bool courseOffered = false;
    std::string lesson; // where the reader is
    int step = 0;
    std::set<std::string> stepsDone; // LESSON/STEP, the step from 0
    bool wrapsCode = true;
    bool lightTheme = false;
    bool guideFolded = false;            // the pane of the scenes and the course
    std::vector<base::Path> lessonFiles; // opened from outside the lessons folder

    void noteRecent(const base::Path& file);
    bool operator==(const Settings&) const = default;
};

// A file that cannot be used is renamed, not overwritten, and `message` says so.
Settings loadSettings(const base::Path& file, base::Message& message);
void saveSettings(const Settings& settings, const base::Path& file);

} // namespace ui
