#pragma once

#include "dialects/naming.hpp"
#include "dialects/tree.hpp"

// What every dialect starts from.
namespace dialects {

// What Shadertoy supplies, and what every other target does.
constexpr std::string_view shadertoysInputs =
    "iResolution iTime iTimeDelta iFrame iFrameRate iDate iMouse iSampleRate iChannelTime iChannelResolution";
constexpr std::string_view usualInputs = "u_resolution u_time u_mouse";

// What is fixed in the code that leaves.
struct Settings {
    glsl::Values values;
    double loop = 0;
    glm::ivec2 size{1920, 1080}; // for a target that has no pixels of its own
};

Externals externalsOf(const glsl::Shader& shader);

// The pass with nothing unused, each conversion written out, and no name that the target keeps. Throws
// glsl::SourceError for what GLSL ES 3.00 does not have.
glsl::Shader portable(glsl::Shader shader, const Reserved& reserved);

// No other host can fill a gradient's sampler, so reading one becomes a function, which is put before the code.
void spellOutGradients(glsl::Shader& shader, const glsl::Values& values);

// The inputs that a target does not supply under their own names.
struct Inputs {
    std::string declarations;
    std::string assignments; // from Shadertoy's names, or else from fbmlab_size, u_time and u_mouse
};
Inputs connectInputs(glsl::Shader& shader, const Settings& settings, bool isShadertoy);

// The slider's ends, widened where the value is past them.
std::pair<glsl::Value, glsl::Value> rangeHolding(const glsl::Parameter& parameter, const glsl::Value& value);
// A comment that says what to give a sampler, if that is known.
std::string imageNote(const glsl::Parameter& sampler, const glsl::Value& value);

// The globals that stand for GLSL's own.
std::string hostGlobals(const glsl::Shader& shader);

// Runs `write`, and turns a glsl::SourceError into a failure on the user's line.
std::string orFailure(const glsl::Shader& shader, const std::function<std::string()>& write);

} // namespace dialects
