#pragma once

#include "render/sketch_painter.hpp"

namespace render {

// The 3D view, from maps of the sketch's field and colour. The diorama is a mesh, and the landscape is ray marched.
class TerrainPainter {
public:
    explicit TerrainPainter(SketchPainter& sketches);
    void paint(const Request& request, const Sampling& sampling, const Texture& target, glm::ivec2 size,
               const TileBudget& budget);

private:
    void updateMaps(const Request& request, double stride, const TileBudget& budget);
    void updateLight(const Request& request, const TileBudget& budget);
    void updateGrid(glm::ivec2 cells);
    void drawLandscape(const Request& request, const Sampling& sampling, const Texture& target, glm::ivec2 size,
                       const TileBudget& budget);
    void drawScene(const Request& request, const Sampling& sampling, const Texture& target);

    SketchPainter& sketches_;
    gl::Program light_;
    gl::Program sky_;
    gl::Program mesh_;
    gl::Program landscape_; // made when it is first wanted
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
    Tiler landscapeTiler_;
    int landSerial_ = 0;
    bool hasMipmaps_ = false;
    // Turning the camera redraws only the mesh, and moving the sun only that and the light.
    std::optional<std::pair<Request, double>> mapped_;
    std::optional<base::View> lighted_;
};

} // namespace render
