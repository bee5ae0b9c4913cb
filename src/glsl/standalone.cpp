#include "glsl/standalone.hpp"

#include "base/resources.hpp"
#include "base/text.hpp"
#include "glsl/annotation.hpp"
#include "glsl/outline.hpp"
#include "glsl/prepare.hpp"
#include "glsl/pruning.hpp"

namespace glsl {
namespace {

void keepOnlyWhatRuns(Code& code) {
    dropUnusedFunctions(code, [](const Token& name) {
        return name.text != "fbmlab_main" && name.text != "fbmlab_setup" && name.text != "fbmlab_clear";
    });
    Rewrite rewrite;
    for (std::size_t i = 0; i < code.size(); ++i)
        if (code[i] == "mainImage" || code[i] == "mainCubemap")
            rewrite.replace(i, std::string("fbmlab_").append(code[i]));
    rewrite.applyTo(code);
}

// No other host can fill a gradient's sampler, so reading it becomes a function.
void spellOutGradients(const Shader& shader, Code& code) {
    Rewrite rewrite;
    const Outline outline(code);
    for (std::size_t i = 0; i + 3 < code.size(); ++i) {
        const auto ramp = std::ranges::find(shader.parameters, code[i + 2], &Parameter::glslName);
        if ((code[i] != "texture" && code[i] != "textureLod") || ramp == shader.parameters.end() ||
            ramp->widget != Widget::Ramp)
            continue;
        rewrite.replace(i, "fbmlab_gradient_" + ramp->name);
        rewrite.erase({i + 2, i + 4});
        rewrite.erase({outline.scanTo(i + 4, ","), outline.closing(i + 1)});
    }
    rewrite.applyTo(code);
}

std::string gradientFunction(const std::string& name, const Gradient& gradient) {
    const auto colorOf = [](const Stop& stop) {
        return base::format("vec3({}, {}, {})", stop.color[0], stop.color[1], stop.color[2]);
    };
    std::string text =
        base::format("vec4 fbmlab_gradient_{}(vec2 at) {{\n    vec3 color = {};\n", name, colorOf(gradient[0]));
    for (std::size_t i = 1; i < gradient.size(); ++i)
        text +=
            base::format("    color = mix(color, {}, clamp((at.x - {:f}) / {:f}, 0.0, 1.0));\n", colorOf(gradient[i]),
                         gradient[i - 1].at, std::max(gradient[i].at - gradient[i - 1].at, 1e-6));
    return text + "    return vec4(color / 255.0, 1.0);\n}\n";
}

// Keeps the author's layout and comments. Annotations go, since their uniforms have become constants.
std::string printWithComments(const Code& code) {
    std::string text;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const Token& token = code.tokens[i];
        const bool followsDirectly = i > 0 && code[i - 1].end() == token.text.begin();
        std::string gap;
        for (const Lexeme& lexeme : lex(token.gap)) {
            if (lexeme.kind == Kind::Comment && !lexeme.text.starts_with("//!") && base::isUtf8(lexeme.text))
                gap += lexeme.text;
            else if (lexeme.kind != Kind::Comment)
                gap += lexeme.kind == Kind::Newline ? "\n" : std::string(lexeme.text.size(), ' ');
        }
        const bool couldJoin = gap.empty() && i > 0 && !followsDirectly &&
                               lex(std::string(code[i - 1]).append(token.text))[0].text != code[i - 1];
        text.append(couldJoin ? " " : gap).append(token.text);
    }
    return text;
}

// As a vec4, from what the target supplies.
std::string_view sourceOf(Quantity quantity, bool shadertoy) {
    switch (quantity) {
    case Quantity::Resolution: return "vec4(fbmlab_size, 1.0, 1.0)";
    case Quantity::Time:
    case Quantity::ChannelTime: return shadertoy ? "iTime" : "u_time";
    case Quantity::Delta: return shadertoy ? "iTimeDelta" : "1.0 / 30.0";
    case Quantity::Frame: return shadertoy ? "iFrame" : "floor(u_time * 30.0 + 0.5)";
    case Quantity::FrameRate: return shadertoy ? "iFrameRate" : "30.0";
    case Quantity::Date: return shadertoy ? "iDate" : "vec4(2000.0, 0.0, 1.0, u_time)";
    case Quantity::MousePixels:
    case Quantity::MouseShadertoy: return shadertoy ? "iMouse" : "vec4(u_mouse, 0.0, 0.0)";
    case Quantity::MouseFraction: return "0.5";
    case Quantity::SurfaceSize: return "vec4(fbmlab_size / fbmlab_size.y, 0.0, 0.0)";
    case Quantity::SampleRate: return "44100.0";
    case Quantity::Zoom: return "1.0";
    case Quantity::CubeFace: return "dot(fbmlab_axis, vec3(0.0, 2.0, 4.0)) + float(dot(fbmlab_axis, fbmlab_ray) < 0.0)";
    case Quantity::ChannelResolution:
    case Quantity::TextureSize: break;
    }
    return "vec4(256.0, 256.0, 1.0, 1.0)";
}

struct Parts {
    std::string declarations;
    std::string assignments;
};

Parts connectInputs(const Shader& shader, bool shadertoy) {
    Parts parts;
    for (const Input& input : shader.inputs) {
        if (shadertoy && input.name.starts_with('i') && input.name != "iGlobalTime")
            continue;
        const bool isTargetsOwn =
            !shadertoy && (input.name == "u_resolution" || input.name == "u_time" || input.name == "u_mouse");
        if (isTargetsOwn)
            continue;
        parts.declarations += input.declaration() + ";\n";
        const std::string source = input.quantity == Quantity::TextureSize
                                       ? base::format("vec4(textureSize({}, 0), 1.0, 1.0)", input.sampler)
                                       : std::string(sourceOf(input.quantity, shadertoy));
        for (int i = 0; i < input.count(); ++i)
            parts.assignments +=
                base::format("    {}{} = {}({});\n", input.name, input.count() > 1 ? base::format("[{}]", i) : "",
                             input.type.name(), source);
    }
    return parts;
}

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

std::string fixedParameters(const Shader& shader, const Code& code, const Values& values, bool shadertoy,
                            const PassRole& role) {
    std::string text;
    Samplers samplers(code, shadertoy);
    for (Parameter parameter : shader.parameters) {
        if (parameter.isOfOtherPass)
            continue;
        const Value value = parameter.valueIn(values);
        if (parameter.widget == Widget::Ramp) {
            text += gradientFunction(parameter.name, value.gradient);
            if (!code.mentions(parameter.glslName))
                continue;
            text += base::format("// Give {} an image of that gradient, from left to right.\n", parameter.name);
        }
        const std::string image = base::Path(value.file).filename().string();
        const bool canBeNamed = base::isUtf8(image) && image.find_first_of("\r\n") == std::string::npos;
        if (value.namesFile() && canBeNamed)
            text += base::format("// Give {} the image {}.\n", parameter.name, image);
        parameter.initial.file = image;
        const bool saysSource =
            parameter.widget == Widget::Texture && canBeNamed &&
            (parameter.sampler != Sampler() || image.starts_with(standInPrefix) || !role.bufferNames.empty());
        text += parameter.type.scalar == Scalar::Sampler ? samplers.add(parameter, saysSource)
                                                         : base::format("const {} {} = {};\n", parameter.type.name(),
                                                                        parameter.glslName, parameter.literal(value));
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

// The result is a sketch like any other, so it must leave fbmlab's names free.
std::string withOwnPrefix(const std::string& text) {
    constexpr std::string_view reserved = "fbmlab_";
    std::string prefix = "host_";
    for (int attempt = 2; text.contains(prefix); ++attempt)
        prefix = base::format("host{}_", attempt);
    std::string result;
    for (const Lexeme& lexeme : lex(text)) {
        if (lexeme.kind == Kind::Word && lexeme.text.starts_with(reserved))
            result.append(prefix).append(lexeme.text.substr(reserved.size()));
        else
            result.append(lexeme.text);
    }
    return result;
}

} // namespace

std::string standalone(const Shader& shader, const Values& values, Dialect dialect, const PassRole& role) {
    const bool shadertoy = dialect == Dialect::Shadertoy;
    Code code = shader.code;
    keepOnlyWhatRuns(code);
    spellOutGradients(shader, code);
    const Parts inputs = connectInputs(shader, shadertoy);

    std::string text = shadertoy ? ""
                                 : "#version 300 es\nprecision highp float;\nprecision highp int;\n\n"
                                   "uniform vec2 u_resolution;\nuniform vec2 u_mouse;\nuniform float u_time;\n"
                                   "out vec4 fbmlab_result;\n\n";
    text += fixedParameters(shader, code, values, shadertoy, role) + "\n" + inputs.declarations;
    text += "vec2 fbmlab_size;\nvec4 fbmlab_coord;\nvec4 fbmlab_color = vec4(0.0);\n";
    if (code.mentions("fbmlab_land"))
        text += base::resource("shaders/host/no_land.glsl");
    text += shader.helpers + "\n" + printWithComments(code) + "\n\n";
    text += entryFor(shadertoy, role);
    text += inputs.assignments + sketchCalls(shader);
    return withOwnPrefix(text +
                         base::format("    fbmlab_result = {};\n}}\n",
                                      role.isBuffer ? shader.color : base::format("vec4({}.rgb, 1.0)", shader.color)));
}

} // namespace glsl
