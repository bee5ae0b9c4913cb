#pragma once

#include "render/request.hpp"
#include "render/texture.hpp"
#include "terrain/erosion.hpp"

namespace render {

// The eroded land of the last request, and the coarser stages that led to it.
class LandStore {
public:
    // The sketch's own field, on that grid's cells.
    using Draw = std::function<image::Field(const Request& bedrock, const terrain::Grid&)>;

    // For a `stride` above 1 it makes only a draft, unless it holds something better already.
    void update(const Request& request, double stride, const Draw& draw, const TileBudget& budget);

    [[nodiscard]] const terrain::Land& land() const { return land_; }
    const image::Field& hollows();
    // Changes whenever the land does.
    [[nodiscard]] int serial() const { return serial_; }
    // As shaders/host/land.glsl reads them.
    [[nodiscard]] const Texture& ground() const { return ground_; }
    [[nodiscard]] const Texture& sediment() const { return sediment_; }

private:
    void upload();

    Request bedrock_; // that the stages were last checked against
    terrain::Erosion erosion_;
    bool wraps_ = false;
    std::vector<terrain::Carving> stages_;
    bool isSettled_ = false; // the land is that of the last stage
    terrain::Land land_;
    std::optional<image::Field> hollows_;
    int serial_ = 0;
    Texture ground_{Texture::Format::Floats};
    Texture sediment_{Texture::Format::Field};
};

} // namespace render
