#pragma once

#include "render/renderer.hpp"
#include "sketch/assignments.hpp"

// Drawing on real OpenGL, in the test's own process.
namespace support {

// One surfaceless context for the whole process.
render::Renderer& renderer();

render::Request textRequest(const std::string& text, glm::ivec2 size, const sketch::Assignments& values = {});
render::Request sceneRequest(const std::string& scene, glm::ivec2 size, const sketch::Assignments& values = {});

// An 8-bit file.
image::Picture loadPicture(const base::Path& file);
void savePicture(const base::Path& file, const image::Picture& picture);

} // namespace support
