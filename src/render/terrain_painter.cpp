#include "render/terrain_painter.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <utility>

#include "glsl/roles.hpp"

namespace render {
namespace {

constexpr double largestMap = 4096;

// The world is one picture-height deep, centred on the origin, with z up. Azimuth is clockwise from the top.
glm::dvec3 direction(double azimuthDegrees, double elevationDegrees) {
    const double azimuth = glm::radians(azimuthDegrees);
    const double elevation = glm::radians(elevationDegrees);
    return {std::sin(azimuth) * std::cos(elevation), std::cos(azimuth) * std::cos(elevation), std::sin(elevation)};
}

glm::dvec2 extentOf(const base::View& view) {
    return glm::dvec2(view.framing.size) / static_cast<double>(view.framing.size.y);
}

glm::dvec3 sunOf(const base::View& view) {
    return direction(view.terrain.sunAzimuth, view.terrain.sunElevation);
}

// The level of the block's underside.
double baseOf(const base::View& view) {
    return std::min(view.relief, 0.0) - 0.02;
}

struct Camera {
    glm::dvec3 eye;
    glm::dmat4 matrix;
};

// Distance 1 fits the cylinder that the block sweeps as it turns, so that orbiting never changes its size.
Camera cameraOf(const base::View& view) {
    const glm::dvec2 extent = extentOf(view);
    const double radius = glm::length(extent) / 2;
    const double lens = glm::radians(30.0);
    const double steepness = 1 / std::tan(lens / 2);
    const double sine = std::sin(glm::radians(view.terrain.pitch));
    const double cosine = std::cos(glm::radians(view.terrain.pitch));
    const double middle = (std::max(view.relief, 0.0) + baseOf(view)) / 2;
    const double halfHeight = middle - baseOf(view);
    // How far back the eye must be for the picture's top, bottom and sides to clear the cylinder.
    const double top = radius * std::abs(cosine - sine * steepness) + halfHeight * (sine + cosine * steepness);
    const double bottom = radius * (cosine + sine * steepness) + halfHeight * std::abs(sine - cosine * steepness);
    const double sides = radius * std::hypot(cosine, steepness / extent.x) + halfHeight * sine;
    const double distance = view.terrain.distance * std::max((top + bottom) / 2, sides);
    // Perspective enlarges the near edge, so aim low; less so from close by, where the middle is what matters.
    const double lift = (top - bottom) / 2 / steepness * glm::smoothstep(0.5, 1.0, view.terrain.distance);

    const glm::dvec3 target = glm::dvec3(0, 0, middle) + lift * direction(view.terrain.yaw, 90 - view.terrain.pitch);
    const glm::dvec3 eye = target + distance * direction(180 + view.terrain.yaw, view.terrain.pitch);
    const double depth = 2 * (radius + halfHeight);
    return {eye, glm::perspective(lens, extent.x, std::max(distance - depth, distance / 50), distance + depth) *
                     glm::lookAt(eye, target, {0, 0, 1})};
}

// Narrows a camera to the part of the picture that the target holds.
glm::dmat4 windowOf(glm::dvec2 whole, glm::dvec2 first, glm::dvec2 targetSize) {
    const glm::dvec2 shift = (whole - 2.0 * first - targetSize) / targetSize;
    return glm::scale(glm::translate(glm::dmat4(1), {shift, 0}), {whole / targetSize, 1});
}

// From a point of the picture, in -1..1, to the point of the table that it shows.
glm::dmat3 pictureToTable(const glm::dmat4& camera, double level) {
    const auto flat = [](glm::dvec4 column) { return glm::dvec3(column.x, column.y, column.w); };
    return glm::inverse(glm::dmat3(flat(camera[0]), flat(camera[1]), flat(camera[3] + level * camera[2])));
}

// Below this the surface is level: the view's own water, or else the sea that the sketch paints.
double waterLevelOf(const Request& request) {
    if (request.view.terrain.water)
        return request.view.terrain.waterLevel;
    return seaLevelOf(request).value_or(-1);
}

void setUniform(GLuint program, const char* name, double value) {
    glUniform1f(glGetUniformLocation(program, name), static_cast<float>(value));
}

void setUniform(GLuint program, const char* name, glm::vec2 value) {
    glUniform2fv(glGetUniformLocation(program, name), 1, glm::value_ptr(value));
}

void setUniform(GLuint program, const char* name, glm::vec3 value) {
    glUniform3fv(glGetUniformLocation(program, name), 1, glm::value_ptr(value));
}

void useWithWorld(GLuint program, const Request& request) {
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "fieldMap"), 0);
    glUniform1i(glGetUniformLocation(program, "colorMap"), 1);
    setUniform(program, "extent", glm::vec2(extentOf(request.view)));
    setUniform(program, "relief", request.view.relief);
    setUniform(program, "base", baseOf(request.view));
    setUniform(program, "waterLevel", waterLevelOf(request));
    setUniform(program, "waterTint", request.view.terrain.water ? 1.0 : 0.0);
    setUniform(program, "sun", glm::vec3(sunOf(request.view)));
}

} // namespace

TerrainPainter::TerrainPainter(SketchPainter& sketches)
    : sketches_(sketches), light_(gl::hostProgram("triangle.vert", "terrain_light.frag")),
      sky_(gl::hostProgram("triangle.vert", "terrain_sky.frag")),
      mesh_(gl::hostProgram("terrain.vert", "terrain.frag")), grid_(gl::generate(glGenVertexArrays)),
      indices_(gl::generate(glGenBuffers)) {}

void TerrainPainter::updateMaps(const Request& request, double stride, const TileBudget& budget) {
    Request flat = request;
    flat.view = {request.view.framing, request.view.moment};
    // The sun shades the hills here. Shading painted into the colour would darken them twice, and not follow it.
    if (glsl::findParameter(flat.shader->parameters, glsl::role::shading) != nullptr)
        flat.values[glsl::role::shading] = glsl::Value::of(0);
    const glm::dvec2 size = flat.view.framing.size;
    // Supersampling can show no more than the maps hold.
    const bool isDraft = stride > 1;
    const bool isLandscape = showsLandscape(request);
    stride /= isLandscape ? 2 : std::min(request.view.samples, 2);
    flat.detail = isLandscape ? 2 : 1;
    stride = std::max({stride, size.x / largestMap, size.y / largestMap});
    // Finer maps make the landscape no slower to turn.
    if (std::exchange(landSerial_, sketches_.land().serial()) == landSerial_ && mapped_ && mapped_->first == flat &&
        (mapped_->second == stride || (isLandscape && isDraft && mapped_->second < stride)))
        return;
    hasMipmaps_ = false;
    mapped_.reset();
    lighted_.reset();
    for (const auto& [output, map] : {std::pair{glsl::Output::Color, &color_}, {glsl::Output::Field, &field_}}) {
        map->resize(glm::ceil(size / stride));
        sketches_.paint(flat, output, {.stride = stride}, *map, map->size(), budget);
    }
    mapped_ = {flat, stride};
}

void TerrainPainter::updateLight(const Request& request, const TileBudget& budget) {
    base::View lighting = request.view;
    lighting.terrain.yaw = lighting.terrain.pitch = lighting.terrain.distance = 0;
    if (lighted_ == lighting)
        return;
    lighted_.reset();
    lit_.resize(color_.size());
    sketches_.aimAt(lit_);
    field_.bind(0);
    color_.bind(1);
    useWithWorld(light_.get(), request);
    lightTiler_.cover(lit_.size(), budget, [&](const Region&) { sketches_.drawTriangle(); });
    lighted_ = lighting;
}

// The grid has one more ring of vertices than the terrain, which the vertex shader pulls down into side walls.
void TerrainPainter::updateGrid(glm::ivec2 cells) {
    glBindVertexArray(grid_.get());
    if (cells == cells_)
        return;
    std::vector<GLuint> indices;
    const int columns = cells.x + 3;
    for (int y = 0; y < cells.y + 2; ++y)
        for (int x = 0; x < cells.x + 2; ++x)
            for (const int corner : {0, 1, columns, columns, 1, columns + 1})
                indices.push_back(y * columns + x + corner);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
    indexCount_ = static_cast<GLsizei>(indices.size());
    cells_ = cells;
}

void TerrainPainter::paint(const Request& request, const Sampling& sampling, const Texture& target, glm::ivec2 size,
                           const TileBudget& budget) {
    updateMaps(request, sampling.stride, budget);
    if (showsLandscape(request)) {
        drawLandscape(request, sampling, target, size, budget);
        return;
    }
    updateLight(request, budget);
    // The mesh's programs compile at their first draw, which must not hold up the other jobs' turns.
    if (!std::exchange(hasDrawn_, true))
        drawScene(request, sampling, target);
    budget.tile([&] { drawScene(request, sampling, target); });
}

void TerrainPainter::drawLandscape(const Request& request, const Sampling& sampling, const Texture& target,
                                   glm::ivec2 size, const TileBudget& budget) {
    const bool isNew = landscape_.get() == 0;
    if (isNew)
        landscape_ = gl::hostProgram("triangle.vert", "landscape.frag");
    if (!std::exchange(hasMipmaps_, true)) {
        field_.makeMipmaps();
        color_.makeMipmaps();
    }
    const bool tiles = isTiling(request) && request.view.framing.zoom == 1;
    const GLuint program = landscape_.get();
    useWithWorld(program, request);
    // The field twice: the march has no use for mipmaps, and is far quicker without them.
    for (const auto& [unit, map] : {std::pair{0, &field_}, {1, &color_}, {2, &field_}}) {
        map->bind(unit);
        sketches_.bindSampler(unit, {{},
                                     unit == 0 ? glsl::Sampler::Filter::Linear : glsl::Sampler::Filter::Mipmap,
                                     tiles ? glsl::Sampler::Wrap::Repeat : glsl::Sampler::Wrap::Mirror});
    }
    glUniform1i(glGetUniformLocation(program, "blurredField"), 2);
    // The usual pitch must leave room for some sky, so a low one counts for half.
    const base::Terrain& terrain = request.view.terrain;
    const double pitch = terrain.pitch * std::lerp(0.5, 1.0, glm::smoothstep(34.0, 89.0, terrain.pitch));
    setUniform(program, "toEye", glm::vec3(terrain.distance * direction(180 + terrain.yaw, pitch)));
    setUniform(program, "ahead", glm::vec3(direction(terrain.yaw, 4 * (1 - pitch / 89) - pitch)));
    setUniform(program, "firstPixel", glm::vec2(glm::dvec2(sampling.first) + sampling.jitter));
    setUniform(program, "pictureSize", glm::vec2(glm::dvec2(request.view.framing.size) / sampling.stride));
    setUniform(program, "opacity", request.view.keepAlpha ? 0.0 : 1.0);
    sketches_.aimAt(target);
    if (isNew) { // llvmpipe compiles at the first draw
        glScissor(0, 0, 1, 1);
        sketches_.drawTriangle();
        glFinish();
    }
    landscapeTiler_.cover(size, budget, [&](const Region&) { sketches_.drawTriangle(); });
}

void TerrainPainter::drawScene(const Request& request, const Sampling& sampling, const Texture& target) {
    depth_.resize(target.size());
    sketches_.aimAt(target, &depth_);
    glClear(GL_DEPTH_BUFFER_BIT);
    const Camera camera = cameraOf(request.view);
    const glm::dvec2 whole = glm::dvec2(request.view.framing.size) / sampling.stride;
    const glm::dvec2 first = glm::dvec2(sampling.first) + sampling.jitter;

    useWithWorld(sky_.get(), request);
    setUniform(sky_.get(), "firstPixel", glm::vec2(first));
    setUniform(sky_.get(), "pictureSize", glm::vec2(whole));
    setUniform(sky_.get(), "opacity", request.view.keepAlpha ? 0.0 : 1.0);
    glUniformMatrix3fv(glGetUniformLocation(sky_.get(), "toTable"), 1, GL_FALSE,
                       glm::value_ptr(glm::mat3(pictureToTable(camera.matrix, baseOf(request.view)))));
    sketches_.drawTriangle();

    const glm::ivec2 mapSize = field_.size();
    updateGrid(glm::max(mapSize / std::max(3, std::max(mapSize.x, mapSize.y) / 768), 1));
    field_.bind(0);
    lit_.bind(1);
    useWithWorld(mesh_.get(), request);
    setUniform(mesh_.get(), "eye", glm::vec3(camera.eye));
    glUniform2i(glGetUniformLocation(mesh_.get(), "cells"), cells_.x, cells_.y);
    glUniformMatrix4fv(glGetUniformLocation(mesh_.get(), "camera"), 1, GL_FALSE,
                       glm::value_ptr(glm::mat4(windowOf(whole, first, target.size()) * camera.matrix)));
    glEnable(GL_DEPTH_TEST);
    glDrawElements(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr);
    glDisable(GL_DEPTH_TEST);
}

} // namespace render
