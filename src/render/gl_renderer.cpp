#include "render/gl_renderer.hpp"

#include "image/color.hpp"
#include "render/device.hpp"
#include "render/terrain_painter.hpp"
#include "render/value_painter.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace render {
namespace {

Region orWhole(Region region, const Request& request) {
    return region.size.x > 0 ? region : Region{{0, 0}, request.view.framing.size};
}

// An N×N grid centred on the pixel.
std::vector<glm::dvec2> jitters(int samples) {
    std::vector<glm::dvec2> grid;
    for (int y = 0; y < samples; ++y)
        for (int x = 0; x < samples; ++x)
            grid.push_back((glm::dvec2(x, y) + 0.5) / static_cast<double>(samples) - 0.5);
    return grid;
}

} // namespace

GlRenderer::GlRenderer()
    : sketches_(std::make_unique<SketchPainter>()), values_(std::make_unique<ValuePainter>(*sketches_)) {}

GlRenderer::~GlRenderer() = default;

Answer GlRenderer::perform(const Order& order, const TileBudget& budget) {
    if (order.kind >= Order::Kind::Preview && order.kind <= Order::Kind::Trace && needsLand(order.request))
        sketches_->prepareLand(order.request, order.stride, budget);
    switch (order.kind) {
    case Order::Kind::Describe: return deviceDescription();
    case Order::Kind::Compile: return sketches_->compile(order.request, order.output);
    case Order::Kind::LoadImages: return sketches_->loadImages(order.request);
    case Order::Kind::Preview: return drawPreview(order.request, order.stride, budget);
    case Order::Kind::FieldPreview: return drawFieldPreview(order.request, order.stride, budget);
    case Order::Kind::Color: return drawColor(order.request, order.region, budget);
    case Order::Kind::Field: return drawField(order.request, order.region, budget);
    case Order::Kind::Values: return values_->preview(order.request, order.stride, budget);
    case Order::Kind::Trace: return values_->trace(order.request, order.region.first, order.turns, budget);
    case Order::Kind::Advance:
    case Order::Kind::KeepBuffers:
        sketches_->advance(order.request, budget);
        return order.kind == Order::Kind::Advance ? BufferState() : sketches_->bufferState();
    }
    std::unreachable();
}

void GlRenderer::paint(const Request& request, const Sampling& sampling, const Texture& target, glm::ivec2 size,
                       const TileBudget& budget) {
    if (!request.view.in3d) {
        sketches_->paint(request, glsl::Output::Color, sampling, target, size, budget);
        return;
    }
    if (!terrain_)
        terrain_ = std::make_unique<TerrainPainter>(*sketches_);
    terrain_->paint(request, sampling, target, size, budget);
}

image::Picture GlRenderer::drawPreview(const Request& request, double stride, const TileBudget& budget) {
    if (request.inspects())
        return values_->preview(request, stride, budget).picture;
    image::Picture picture(glm::ceil(glm::dvec2(request.view.framing.size) / stride));
    preview_.resize(picture.size());
    paint(request, {.stride = stride}, preview_, picture.size(), budget);
    glReadPixels(0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels().data());
    return picture;
}

image::Field GlRenderer::drawFieldPreview(const Request& request, double stride, const TileBudget& budget) {
    return sketches_->field(request, {.stride = stride}, glm::ceil(glm::dvec2(request.view.framing.size) / stride),
                            budget);
}

image::Field GlRenderer::readField(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget) {
    return request.inspects() ? values_->field(request, region, jitter, budget)
                              : sketches_->field(request, {region.first, jitter}, region.size, budget);
}

void GlRenderer::readColor(const Request& request, Region region, glm::dvec2 jitter, const TileBudget& budget,
                           image::Picture& into) {
    if (request.inspects()) {
        into = values_->color(request, region, jitter, budget);
        return;
    }
    const glm::ivec2 skew = skewOf(region.first, request.view.framing);
    // The mesh's corners are rounded by the target's size, which must not depend on what was drawn before.
    const glm::ivec2 needed = glm::min(region.size, largestChunk) + 1;
    colorScratch_.resize(request.view.in3d ? needed : glm::max(colorScratch_.size(), needed));
    for (int y = 0; y < region.size.y; y += largestChunk.y) {
        for (int x = 0; x < region.size.x; x += largestChunk.x) {
            const glm::ivec2 size = glm::min(region.size - glm::ivec2(x, y), largestChunk);
            paint(request, {region.first + glm::ivec2(x, y) - skew, jitter}, colorScratch_, size + skew, budget);
            glPixelStorei(GL_PACK_ROW_LENGTH, into.width());
            glReadPixels(skew.x, skew.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, &into.at(x, y));
            glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        }
    }
}

image::Picture GlRenderer::drawColor(const Request& request, Region region, const TileBudget& budget) {
    region = orWhole(region, request);
    image::Picture picture(region.size);
    if (request.view.samples == 1) {
        readColor(request, region, {0, 0}, budget, picture);
        return picture;
    }
    image::LinearAverage average(region.size);
    for (const glm::dvec2 jitter : jitters(request.view.samples)) {
        readColor(request, region, jitter, budget, picture);
        average.add(picture);
    }
    return average.result();
}

image::Field GlRenderer::drawField(const Request& request, Region region, const TileBudget& budget) {
    region = orWhole(region, request);
    if (request.view.samples == 1)
        return readField(request, region, {0, 0}, budget);
    image::Field sample;
    image::Raster<double> sums(region.size);
    for (const glm::dvec2 jitter : jitters(request.view.samples)) {
        sample = readField(request, region, jitter, budget);
        std::ranges::transform(sums.pixels(), sample.pixels(), sums.pixels().begin(), std::plus());
    }
    const int count = request.view.samples * request.view.samples;
    std::ranges::transform(sums.pixels(), sample.pixels().begin(),
                           [&](double sum) { return static_cast<float>(sum / count); });
    return sample;
}

} // namespace render
