#pragma once

#include "render/request.hpp"
#include "render/texture.hpp"

namespace render {

// What samplers read: decoded files, gradients, and noise for a sampler that has none.
class ImageStore {
public:
    // Decodes those of the request's files that are not here yet. Returns an error for each that cannot be read.
    glsl::Diagnostics load(const Request& request);
    // After load().
    const Texture& textureFor(const Request& request, const glsl::Parameter& sampler);

private:
    struct Entry {
        std::optional<Texture> texture;
        base::Message failure;
    };

    std::map<ImageFile, Entry> entries_;
    std::map<std::string, std::pair<glsl::Gradient, Texture>> ramps_; // by sampler name
    std::array<std::optional<Texture>, 2> noises_;                    // plain and flipped
};

} // namespace render
