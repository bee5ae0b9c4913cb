#pragma once

#include "base/files.hpp"

#include <glm/vec2.hpp>

namespace support {

// Drops a file on a point of a window as a file manager does, by XDND. Returns once the window has taken it.
void dropFile(const std::string& displayName, unsigned long window, glm::ivec2 point, const base::Path& file);

} // namespace support
