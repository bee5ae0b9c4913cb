#pragma once

#include "render/request.hpp"

namespace render {

// One pass of a sketch, as a draw needs it.
struct Stage {
    Request request;         // with that pass's shader, and the size and time that it is told
    base::Framing framing;   // which of its coordinates the target's pixels show
    glm::dvec2 texels{0, 0}; // for a look inside a buffer's pass: its pixels to each of the picture's
    std::optional<std::size_t> shownBuffer;
    bool drawsBuffer = false;
    int face = 0;

    [[nodiscard]] glsl::Variant variant(glsl::Output output) const;
};

// The last pass; or for a request that inspects, whichever shows that.
Stage pictureStage(const Request& request);
Stage bufferStage(const Request& request, std::size_t buffer, int face = 0);

} // namespace render
