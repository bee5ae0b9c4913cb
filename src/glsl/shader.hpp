#pragma once

#include "glsl/diagnostic.hpp"
#include "glsl/parameter.hpp"
#include "glsl/source.hpp"

namespace glsl {

// What the host can tell a sketch.
enum class Quantity : std::uint8_t {
    Resolution,
    Time,
    Delta,
    Frame,
    FrameRate,
    Date,
    MousePixels,
    MouseFraction,
    MouseShadertoy,
    SurfaceSize,
    SampleRate,
    Zoom,
    ChannelTime,
    ChannelResolution,
    TextureSize,
};

struct Input {
    std::string name;
    Type type;
    Quantity quantity;
    std::string sampler; // for TextureSize
    [[nodiscard]] int count() const {
        return quantity == Quantity::ChannelTime || quantity == Quantity::ChannelResolution ? 4 : 1;
    }
    [[nodiscard]] std::string declaration() const { return type.name() + " " + name + (count() > 1 ? "[4]" : ""); }
};

// A sketch in any convention, brought to one form: GLSL 3.30 whose main is fbmlab_main(), whose outputs are plain
// globals, and whose uniforms are listed here instead of declared. prepare() turns it into source for a driver.
struct Shader {
    std::vector<SourceFile> files;
    std::vector<Inclusion> inclusions;
    std::vector<base::Path> pathsTried;
    std::vector<base::Path> includeFolders;
    Diagnostics diagnostics;

    Code code;
    int version = 330;
    std::vector<std::string> extensions;
    std::string helpers;
    std::vector<Parameter> parameters;
    std::vector<Input> inputs;
    std::vector<std::string> feedbackSamplers;
    std::string varyings; // statements that fill them from fbmlab_coord and fbmlab_size
    std::string color;    // an expression of type vec4
    bool hasField = false;
    bool discards = false;
    bool flipsNoise = false; // its 3D noise lookup was written for a texture that is loaded upside down

    [[nodiscard]] bool isValid() const { return !hasErrors(diagnostics); }
    [[nodiscard]] bool reads(Quantity quantity) const;
    [[nodiscard]] bool isAnimated() const;
    [[nodiscard]] bool readsMouse() const;
    [[nodiscard]] Diagnostic diagnose(Location at, base::Message message, bool isError = true) const;
    // `part` is a view of the sketch's own text.
    [[nodiscard]] Fix fix(base::Message label, std::string_view part, std::string text) const;
};

std::shared_ptr<const Shader> analyze(const Source& source);

// The sketch's text with its local includes pasted in, so that it stands alone.
std::string inlineLocalIncludes(const Shader& shader);

} // namespace glsl
