#include "render/sketch_painter.hpp"

#include "glsl/live_numbers.hpp"
#include "glsl/maps.hpp"
#include "glsl/roles.hpp"
#include "render/inputs.hpp"
#include "render/maps.hpp"
#include "render/uniforms_as_varyings.hpp"

#include <glm/common.hpp>

namespace render {
namespace {

template <class Number>
std::array<Number, 4> narrowed(const std::array<double, 4>& numbers) {
    std::array<Number, 4> result{};
    for (std::size_t i = 0; i < 4; ++i)
        result[i] = static_cast<Number>(
            std::clamp<double>(numbers[i], std::numeric_limits<Number>::lowest(), std::numeric_limits<Number>::max()));
    return result;
}

void setUniform(GLuint program, const std::string& name, glsl::Type type, const std::array<double, 4>& numbers) {
    const GLint location = std::max(glGetUniformLocation(program, name.c_str()),
                                    glGetUniformLocation(program, vertexUniformName(name).c_str()));
    const int size = type.size - 1;
    if (location < 0)
        return;
    if (type.scalar == glsl::Scalar::Float)
        std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}[size](location, 1,
                                                                                 narrowed<GLfloat>(numbers).data());
    else if (type.scalar == glsl::Scalar::Uint)
        std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}[size](location, 1,
                                                                                     narrowed<GLuint>(numbers).data());
    else
        std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}[size](location, 1,
                                                                                 narrowed<GLint>(numbers).data());
}

void setTransform(GLuint program, const Stage& stage, const Sampling& sampling) {
    const base::Framing& framing = stage.framing;
    const auto setPair = [&](const char* name, glm::dvec2 pair, glsl::Scalar scalar = glsl::Scalar::Float) {
        setUniform(program, name, {scalar, 2}, {pair.x, pair.y});
    };
    const glm::dvec2 origin = framing.origin / sampling.stride;
    setPair("fbmlab_tile", glm::floor(origin) + glm::dvec2(sampling.first), glsl::Scalar::Int);
    setPair("fbmlab_offset", glm::fract(origin) + 0.5 + sampling.jitter);
    setPair("fbmlab_base", framing.resolution() / 2.0 * (1 - 1 / framing.zoom));
    setPair("fbmlab_size", stage.request.view.framing.resolution());
    setPair("fbmlab_texels", stage.texels);
    setPair("fbmlab_step", glm::dvec2(sampling.stretch, 1) * sampling.stride / framing.zoom);
}

} // namespace

SketchPainter::SketchPainter()
    : framebuffer_(gl::generate(glGenFramebuffers)), noVertices_(gl::generate(glGenVertexArrays)) {
    glDisable(GL_DITHER);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS); // as it always is in WebGL 2
}

glsl::Diagnostics SketchPainter::compile(const Request& request, glsl::Output output) {
    if (request.inspects() && isOfMap(*request.shader, request.inspection.watches[0]))
        return compile(sourceOfMap(request), glsl::Output::Field);
    const std::vector<glsl::Buffer>& buffers = request.shader->buffers;
    if (buffers.empty())
        return programs_.find(pictureStage(request), output).diagnostics;
    programs_.makeRoomFor(*request.shader);
    glsl::Diagnostics all = request.shader->diagnostics;
    const auto add = [&](const Stage& stage, glsl::Output drawn) {
        for (const glsl::Diagnostic& diagnostic : programs_.find(stage, drawn).diagnostics)
            // A mistake in the common code is every pass's.
            if (!std::ranges::contains(all, diagnostic.text(), &glsl::Diagnostic::text))
                all.push_back(diagnostic);
    };
    for (std::size_t buffer = 0; buffer < buffers.size(); ++buffer)
        add(bufferStage(request, buffer), glsl::Output::Color);
    Request plain = request;
    plain.inspection = {};
    add(pictureStage(plain), output);
    if (request.inspects() && !hasErrors(all))
        add(pictureStage(request), output);
    return all;
}

void SketchPainter::aimAt(const Texture& target, const Texture* depth, int face) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target.targetOf(face), target.name(), 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, 0, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT2, 0, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth != nullptr ? depth->name() : 0, 0);
    glDisable(GL_COLOR_LOGIC_OP);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    glViewport(0, 0, target.size().x, target.size().y);
    glScissor(0, 0, target.size().x, target.size().y);
}

void SketchPainter::drawTriangle() const {
    glBindVertexArray(noVertices_.get());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void SketchPainter::paint(const Request& request, glsl::Output output, const Sampling& sampling, const Texture& target,
                          glm::ivec2 size, const TileBudget& budget) {
    advance(request, budget);
    draw(pictureStage(request), output, sampling, target, size, budget);
}

image::Field SketchPainter::field(const Request& request, const Sampling& sampling, glm::ivec2 size,
                                  const TileBudget& budget) {
    image::Field field(size);
    const glm::ivec2 skew = sampling.stride == 1 ? skewOf(sampling.first, request.view.framing) : glm::ivec2(0);
    fieldScratch_.resize(glm::max(fieldScratch_.size(), glm::min(size, largestChunk) + 1));
    for (int y = 0; y < size.y; y += largestChunk.y) {
        for (int x = 0; x < size.x; x += largestChunk.x) {
            const glm::ivec2 part = glm::min(size - glm::ivec2(x, y), largestChunk);
            Sampling moved = sampling;
            moved.first += glm::ivec2(x, y) - skew;
            paint(request, glsl::Output::Field, moved, fieldScratch_, part + skew, budget);
            glPixelStorei(GL_PACK_ROW_LENGTH, size.x);
            glReadPixels(skew.x, skew.y, part.x, part.y, GL_RED, GL_FLOAT, &field.at(x, y));
            glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        }
    }
    return field;
}

void SketchPainter::prepareLand(const Request& request, double stride, const TileBudget& budget) {
    // Its time is no part of a frame's.
    TileBudget untimed{budget.tileSeconds, budget.cancelled, budget.beforeTile, [&](double) { budget.endTile(0); }};
    const auto draw = [&](Request bedrock, const terrain::Grid& grid) {
        const glm::dvec2 cell = bedrock.view.framing.resolution() / glm::dvec2(grid.inner);
        bedrock.detail = 1 / cell.y;
        return field(bedrock, {.first = glm::ivec2(-grid.margin), .stride = cell.y, .stretch = cell.x / cell.y},
                     grid.size(), untimed);
    };
    land_.update(request, stride, draw, untimed);
}

void SketchPainter::advance(const Request& request, const TileBudget& budget) {
    images_.load(request);
    programs_.makeRoomFor(*request.shader);
    buffers_.advance(request, [&](const Request& frame, std::size_t buffer, const Texture& target, int face) {
        draw(bufferStage(frame, buffer, face), glsl::Output::Color, {}, target, target.size(), budget);
    });
}

void SketchPainter::draw(const Stage& stage, glsl::Output output, const Sampling& sampling, const Texture& target,
                         glm::ivec2 size, const TileBudget& budget) {
    const Request& request = stage.request;
    const Compiled& entry = programs_.find(stage, output);
    if (!entry.program)
        throw SketchFailure(entry.diagnostics);
    SharedProgram& program = *entry.program;
    glUseProgram(program.linked.program.get());
    setUniforms(program.linked.program.get(), stage, sampling);
    aimAt(target, nullptr, stage.face);
    if (program.usesLogicOp)
        glEnable(GL_COLOR_LOGIC_OP);
    const bool guarded = !entry.guardedLoops.empty();
    std::array<GLenum, 3> outputs{GL_COLOR_ATTACHMENT0, GL_NONE, GL_NONE};
    const auto addOutput = [&](GLenum index, Texture& texture) {
        texture.resize(target.size());
        outputs[index] = GL_COLOR_ATTACHMENT0 + index;
        glFramebufferTexture(GL_FRAMEBUFFER, outputs[index], texture.name(), 0);
        glDrawBuffers(static_cast<GLsizei>(index + 1), outputs.data());
    };
    if (guarded)
        addOutput(1, runaways_);
    if (request.inspects())
        addOutput(2, timesRun_);

    // llvmpipe compiles at the first draw, which must not be mistaken for the cost of a pixel.
    if (!std::exchange(program.hasDrawn, true)) {
        glScissor(0, 0, 1, 1);
        drawTriangle();
        glFinish();
    }
    if (request.shader->discards && !request.inspects()) {
        glScissor(0, 0, size.x, size.y);
        // A buffer keeps what it held there.
        if (!stage.drawsBuffer)
            glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{0, 0, 0, request.view.keepAlpha ? 0.0F : 1.0F}.data());
        if (guarded)
            glClearBufferuiv(GL_COLOR, 1, std::array<GLuint, 4>{}.data());
    }
    program.tiler.cover(size, budget, [&](const Region& tile) {
        drawTriangle();
        if (guarded)
            stopOnRunaway(*request.shader, entry, tile);
    });
}

void SketchPainter::stopOnRunaway(const glsl::Shader& shader, const Compiled& entry, const Region& tile) {
    runawayPixels_.resize(static_cast<std::size_t>(tile.size.x) * tile.size.y);
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    glReadPixels(tile.first.x, tile.first.y, tile.size.x, tile.size.y, GL_RED_INTEGER, GL_UNSIGNED_INT,
                 runawayPixels_.data());
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    const GLuint loop = std::ranges::max(runawayPixels_);
    if (loop == 0 || loop > entry.guardedLoops.size())
        return;
    glsl::Diagnostics diagnostics = entry.diagnostics;
    diagnostics.push_back(shader.diagnose(
        entry.guardedLoops[loop - 1],
        base::message("this loop was stopped: a pixel may take at most {} loop turns", entry.variant.loopLimit)));
    throw SketchFailure(diagnostics);
}

void SketchPainter::setUniforms(GLuint program, const Stage& stage, const Sampling& sampling) {
    const Request& request = stage.request;
    setTransform(program, stage, sampling);
    setUniform(program, "fbmlab_opaque", {}, {request.view.keepAlpha ? 0.0 : 1.0});
    setUniform(program, "fbmlab_two", {glsl::Scalar::Int}, {2});
    setUniform(program, "fbmlab_shownTurn", {glsl::Scalar::Int}, {static_cast<double>(request.inspection.turn)});
    setUniform(program, "fbmlab_recordsEach", {glsl::Scalar::Int}, {static_cast<double>(sampling.recordsEach)});
    for (const glsl::Parameter& parameter : request.shader->parameters)
        if (parameter.type.scalar != glsl::Scalar::Sampler && !parameter.isOfOtherPass)
            setUniform(program, parameter.glslName, parameter.type, parameter.valueIn(request.values).numbers);
    for (std::size_t i = 0; i < request.shader->liveNumbers.size(); ++i) {
        const glsl::Number number = request.shader->liveNumbers[i].number;
        setUniform(program, glsl::uniformOfLiveNumber(i), {number.type}, {number.value});
    }

    if (request.shader->canErode)
        bindLand(program, request);
    auto sizes = bindSamplers(program, stage);
    for (const glsl::Input& input : request.shader->inputs) {
        for (int i = 0; i < input.count(); ++i) {
            auto value = inputValue(input.quantity, request.view);
            if (input.quantity == glsl::Quantity::TextureSize || input.quantity == glsl::Quantity::ChannelResolution) {
                const std::string sampler = input.count() > 1 ? base::format("iChannel{}", i) : input.sampler;
                const glm::dvec3 size =
                    sizes.try_emplace(sampler, request.shader->isInPasses ? glm::ivec3(0) : glm::ivec3(256, 256, 1))
                        .first->second;
                value = {size.x, size.y, size.z, 1};
            } else if (input.quantity == glsl::Quantity::Zoom) {
                value[0] *= request.detail;
            } else if (input.quantity == glsl::Quantity::Frame && !stage.drawsBuffer && !request.shader->remembers()) {
                // Buffers often start afresh at frame 0, so only without them does the count go round.
                value = {std::floor(request.view.moment.timeInLoop() * request.view.moment.fps + 1e-6)};
            } else if (input.quantity == glsl::Quantity::CubeFace) {
                value = {static_cast<double>(stage.face)};
            }
            setUniform(program, input.count() > 1 ? base::format("{}[{}]", input.name, i) : input.name, input.type,
                       value);
        }
    }
}

void SketchPainter::bindLand(GLuint program, const Request& request) {
    const terrain::Grid& grid = land_.land().grid;
    const glm::dvec2 scale = erodes(request) ? glm::dvec2(grid.inner) / glm::dvec2(grid.size()) : glm::dvec2(0);
    setUniform(program, "fbmlab_landScale", {glsl::Scalar::Float, 2}, {scale.x, scale.y});
    for (const auto& [name, texture, unit] :
         {std::tuple{"fbmlab_ground", &land_.ground(), 29}, {"fbmlab_sediment", &land_.sediment(), 30}}) {
        texture->bind(unit);
        bindSampler(
            unit,
            {{}, glsl::Sampler::Filter::Linear, grid.wraps ? glsl::Sampler::Wrap::Repeat : glsl::Sampler::Wrap::Clamp});
        setUniform(program, name, {glsl::Scalar::Sampler}, {static_cast<double>(unit)});
    }
    const glsl::Parameter* shading = findParameter(request.shader->parameters, glsl::role::shading);
    const bool takesOver = erodes(request) && shading != nullptr && !request.shader->code.mentions("fbmlab_land");
    setUniform(
        program, "fbmlab_landShading", {glsl::Scalar::Float, 2},
        {takesOver ? shading->valueIn(request.values).scalar() : 0, seaLevelOf(request).value_or(terrain::noSea)});
    if (takesOver)
        setUniform(program, shading->glslName, shading->type, {});
}

std::map<std::string, glm::ivec3> SketchPainter::bindSamplers(GLuint program, const Stage& stage) {
    const Request& request = stage.request;
    std::map<std::string, glm::ivec3> sizes;
    int unit = 0;
    const auto bind = [&](const std::string& name, const Texture& texture, const glsl::Sampler& sampler) {
        texture.bind(unit);
        images_.bindSampler(unit, sampler);
        setUniform(program, name, {glsl::Scalar::Sampler}, {static_cast<double>(unit++)});
        if (texture.name() != 0)
            sizes[name] = {texture.size(), texture.depth()};
    };
    for (const glsl::Parameter& parameter : request.shader->parameters)
        if (parameter.type.scalar == glsl::Scalar::Sampler && !parameter.isOfOtherPass)
            bind(parameter.glslName, images_.textureFor(request, parameter), parameter.sampler);
    for (glsl::Feed feed : request.shader->feeds) {
        feed.buffer = stage.shownBuffer.value_or(feed.buffer);
        if (feed.source == glsl::Feed::Source::Buffer)
            bind(feed.glslName, buffers_.textureFor(feed), feed.sampler);
        else if (feed.source == glsl::Feed::Source::Keyboard)
            bind(feed.glslName, images_.textureFor(request.view.moment.keys), feed.sampler);
        else
            bind(feed.glslName, Texture(), feed.sampler); // no texture at all reads as black
    }
    return sizes;
}

} // namespace render
