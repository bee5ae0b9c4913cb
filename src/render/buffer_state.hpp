#pragma once

#include "glsl/storage.hpp"

#include <string>
#include <vector>

namespace render {

// What a frame needs of the frames before it. Drawing it again from here gives the same pixels.
struct BufferState {
    struct Contents {
        std::string name;
        glsl::Storage storage; // with its size in pixels
        bool isTarget = false; // the copy that the frame draws over, which shows where it discards
        std::string bytes;     // face after face, each from its bottom row

        [[nodiscard]] std::size_t expectedBytes() const {
            return storage.bytesPerPixel() * storage.size.x * storage.size.y * storage.faces();
        }
    };

    int frame = 0;
    std::vector<Contents> buffers;
};

} // namespace render
