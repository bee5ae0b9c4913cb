#pragma once

#include "render/buffers.hpp"
#include "render/gl.hpp"
#include "render/image_store.hpp"
#include "render/land_store.hpp"
#include "render/program_store.hpp"

#include <glm/vec3.hpp>

#include <glm/common.hpp>

namespace render {

// A larger region is drawn and read back in parts.
constexpr glm::ivec2 largestChunk{4096, 2048};

// Which of the picture's points a target's pixels show.
struct Sampling {
    glm::ivec2 first{0, 0}; // the target's bottom left, in its own pixels
    glm::dvec2 jitter{0, 0};
    double stride = 1;   // picture pixels to one of the target's
    int recordsEach = 0; // for a trace: see shaders/host/watch.glsl
    double stretch = 1;  // the stride across, over the stride upwards
};

// Derivatives are taken over 2×2 blocks, which must fall alike in every tile and every neighbouring export.
// This is how far into its block a pixel lies.
inline glm::ivec2 skewOf(glm::ivec2 pixel, const base::Framing& framing) {
    return (pixel + glm::ivec2(glm::floor(framing.origin))) & 1;
}

// Compiles sketches and draws them flat into textures, in one context.
class SketchPainter {
public:
    SketchPainter();

    glsl::Diagnostics compile(const Request& request, glsl::Output output);
    glsl::Diagnostics loadImages(const Request& request) { return images_.load(request); }
    const std::vector<glsl::Type>& watchedTypes(const Request& request) {
        return programs_.find(pictureStage(request), glsl::Output::Color).watchedTypes;
    }

    // Runs the buffers up to the request's time. Throws SketchFailure.
    void advance(const Request& request, const TileBudget& budget);
    [[nodiscard]] BufferState bufferState() const { return buffers_.state(); }
    // Before a request that needs land is painted. See LandStore::update().
    void prepareLand(const Request& request, double stride, const TileBudget& budget);
    LandStore& land() { return land_; }
    void bindSampler(int unit, const glsl::Sampler& sampler) { images_.bindSampler(unit, sampler); }
    // That many pixels of the field, in as many parts as it takes.
    image::Field field(const Request& request, const Sampling& sampling, glm::ivec2 size, const TileBudget& budget);
    // Fills the target's bottom left `size`. Throws SketchFailure.
    void paint(const Request& request, glsl::Output output, const Sampling& sampling, const Texture& target,
               glm::ivec2 size, const TileBudget& budget);
    // Makes the texture the one that draws and reads use.
    void aimAt(const Texture& target, const Texture* depth = nullptr, int face = 0) const;
    void drawTriangle() const;

private:
    void draw(const Stage& stage, glsl::Output output, const Sampling& sampling, const Texture& target, glm::ivec2 size,
              const TileBudget& budget);
    void setUniforms(GLuint program, const Stage& stage, const Sampling& sampling);
    std::map<std::string, glm::ivec3> bindSamplers(GLuint program, const Stage& stage);
    void bindLand(GLuint program, const Request& request);
    void stopOnRunaway(const glsl::Shader& shader, const Compiled& entry, const Region& tile);

    gl::Framebuffer framebuffer_;
    gl::VertexArray noVertices_;
    Texture runaways_{Texture::Format::Index};
    Texture timesRun_{Texture::Format::Index};
    std::vector<GLuint> runawayPixels_;
    ProgramStore programs_;
    ImageStore images_;
    Buffers buffers_;
    LandStore land_;
    Texture fieldScratch_{Texture::Format::Field};
};

} // namespace render
