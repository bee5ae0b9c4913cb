#include "render/stand_ins.hpp"

#include "image/load.hpp"
#include "image/solids.hpp"

#include <utility>

namespace render {
namespace {

image::Image flippedIf(bool isFlipped, image::Image image) {
    if (isFlipped)
        turnUpsideDown(image);
    return image;
}

} // namespace

image::Image imageInFile(const glsl::Sampler& sampler, const base::Path& file) {
    constexpr std::array loaders{image::loadImage, image::loadCube, image::loadVolume};
    return flippedIf(sampler.isFlipped, loaders.at(std::to_underlying(sampler.shape))(file));
}

const image::StandIn* substituteFor(const glsl::Parameter& sampler, const glsl::Values& values) {
    const image::StandIn* standIn = standInFor(sampler, values);
    if (standIn != nullptr || sampler.sampler.shape == glsl::Sampler::Shape::Flat)
        return standIn;
    return image::findStandIn(sampler.sampler.shape == glsl::Sampler::Shape::Cube ? "forest" : "rgba-noise-3d");
}

image::Image substituteImage(const glsl::Shader& shader, const glsl::Parameter& sampler, const glsl::Values& values) {
    const image::StandIn* standIn = substituteFor(sampler, values);
    return standIn != nullptr ? flippedIf(sampler.sampler.isFlipped, standIn->draw())
                              : image::noiseTexture(shader.flipsNoise);
}

const image::StandIn* standInFor(const glsl::Parameter& sampler, const glsl::Values& values) {
    const std::string& file = sampler.valueIn(values).file;
    const image::StandIn* found = file.starts_with(glsl::standInPrefix)
                                      ? image::findStandIn(base::lowercase(file.substr(glsl::standInPrefix.size())))
                                      : nullptr;
    return found != nullptr && std::to_underlying(found->shape) == std::to_underlying(sampler.sampler.shape) ? found
                                                                                                             : nullptr;
}

glsl::Diagnostics standInWarnings(const glsl::Shader& shader, const glsl::Values& values) {
    glsl::Diagnostics warnings;
    std::vector<std::string> replaced;
    glsl::Location first;
    for (const glsl::Parameter& parameter : shader.parameters) {
        const std::string& file = parameter.valueIn(values).file;
        if (!file.starts_with(glsl::standInPrefix))
            continue;
        const auto warn = [&](base::Message message) {
            warnings.push_back(shader.diagnose(parameter.at, std::move(message), false));
        };
        const image::StandIn* standIn = standInFor(parameter, values);
        if (standIn == nullptr) {
            warn(base::message("fbmlab has no stand-in for {}, so {} reads noise; give it an image", file,
                               parameter.name));
        } else if (standIn->name == "sound") {
            warn(base::message("fbmlab has no sound input, so {} hears silence", parameter.name));
        } else if (standIn->name == "video") {
            warn(base::message("fbmlab has no video or webcam input, so {} shows a still picture", parameter.name));
        } else if (!std::ranges::contains(replaced, standIn->name)) {
            first = replaced.empty() ? parameter.at : first;
            replaced.emplace_back(standIn->name);
        }
    }
    if (!replaced.empty())
        warnings.push_back(shader.diagnose(
            first,
            base::message(
                "generated stand-ins replace these images of Shadertoy's: {}. Drop the real file on its control, or use --texture",
                base::join(replaced, ", ")),
            false));
    return warnings;
}

} // namespace render
