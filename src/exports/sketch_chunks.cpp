#include "exports/sketch_chunks.hpp"

#include "glsl/notation.hpp"
#include "image/png_chunks.hpp"

namespace exports {
namespace {

// Only where a run from frame 0 would not give them again, since they are far larger than the picture.
std::string keepBuffers(render::Setup& setup, const Warn& warn) {
    render::History& history = setup.history;
    // An export lets a loop settle first, which the window did not.
    if (!(history.isSteered || setup.view.moment.loop > 0) || !history.start) {
        history = {};
        return {};
    }
    std::string bytes;
    for (const render::BufferState::Contents& contents : history.start->buffers)
        bytes += contents.bytes;
    if (bytes.size() <= largestKeptBuffers)
        return bytes;
    warn(
        base::message("the buffers are over {} MiB, and are left out of the PNG, which will open as a run from frame 0",
                      largestKeptBuffers >> 20));
    history = {};
    return {};
}

} // namespace

Recipe recipeFor(const ExportJob& job, const Part& part) {
    const glsl::Shader& shader = *job.request.shader;
    Recipe recipe{job.request.setup(), base::Path(shader.files[0].name).stem().string(),
                  withNotationMark(inlineLocalIncludes(shader), shader), job.settings};
    recipe.view.in3d = job.request.view.in3d && part.map == map::color;
    recipe.settings.maps = {part.map};
    recipe.settings.flipY = part.flipY;
    if (job.settings.tiles != glm::ivec2(1))
        recipe.settings.tile = part.tile;
    recipe.values.clear();
    for (const glsl::Parameter& parameter : shader.parameters) {
        glsl::Value value = parameter.valueIn(job.request.values);
        // From the PNG's folder, so that it opens where it lies and travels with its textures.
        std::error_code ignored;
        if (const auto image = job.request.images.find(parameter.name); image != job.request.images.end())
            value.file = std::filesystem::proximate(image->second.path,
                                                    std::filesystem::absolute(part.file).parent_path(), ignored)
                             .generic_string();
        if (value != parameter.initial)
            recipe.values[parameter.name] = value;
    }
    return recipe;
}

std::string sketchChunks(const ExportJob& job, const Part& part, const Warn& warn) {
    // A variable's picture is not the one that the sketch would open to.
    if (!job.settings.embedSketch || job.request.inspects())
        return {};
    Recipe recipe = recipeFor(job, part);
    const std::string buffers = keepBuffers(recipe, warn);
    return image::pngNoteChunk(encodeRecipe(recipe)) + image::pngAttachmentChunk(buffers);
}

} // namespace exports
