#pragma once

#include "glsl/diagnostic.hpp"
#include "glsl/expression.hpp"
#include "glsl/parameter.hpp"
#include "glsl/source.hpp"
#include "glsl/storage.hpp"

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
    CubeFace,
    LoopLength,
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

// A sampler that fbmlab fills, and that so has no control.
struct Feed {
    enum class Source : std::uint8_t { Nothing, Keyboard, Buffer, Convention };

    std::string glslName;
    Source source = Source::Nothing; // analyze() leaves no Convention, which is a name such as u_buffer0
    std::string pass;                // the buffer's name
    Sampler sampler;
    Location at;
    std::size_t buffer = 0;      // among the sketch's
    bool readsLastFrame = false; // its buffer has not been drawn yet in this one
};

// A number in the code that the last edits have changed. See live_numbers.hpp.
struct LiveNumber {
    Range tokens;
    Number number;
};

// Shaders that agree in one of the first two make the same programs, whatever their comments and spacing.
struct Fingerprints {
    std::size_t exact = 0;
    std::size_t live = 0;  // but for the values of the live numbers
    std::size_t lines = 0; // of the tokens, on which a watch depends too
};

struct Shader;

// A pass that draws into a texture, before the picture is drawn.
struct Buffer {
    std::string name;
    Storage storage;
    std::shared_ptr<const Shader> shader;
};

// A sketch in any convention, brought to one form: GLSL 3.30 whose main is fbmlab_main(), whose outputs are plain
// globals, and whose uniforms are listed here instead of declared. prepare() turns it into source for a driver.
// With buffers, the code is the last pass's, and the files, diagnostics and parameters are those of them all.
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
    std::vector<Feed> feeds;
    std::vector<Buffer> buffers;    // in the order that they run
    std::vector<Location> linesRun; // in a sketch with buffers: the lines that this pass can reach
    std::string varyings;           // statements that fill them from fbmlab_coord and fbmlab_size
    std::string color;              // an expression of type vec4
    std::vector<std::string> maps;  // each `out float` but the field
    std::vector<LiveNumber> liveNumbers;
    Fingerprints fingerprints;
    bool hasField = false;
    bool canErode = false; // the sketch has an `//! erode` line
    bool discards = false;
    bool flipsNoise = false;    // its 3D noise lookup was written for a texture that is loaded upside down
    bool isInPasses = false;    // the sketch has `//! pass` lines
    bool needsVersion2 = false; // of the notation

    [[nodiscard]] bool isValid() const { return !hasErrors(diagnostics); }
    // These ask of every pass.
    [[nodiscard]] bool reads(Quantity quantity) const;
    [[nodiscard]] bool readsKeyboard() const;
    // Whether a frame depends on the one before.
    [[nodiscard]] bool remembers() const;
    [[nodiscard]] bool remembers(std::size_t buffer) const;
    [[nodiscard]] bool isAnimated() const;
    [[nodiscard]] bool readsMouse() const;

    [[nodiscard]] const Buffer* findBuffer(std::string_view name) const;
    [[nodiscard]] Diagnostic diagnose(Location at, base::Message message, bool isError = true) const;
    // `part` is a view of the sketch's own text.
    [[nodiscard]] Fix fix(base::Message label, std::string_view part, std::string text) const;
};

std::shared_ptr<const Shader> analyze(const Source& source);

// The sketch's text with its local includes pasted in, so that it stands alone.
std::string inlineLocalIncludes(const Shader& shader);

} // namespace glsl
