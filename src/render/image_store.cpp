#include "render/image_store.hpp"

#include "image/load.hpp"

#include <utility>

namespace render {

glsl::Diagnostics ImageStore::load(const Request& request) {
    const auto isUnused = [&](const auto& entry) {
        return std::ranges::none_of(request.images, [&](const auto& image) { return image.second == entry.first; });
    };
    glsl::Diagnostics problems;
    for (const glsl::Parameter& parameter : request.shader->parameters) {
        const auto named = request.images.find(parameter.name);
        if (named == request.images.end())
            continue;
        const auto [at, isNew] = entries_.try_emplace(named->second);
        Entry& entry = at->second;
        if (isNew) {
            // Only now, so that drawing a sketch with no image in between costs no second decoding.
            std::erase_if(entries_, isUnused);
            try {
                entry.texture.emplace(image::loadImage(named->second.path));
            } catch (const base::Failure& failure) {
                entry.failure = failure.reason;
            } catch (const std::bad_alloc&) {
                entry.failure = base::message("out of memory");
            }
        }
        if (entry.texture)
            continue;
        const bool isInTheCode = parameter.valueIn(request.values).file == parameter.initial.file;
        problems.push_back(isInTheCode ? request.shader->diagnose(parameter.at, entry.failure)
                                       : glsl::Diagnostic{.message = entry.failure});
    }
    return problems;
}

const Texture& ImageStore::textureFor(const Request& request, const glsl::Parameter& sampler) {
    if (sampler.widget == glsl::Widget::Ramp) {
        auto& [drawn, texture] = ramps_[sampler.name];
        if (const glsl::Gradient& wanted = sampler.valueIn(request.values).gradient;
            std::exchange(drawn, wanted) != wanted)
            texture.fill(wanted);
        return texture;
    }
    if (const auto named = request.images.find(sampler.name); named != request.images.end())
        if (const std::optional<Texture>& texture = entries_.at(named->second).texture)
            return *texture;
    std::optional<Texture>& noise = noises_[request.shader->flipsNoise ? 1 : 0];
    return noise ? *noise : noise.emplace(image::noiseTexture(request.shader->flipsNoise));
}

} // namespace render
