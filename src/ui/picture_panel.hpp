#pragma once

#include "ui/model.hpp"

namespace ui {

// The picture, what the lab lays over it, and the mouse on it.
class PicturePanel {
public:
    void draw(Model& model);

private:
    void takeMouse(Model& model);
    void steerSketch(Model& model) const;
    void pointAtPixel(Model& model, bool steers);
    void drawPin(Model& model) const;
    void drawReading(Model& model) const;
    void drawSketch(Model& model) const;
    void drawLab(Model& model);
    void drawComparison(Model& model) const;
    void drawMask(Model& model, bool ofThreshold);
    void drawOver(Model& model, const SharedPicture& picture) const;
    void drawCaptions(Model& model) const;
    void drawStatus(Model& model) const;
    // `place` runs from (0, 0) at the top left to (1, 1) at the bottom right.
    void caption(std::string_view text, ImVec2 place, ImU32 color = color::text) const;

    ImVec2 corner_;
    ImVec2 size_;
    bool tiled_ = false;
    bool draggingWipe_ = false;
    bool pointerHasMoved_ = false; // one that the window merely opened under is not pointing
    SharedPicture mask_;
    std::tuple<std::shared_ptr<const image::Field>, std::optional<double>, bool> maskFor_;
};

} // namespace ui
