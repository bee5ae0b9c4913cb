#pragma once

#include "exports/engines.hpp"
#include "ui/results.hpp"

#include <imgui.h>

namespace ui {

// What the panels ask of the program, which owns the device and the disk.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    // A scene's name, a GLSL file, a PNG that fbmlab wrote, or a lesson. Throws base::Failure.
    virtual void open(const std::string& sketch) = 0;
    virtual void screenshot() = 0;
    virtual void startExport(const base::Path& file, const exports::Engine* engine) = 0;
    // Writes the sketch as a web page.
    virtual void share(const base::Path& file) = 0;
    virtual void cancelExport() = 0;
    virtual void cancelScreenshots() = 0;
    virtual void stopCompiling() = 0;
    virtual void grade(const course::Exercise& exercise) = 0;
    // Stores what is open for the next launch. False if it cannot.
    virtual bool keepWork() = 0;
    // What `fbmlab info` prints: names, and what each is here.
    virtual std::vector<std::pair<std::string, std::string>> facts() = 0;
    virtual void quit() = 0;
    // The texture lasts until the frame has been drawn.
    virtual ImTextureID textureOf(const SharedPicture& picture) = 0;
};

} // namespace ui
