#pragma once

#include "render/gl.hpp"
#include "render/request.hpp"
#include "render/texture.hpp"

namespace render {

// What samplers read, but for buffers: decoded files, stand-ins, gradients, the keys, and noise for one that has none.
class ImageStore {
public:
    // Decodes those of the request's files that are not here yet. Returns an error for each that cannot be read.
    glsl::Diagnostics load(const Request& request);
    // After load().
    const Texture& textureFor(const Request& request, const glsl::Parameter& sampler);
    const Texture& textureFor(const base::Keys& keys);
    // After a texture has been bound there.
    void bindSampler(int unit, const glsl::Sampler& sampler);

private:
    struct Entry {
        std::optional<Texture> texture;
        base::Message failure;
    };
    using FileKey = std::tuple<ImageFile, glsl::Sampler::Shape, bool>; // the last is whether it is flipped

    std::map<FileKey, Entry> entries_;
    std::map<std::string, std::pair<glsl::Gradient, Texture>> ramps_; // by sampler name
    std::map<std::pair<std::string_view, bool>, Texture> standIns_;
    base::Keys keys_;
    std::optional<Texture> keyboard_;
    std::map<glsl::Sampler, gl::Sampler> samplers_;
};

} // namespace render
