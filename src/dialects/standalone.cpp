#include "dialects/standalone.hpp"

#include "dialects/as_typed.hpp"
#include "dialects/engines.hpp"
#include "dialects/printing.hpp"
#include "glsl/annotation.hpp"
#include "glsl/prepare.hpp"

namespace dialects {
namespace {

using glsl::Feed;
using glsl::Parameter;
using glsl::Sampler;
using glsl::Shader;
using glsl::Widget;

constexpr std::string_view precisions = "precision highp float;\nprecision highp int;\n";

// Gives each sampler its declaration, or one of Shadertoy's channels, and says what it reads.
class Samplers {
public:
    Samplers(const Code& code, bool shadertoy) : code_(code), shadertoy_(shadertoy) {}

    std::string add(const Parameter& sampler, bool saysSource) {
        const std::string& name = sampler.glslName;
        const std::string source = saysSource ? samplerAnnotation(sampler) : "";
        if (!shadertoy_)
            return base::format(
                "{}uniform {}{} {};\n", saysSource ? base::format("// {} reads {}\n", name, source) : "",
                sampler.sampler.shape == Sampler::Shape::Volume ? "highp " : "", sampler.sampler.typeName(), name);
        if (!code_.mentions(name))
            return {};
        const std::string channel = name.starts_with("iChannel") ? name : freeChannel();
        return (saysSource ? base::format("//! {} {}\n", channel, source) : "") +
               (channel == name ? "" : base::format("#define {} {}\n", name, channel));
    }

private:
    std::string freeChannel() {
        while (next_ < 4 && code_.mentions(base::format("iChannel{}", next_)))
            ++next_;
        return base::format("iChannel{}", next_++ % 4);
    }

    const Code& code_;
    bool shadertoy_;
    int next_ = 0;
};

// With its annotation, which tells a reader the range, and fbmlab too.
std::string liveUniform(const Parameter& parameter, const glsl::Value& value) {
    const auto written = [&](const glsl::Value& one) {
        return base::format("{}{}{}", parameter.type.size > 1 ? "(" : "", parameter.format(one, ", "),
                            parameter.type.size > 1 ? ")" : "");
    };
    std::string annotation;
    if (parameter.widget == Widget::Combobox) {
        annotation = "combobox[" + parameter.format(value);
        for (const std::string& choice : parameter.choices)
            annotation += base::format(", \"{}\"", asComment(choice));
    } else if (parameter.widget == Widget::Checkbox || parameter.widget == Widget::Color) {
        annotation = (parameter.widget == Widget::Color ? "color[" : "checkbox[") + parameter.format(value, ", ");
    } else {
        const auto [low, high] = rangeHolding(parameter, value);
        annotation = base::format("slider[{}, {}, {}", written(low), written(value), written(high));
    }
    return base::format("{}uniform {} {}; //! {}] {}\n",
                        parameter.help.empty() ? "" : "// " + asComment(parameter.help) + "\n", parameter.type.name(),
                        parameter.glslName, annotation, asComment(parameter.label));
}

std::string parameters(const Shader& shader, const glsl::Values& values, Dialect dialect, const PassRole& role) {
    std::string text;
    Samplers samplers(shader.code, dialect == Dialect::Shadertoy);
    for (Parameter parameter : shader.parameters) {
        const glsl::Value value = parameter.valueIn(values);
        if (parameter.type.scalar != Scalar::Sampler) {
            text += dialect == Dialect::LiveEs300 ? liveUniform(parameter, value)
                                                  : base::format("const {} {} = {};\n", parameter.type.name(),
                                                                 parameter.glslName, parameter.literal(value));
            continue;
        }
        text += imageNote(parameter, value);
        const std::string image = base::Path(value.file).filename().string();
        parameter.initial.file = image;
        const bool saysSource =
            parameter.widget == Widget::Texture && asComment(image) == image &&
            (parameter.sampler != Sampler() || image.starts_with(glsl::standInPrefix) || !role.bufferNames.empty());
        text += samplers.add(parameter, saysSource);
    }
    for (const Feed& feed : shader.feeds) {
        const bool isBuffer = feed.source == Feed::Source::Buffer;
        text += samplers.add({.glslName = feed.glslName,
                              .widget = isBuffer ? Widget::Buffer : Widget::Keyboard,
                              .initial = {{}, isBuffer ? role.bufferNames.at(feed.buffer) : ""},
                              .sampler = feed.sampler},
                             feed.source != Feed::Source::Nothing);
    }
    return text;
}

// The start of the function that the target calls.
std::string_view entryFor(bool shadertoy, const PassRole& role) {
    if (role.isCube)
        return "void mainCubemap(out vec4 fbmlab_result, in vec2 fbmlab_at, in vec3 fbmlab_eye, in vec3 fbmlab_ray) {\n"
               "    vec3 fbmlab_axis = abs(fbmlab_ray);\n"
               "    fbmlab_axis = step(fbmlab_axis.yzx, fbmlab_axis) * step(fbmlab_axis.zxy, fbmlab_axis);\n"
               "    fbmlab_coord = vec4(fbmlab_at, 0.5, 1.0);\n    fbmlab_size = iResolution.xy;\n";
    return shadertoy ? "void mainImage(out vec4 fbmlab_result, in vec2 fbmlab_at) {\n"
                       "    fbmlab_coord = vec4(fbmlab_at, 0.5, 1.0);\n    fbmlab_size = iResolution.xy;\n"
                     : "void main() {\n    fbmlab_coord = gl_FragCoord;\n    fbmlab_size = u_resolution;\n";
}

std::string resultOf(const Shader& shader, bool isBuffer) {
    return base::format("{}    fbmlab_result = {};\n}}\n", sketchCalls(shader),
                        isBuffer ? shader.color : base::format("vec4({}.rgb, 1.0)", shader.color));
}

std::string instructions(const Shader& shader, const glsl::Values& values, Dialect dialect) {
    if (dialect == Dialect::Shadertoy)
        return "// Made with fbmlab, for Shadertoy. Paste it over the code of its tab there.\n\n";
    std::string text =
        "// Made with fbmlab, for WebGL 2 and OpenGL ES 3. Draw a triangle over the whole picture. Set u_resolution and\n"
        "// u_mouse in pixels, and u_time in seconds.\n";
    if (dialect == Dialect::Es300)
        return text;
    text += "// For three.js, delete the first line, and give a RawShaderMaterial glslVersion: THREE.GLSL3 and\n"
            "//   uniforms: {\n//     u_resolution: { value: [innerWidth, innerHeight] },\n"
            "//     u_mouse: { value: [0, 0] },\n//     u_time: { value: 0 },\n";
    for (const Parameter& parameter : shader.parameters) {
        const std::string numbers =
            parameter.type.scalar == Scalar::Sampler ? "null" : parameter.format(parameter.valueIn(values), ", ");
        text += base::format("//     {}: {{ value: {} }},\n", withOwnPrefix(parameter.glslName),
                             parameter.type.size > 1 ? "[" + numbers + "]" : numbers);
    }
    return text + "//   }\n";
}

std::string asGlsl(const Shader& sketch, const Settings& settings, Dialect dialect, const PassRole& role) {
    const bool shadertoy = dialect == Dialect::Shadertoy;
    Shader shader = portable(sketch, {.forGlobals = shadertoy ? shadertoysInputs : usualInputs});
    spellOutGradients(shader, settings.values);
    const Inputs inputs = connectInputs(shader, settings, shadertoy);
    std::string text = instructions(shader, settings.values, dialect);
    if (!shadertoy)
        text = base::format(
            "#version 300 es\n{}{}{}\nuniform vec2 u_resolution;\nuniform vec2 u_mouse;\nuniform float u_time;\n"
            "out vec4 fbmlab_result;\n\n",
            text, precisions, shader.code.mentions("sampler3D") ? "precision highp sampler3D;\n" : "");
    return withOwnPrefix(base::format("{}{}\n{}{}\n{}\n\n{}{}{}", text,
                                      parameters(shader, settings.values, dialect, role), inputs.declarations,
                                      hostGlobals(shader), base::trim(print(shader.code)), entryFor(shadertoy, role),
                                      inputs.assignments, resultOf(shader, role.isBuffer)));
}

} // namespace

std::string standalone(const Shader& shader, const Settings& settings, Dialect dialect, const PassRole& role) {
    std::string text = orFailure(shader, [&] {
        return dialect == Dialect::Godot  ? asGodot(shader, settings)
               : dialect == Dialect::Hlsl ? asHlsl(shader, settings)
                                          : asGlsl(shader, settings, dialect, role);
    });
    std::size_t afterInstructions = text.find("//");
    while (text.compare(afterInstructions, 2, "//") == 0)
        afterInstructions = text.find('\n', afterInstructions) + 1;
    const std::string opening = openingComment(shader);
    return opening.empty() || text.contains(opening) ? text : text.insert(afterInstructions, "//\n" + opening);
}

std::string forPage(const Shader& sketch, bool isBuffer) {
    return orFailure(sketch, [&] {
        const Shader shader = portable(sketch, {});
        std::string text =
            base::format("#version 300 es\n{}precision highp sampler2D;\nprecision highp sampler3D;\n"
                         "uniform vec3 fbmlab_view;\nuniform vec2 fbmlab_pixels;\nout vec4 fbmlab_result;\n",
                         precisions);
        for (const glsl::Input& input : shader.inputs)
            text += base::format("uniform {};\n", input.declaration());
        for (const Parameter& parameter : shader.parameters)
            text += base::format("uniform {} {};\n", parameter.typeName(), parameter.glslName);
        for (const Feed& feed : shader.feeds)
            text += base::format("uniform {} {};\n", feed.sampler.typeName(), feed.glslName);
        return text + hostGlobals(shader) + print(shader.code) +
               "\nvoid main() {\n    fbmlab_size = fbmlab_pixels;\n"
               "    fbmlab_coord = vec4(gl_FragCoord.xy * fbmlab_view.z + fbmlab_view.xy, 0.5, 1.0);\n" +
               resultOf(shader, isBuffer);
    });
}

} // namespace dialects
