#pragma once

#include "render/sketch_painter.hpp"

namespace render {

// The 3D view: the sketch's field displaces a mesh, and its colour, lit by a sun, drapes it.
class TerrainPainter {
public:
    explicit TerrainPainter(SketchPainter& sketches);
    void paint(const Request& request, const Sampling& sampling, const Texture& target, const TileBudget& budget);

private:
    void updateMaps(const Request& request, double stride, const TileBudget& budget);
    void updateLight(const Request& request, const TileBudget& budget);
    void updateGrid(glm::ivec2 cells);
    void drawScene(const Request& request, const Sampling& sampling, const Texture& target);

    SketchPainter& sketches_;
    gl::Program light_;
    gl::Program sky_;
    gl::Program mesh_;
    gl::VertexArray grid_;
    gl::Buffer indices_;
    glm::ivec2 cells_{0, 0};
    GLsizei indexCount_ = 0;
    bool hasDrawn_ = false;
    Texture color_;
    Texture field_{Texture::Format::Field};
    Texture lit_;
    Texture depth_{Texture::Format::Depth};
    Tiler lightTiler_;
    // Turning the camera redraws only the mesh, and moving the sun only that and the light.
    std::optional<std::pair<Request, double>> mapped_;
    std::optional<base::View> lighted_;
};

} // namespace render
