#pragma once

#include "glsl/shader.hpp"
#include "image/stand_ins.hpp"

namespace render {

// Null for a sampler that names none, or none of its own shape.
const image::StandIn* standInFor(const glsl::Parameter& sampler, const glsl::Values& values);
// Says which images are not the real ones.
glsl::Diagnostics standInWarnings(const glsl::Shader& shader, const glsl::Values& values);

// The file as that sampler reads it.
image::Image imageInFile(const glsl::Sampler& sampler, const base::Path& file);
// What a sampler with no file reads: a stand-in, or null for plain noise.
const image::StandIn* substituteFor(const glsl::Parameter& sampler, const glsl::Values& values);
image::Image substituteImage(const glsl::Shader& shader, const glsl::Parameter& sampler, const glsl::Values& values);

} // namespace render
