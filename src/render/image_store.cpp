#include "render/image_store.hpp"

#include "render/stand_ins.hpp"

#include <utility>

namespace render {
glsl::Diagnostics ImageStore::load(const Request& request) {
    const auto isUnused = [&](const auto& entry) {
        return std::ranges::none_of(
            request.images, [&](const auto& image) { return image.second == std::get<ImageFile>(entry.first); });
    };
    glsl::Diagnostics problems;
    for (const glsl::Parameter& parameter : request.shader->parameters) {
        const auto named = request.images.find(parameter.name);
        if (named == request.images.end())
            continue;
        const auto [at, isNew] =
            entries_.try_emplace({named->second, parameter.sampler.shape, parameter.sampler.isFlipped});
        Entry& entry = at->second;
        if (isNew) {
            // Only now, so that drawing a sketch with no image in between costs no second decoding.
            std::erase_if(entries_, isUnused);
            try {
                entry.texture.emplace(imageInFile(parameter.sampler, named->second.path));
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
    const auto [shape, filter, wrap, isFlipped] = sampler.sampler;
    if (const auto named = request.images.find(sampler.name); named != request.images.end())
        if (const std::optional<Texture>& texture = entries_.at({named->second, shape, isFlipped}).texture)
            return *texture;
    const image::StandIn* standIn = substituteFor(sampler, request.values);
    const std::pair key = standIn != nullptr ? std::pair(standIn->name, isFlipped)
                                             : std::pair(std::string_view(), request.shader->flipsNoise);
    if (!standIns_.contains(key))
        standIns_.emplace(key, substituteImage(*request.shader, sampler, request.values));
    return standIns_.at(key);
}

// One row each for held, pressed and toggled.
const Texture& ImageStore::textureFor(const base::Keys& keys) {
    if (std::exchange(keys_, keys) == keys && keyboard_)
        return *keyboard_;
    image::Picture picture({256, 3});
    for (int row = 0; row < 3; ++row)
        for (int code = 0; code < 256; ++code)
            picture.at(code, row).r = (keys.states.at(code) >> row & 1) != 0 ? 255 : 0;
    return keyboard_.emplace(image::imageOf(picture));
}

void ImageStore::bindSampler(int unit, const glsl::Sampler& sampler) {
    gl::Sampler& object = samplers_[sampler];
    if (object.get() == 0) {
        constexpr std::array<GLint, 3> filters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
        constexpr std::array<GLint, 3> wraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
        object = gl::Sampler(gl::generate(glGenSamplers));
        glSamplerParameteri(object.get(), GL_TEXTURE_MIN_FILTER, filters.at(std::to_underlying(sampler.filter)));
        glSamplerParameteri(object.get(), GL_TEXTURE_MAG_FILTER,
                            sampler.filter == glsl::Sampler::Filter::Nearest ? GL_NEAREST : GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
            glSamplerParameteri(object.get(), axis, wraps.at(std::to_underlying(sampler.wrap)));
    }
    glBindSampler(unit, object.get());
}

} // namespace render
