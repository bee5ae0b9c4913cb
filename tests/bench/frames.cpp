#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "render/gl.hpp"
#include "render/texture.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"
#include "worker/remote_renderer.hpp"

namespace bench {
namespace {

constexpr glm::ivec2 frameSize{1920, 1080};
constexpr int rounds = 21;

// The preview's own colour pass, as a worker draws it once a control rests, with the readback.
Trial previewOf(render::Request request) {
    request.baking = fullestBaking(request);
    return timed([request] { support::renderer().preview(request, 1); });
}

// A shader exactly as it is written, in one draw, with none of fbmlab's preparation or tiles.
class PlainProgram {
public:
    explicit PlainProgram(const std::string& source)
        : linked_(render::gl::link("#version 120\nattribute vec2 corner;\n"
                                   "void main() { gl_Position = vec4(corner, 0.0, 1.0); }",
                                   source)) {
        if (linked_.program.get() == 0)
            base::fail("the driver refused the baseline as written: {}", linked_.log);
        target_.resize(frameSize);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target_.name(), 0);
        constexpr std::array<float, 6> triangle{-1, -1, 3, -1, -1, 3};
        glBindVertexArray(vertices_.get());
        glBindBuffer(GL_ARRAY_BUFFER, corners_.get());
        glBufferData(GL_ARRAY_BUFFER, sizeof(triangle), triangle.data(), GL_STATIC_DRAW);
        const GLint corner = glGetAttribLocation(linked_.program.get(), "corner");
        glVertexAttribPointer(corner, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(corner);
    }

    void draw() const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
        glBindVertexArray(vertices_.get());
        glViewport(0, 0, frameSize.x, frameSize.y);
        glScissor(0, 0, frameSize.x, frameSize.y);
        glUseProgram(linked_.program.get());
        glUniform2f(glGetUniformLocation(linked_.program.get(), "u_resolution"), frameSize.x, frameSize.y);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glFinish();
    }

    // A draw that did nothing would be fast too.
    void requireSamePictureAs(const image::Picture& expected) const {
        draw();
        image::Picture drawn(frameSize);
        glReadPixels(0, 0, frameSize.x, frameSize.y, GL_RGBA, GL_UNSIGNED_BYTE, drawn.pixels().data());
        const auto isClose = [](image::Rgba a, image::Rgba b) { return std::abs(a.r - b.r) <= 2; };
        if (!std::ranges::equal(drawn.pixels(), expected.pixels(), isClose))
            base::fail("the plain program and fbmlab draw the baseline differently");
    }

private:
    render::gl::Linked linked_;
    render::Texture target_;
    render::gl::Framebuffer framebuffer_{render::gl::generate(glGenFramebuffers)};
    render::gl::VertexArray vertices_{render::gl::generate(glGenVertexArrays)};
    render::gl::Buffer corners_{render::gl::generate(glGenBuffers)};
};

void againstBaseline(const std::string& scene, const Target& target) {
    const std::string source = base::readFile(baseline(scene), base::limits::sourceBytes);
    const render::Request inFbmlab = support::textRequest(source, frameSize);
    const image::Picture expected = support::renderer().color(inFbmlab);
    const PlainProgram plain(source);
    plain.requireSamePictureAs(expected);
    const sketch::Assignments values{{"u_octaves", "6"}, {"u_noise", "0"}, {"u_filter", "false"}};
    const auto costs = interleave(
        {previewOf(support::sceneRequest(scene, frameSize, values)), previewOf(inFbmlab), timed([&] { plain.draw(); })},
        rounds);
    report(scene, costs[0]);
    report("its baseline, in fbmlab", costs[1]);
    report("its baseline, in a plain program", costs[2]);
    report(scene + " against the faster of the two", std::min(costs[1].seconds, costs[2].seconds) / costs[0].seconds,
           "x", target);
}

// Cells of 96 pixels: the sixth octave's are 3 pixels, and later ones only alias.
void filteredOctaves() {
    const auto withOctaves = [](const char* count, const char* filter) {
        return previewOf(support::sceneRequest("fbm", frameSize,
                                               {{"u_octaves", count}, {"u_filter", filter}, {"u_scale", "11.25"}}));
    };
    const auto costs =
        interleave({withOctaves("12", "true"), withOctaves("6", "true"), withOctaves("6", "false")}, rounds);
    report("fbm, 12 octaves, filtered, 96-pixel cells", costs[0]);
    report("6 octaves, filtered", costs[1]);
    report("6 octaves, not filtered", costs[2]);
    report("12 filtered octaves against 6 filtered", costs[0].seconds / costs[1].seconds, "x", atMost(1.15, 1));
    report("12 filtered octaves against 6 not filtered", costs[0].seconds / costs[2].seconds, "x", atMost(1.15, 1));
}

// What it costs to get the pixels out of the driver, and then out of the worker.
void readback() {
    const render::Request request = support::sceneRequest("fbm", frameSize);
    worker::RemoteRenderer remote(support::fbmlabProgram());
    const auto beyondDrawing = [&](render::Renderer& renderer) -> Trial {
        return [&] {
            const render::TileBudget budget{0.014};
            return Cost{timed([&] { renderer.preview(request, 1, budget); })().seconds - budget.secondsDrawn};
        };
    };
    const auto costs = interleave({beyondDrawing(support::renderer()), beyondDrawing(remote)}, rounds);
    report("a frame's time beyond its tiles, in this process", costs[0].seconds * 1000, "ms");
    report("the same through a worker", costs[1].seconds * 1000, "ms");
}

} // namespace

void frames() {
    againstBaseline("fbm", atLeast(2.5, 4));
    againstBaseline("warp", atLeast(5, 8));
    filteredOctaves();
    readback();
}

} // namespace bench
