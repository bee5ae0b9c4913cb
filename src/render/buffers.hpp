#pragma once

#include "render/request.hpp"
#include "render/texture.hpp"

#include <deque>

namespace render {

// A sketch's buffers, and the frame that they have reached.
//
// One that must be remembered has two textures, and a frame draws into the one that the frame before did not. So the
// last frame can be drawn again, and an interrupted one harms nothing.
class Buffers {
public:
    using Draw = std::function<void(const Request& frame, std::size_t buffer, const Texture& target, int face)>;

    // Runs whichever frames are missing, up to the request's.
    void advance(const Request& request, const Draw& draw);
    const Texture& textureFor(const glsl::Feed& feed);
    // From which the frame that has been reached can be drawn again.
    [[nodiscard]] BufferState state() const;

private:
    struct Copy {
        std::optional<Texture> texture;
        bool hasMipmaps = false;
    };
    struct Slot {
        glsl::Storage storage; // with its size in pixels
        std::array<Copy, 2> copies;
    };

    [[nodiscard]] bool canGoOnTo(const Request& request, const Request& inputs) const;
    void begin(const Request& request, const BufferState* start);
    [[nodiscard]] std::size_t copyOf(int frame) const { return remembers_ ? frame & 1 : 0; }

    std::deque<Slot> slots_;
    Request inputs_; // that the last frame was drawn with
    std::weak_ptr<const BufferState> start_;
    bool hasStart_ = false;
    std::uint64_t run_ = 0;
    bool remembers_ = false;
    int frame_ = 0;
    bool isDrawn_ = false;
};

} // namespace render
