#include "render/stage.hpp"

#include "base/resources.hpp"
#include "glsl/passes.hpp"

namespace render {
namespace {

// A buffer is shown as a variable is: this small sketch reads it into one.
std::shared_ptr<const glsl::Shader> viewerOf(bool isCube) {
    const auto make = [](std::string_view file) {
        auto shader = std::make_shared<glsl::Shader>(*glsl::analyze({"viewer", std::string(base::resource(file))}));
        const glsl::Parameter sampler = shader->parameters.front();
        shader->feeds = {{sampler.glslName, glsl::Feed::Source::Buffer, {}, sampler.sampler}};
        shader->parameters.clear();
        return std::shared_ptr<const glsl::Shader>(shader);
    };
    static const std::array viewers{make("shaders/host/show_buffer.frag"), make("shaders/host/show_cube.frag")};
    return viewers.at(isCube ? 1 : 0);
}

} // namespace

glsl::Variant Stage::variant(glsl::Output output) const {
    glsl::Variant chosen = request.variant(output);
    chosen.snapsToTexels = texels.x > 0;
    return chosen;
}

Stage bufferStage(const Request& request, std::size_t buffer, int face) {
    const glsl::Buffer& drawn = request.shader->buffers[buffer];
    Stage stage{request, {drawn.storage.sizeFor(request.view.framing.resolution())}, {}, {}, true, face};
    stage.request.shader = drawn.shader;
    stage.request.inspection = {};
    stage.request.view = {stage.framing, request.view.moment, 1, true};
    return stage;
}

Stage pictureStage(const Request& request) {
    Stage stage{request, request.view.framing};
    const std::vector<glsl::Buffer>& buffers = request.shader->buffers;
    if (base::Moment& moment = stage.request.view.moment; !buffers.empty())
        moment.goToFrame(moment.nearestFrame());
    const std::size_t pass =
        request.inspects() ? passOf(*request.shader, request.inspection.watches[0]) : buffers.size();
    if (pass == buffers.size())
        return stage;
    if (request.inspection.watches[0].isByName()) {
        stage.shownBuffer = pass;
        stage.request.shader = viewerOf(buffers[pass].storage.isCube);
        const std::string_view text = stage.request.shader->files[0].text;
        stage.request.inspection.watches = {{"stored", static_cast<int>(std::ranges::count(text, '\n')) - 1}};
        return stage;
    }
    stage.request.shader = buffers[pass].shader;
    stage.request.view.framing = {buffers[pass].storage.sizeFor(stage.framing.resolution())};
    stage.texels = stage.request.view.framing.resolution() / stage.framing.resolution();
    return stage;
}

} // namespace render
