#include "dialects/portable.hpp"

#include "base/failure.hpp"
#include "base/resources.hpp"
#include "dialects/as_typed.hpp"
#include "dialects/conversions.hpp"
#include "dialects/printing.hpp"
#include "dialects/unused.hpp"
#include "explain/checker.hpp"
#include "glsl/macros.hpp"
#include "glsl/prepare.hpp"
#include "glsl/uniforms.hpp"

#include <set>
#include <utility>

namespace dialects {
namespace {

using glsl::Quantity;

void renameWord(Code& code, std::string_view from, std::string_view to) {
    for (glsl::Token& token : code.tokens)
        token.text = token.text == from ? to : token.text;
}

// WebGL and HLSL have no ?: for structs.
void chooseStructsByFunction(Code& code, const Externals& externals) {
    std::set<std::string> chosen;
    Expressions::rewrite(code, externals, [&](const Expressions& all, const Node& node) -> std::optional<std::string> {
        if (node.kind != Node::Kind::Choice || (!all.outline.structs.contains(node.type) && !isArray(node.type)))
            return std::nullopt;
        const auto acts = [&](const glsl::Token& token) { return base::isAmong(token.text, "= += -= *= /= ++ --"); };
        if (isArray(node.type) || std::ranges::any_of(code.in({node.mark, node.tokens.end}), acts))
            all.refuse(node, base::message("only desktop GLSL can choose this with `?:`; use `if` and `else`"));
        chosen.insert(node.type);
        return base::format("fbmlab_either({}, {}, {})", all.text(node, 0), all.text(node, 1), all.text(node, 2));
    });
    const glsl::Outline outline(code);
    glsl::Rewrite rewrite;
    for (std::size_t i = 0; i < code.size() && !chosen.empty(); ++i)
        if (code[i] == "struct" && chosen.contains(std::string(code[i + 1])))
            rewrite.insertAfter(outline.closing(i + 2) + 1,
                                base::format("\n\n{0} fbmlab_either(bool fbmlab_first, {0} fbmlab_a, {0} fbmlab_b) {{\n"
                                             "    if (fbmlab_first) return fbmlab_a;\n    return fbmlab_b;\n}}",
                                             code[i + 1]));
    rewrite.applyTo(code);
}

// WebGL has no comma beside a call that returns nothing, and Godot has none in a statement.
void splitStatementsAtCommas(Code& code, const Externals& externals) {
    const Tree tree(code, externals);
    glsl::Rewrite rewrite;
    std::vector<bool> isSplit(tree.nodes.size());
    for (std::size_t i = tree.nodes.size(); i-- > 0;) {
        const Node& node = tree.nodes[i];
        if (node.kind != Node::Kind::Comma)
            continue;
        if (node.place == Node::Place::Statement)
            rewrite.wrap({node.tokens.begin, node.tokens.end + 1}, "{", " }");
        isSplit[node.parts[0]] = isSplit[i] || node.place == Node::Place::Statement;
        const auto isOdd = [&](std::size_t part) {
            return tree.nodes[part].type == "void" || isArray(tree.nodes[part].type);
        };
        if (isSplit[node.parts[0]])
            rewrite.replace(node.mark, ";");
        else if (std::ranges::any_of(node.parts, isOdd))
            throw glsl::SourceError{code.tokens[node.mark].at,
                                    base::message("only desktop GLSL allows this use of `{}` ({})", ",",
                                                  tree.part(node, isOdd(node.parts[0]) ? 0 : 1).type)};
    }
    rewrite.applyTo(code);
}

void requireEs(const glsl::Shader& shader) {
    const auto complaints = explain::complaintsAbout(shader, explain::Rules::Es);
    if (complaints.empty())
        return;
    const auto mistakes = explain::complaintsAbout(shader);
    const explain::Complaint& first = mistakes.empty() ? complaints[0] : mistakes[0];
    const glsl::Token& token = shader.code.tokens.at(std::min(first.token, shader.code.size() - 1));
    const std::string subject(base::trim(first.subject).empty() ? token.text : first.subject);
    throw glsl::SourceError{
        token.at,
        mistakes.empty()
            ? base::message("only desktop GLSL allows this use of `{}` ({})", subject, first.text)
            : base::message("this does not compile, at `{}` ({}); `fbmlab check` explains why", subject, first.text)};
}

std::string gradientFunction(const std::string& name, const glsl::Gradient& gradient) {
    const auto colorOf = [](const glsl::Stop& stop) {
        return base::format("vec3({}.0, {}.0, {}.0)", stop.color[0], stop.color[1], stop.color[2]);
    };
    std::string text = base::format("vec4 fbmlab_gradient_{}(vec2 fbmlab_at) {{\n    vec3 fbmlab_mixed = {};\n", name,
                                    colorOf(gradient[0]));
    for (std::size_t i = 1; i < gradient.size(); ++i)
        text +=
            base::format("    fbmlab_mixed = mix(fbmlab_mixed, {}, clamp((fbmlab_at.x - {:f}) / {:f}, 0.0, 1.0));\n",
                         colorOf(gradient[i]), gradient[i - 1].at, std::max(gradient[i].at - gradient[i - 1].at, 1e-6));
    return text + "    return vec4(fbmlab_mixed / 255.0, 1.0);\n}\n";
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
    case Quantity::CubeFace: return "dot(fbmlab_axis, vec3(0.0, 2.0, 4.0)) + float(dot(fbmlab_axis, fbmlab_ray) < 0.0)";
    case Quantity::Zoom:
    case Quantity::LoopLength:
    case Quantity::ChannelResolution:
    case Quantity::TextureSize: break;
    }
    return "vec4(256.0, 256.0, 1.0, 1.0)";
}

// Whether the target has an input of that name.
bool isSupplied(const glsl::Input& input, bool isShadertoy) {
    return base::isAmong(input.name, isShadertoy ? shadertoysInputs : usualInputs);
}

} // namespace

Externals externalsOf(const glsl::Shader& shader) {
    Externals externals{{"fbmlab_coord", "vec4"}, {"fbmlab_color", "vec4"},  {"u_resolution", "vec2"},
                        {"u_mouse", "vec2"},      {"gl_FragDepth", "float"}, {"gl_FrontFacing", "bool"}};
    for (const glsl::Parameter& parameter : shader.parameters)
        externals[parameter.glslName] = parameter.typeName();
    for (const glsl::Feed& feed : shader.feeds)
        externals[feed.glslName] = feed.sampler.typeName();
    for (const glsl::Input& input : shader.inputs)
        externals[input.name] = input.type.name() + (input.count() > 1 ? "[]" : "");
    return externals;
}

glsl::Shader portable(glsl::Shader shader, const Reserved& reserved) {
    Code& code = shader.code;
    std::erase_if(shader.parameters, [](const glsl::Parameter& parameter) { return parameter.isOfOtherPass; });
    const bool hasLand = code.mentions("fbmlab_land");
    surround(code, std::exchange(shader.helpers, {}) +
                       std::string(hasLand ? base::resource("shaders/host/no_land.glsl") : ""));
    renameWord(code, "fbmlab_land", "fbmlab_noLand");
    renameWord(code, "mainImage", "fbmlab_mainImage");
    renameWord(code, "mainCubemap", "fbmlab_mainCubemap");
    shader.canErode = false;
    separateGlobals(code);
    const Externals externals = externalsOf(shader);
    keepMacrosAsConstants(shader, externals);
    dropUnused(code, externals, sketchCalls(shader) + shader.color + (shader.hasField ? " field" : ""));
    std::erase_if(shader.inputs, [&](const glsl::Input& input) { return !code.mentions(input.name); });
    writeConversions(code, externals);
    chooseStructsByFunction(code, externals);
    splitStatementsAtCommas(code, externals);
    avoidReserved(shader, reserved);
    requireEs(shader);
    return shader;
}

void spellOutGradients(glsl::Shader& shader, const glsl::Values& values) {
    Code& code = shader.code;
    glsl::Rewrite rewrite;
    const glsl::Outline outline(code);
    for (std::size_t i = 0; i + 3 < code.size(); ++i) {
        const auto ramp = std::ranges::find(shader.parameters, code[i + 2], &glsl::Parameter::glslName);
        if ((code[i] != "texture" && code[i] != "textureLod") || ramp == shader.parameters.end() ||
            ramp->widget != glsl::Widget::Ramp)
            continue;
        rewrite.replace(i, "fbmlab_gradient_" + ramp->name);
        rewrite.erase({i + 2, i + 4});
        rewrite.erase({outline.scanTo(i + 4, ","), outline.closing(i + 1)});
    }
    rewrite.applyTo(code);
    for (const glsl::Parameter& parameter : shader.parameters)
        if (parameter.widget == glsl::Widget::Ramp)
            surround(code, gradientFunction(parameter.name, parameter.valueIn(values).gradient));
    std::erase_if(shader.parameters, [&](const glsl::Parameter& parameter) {
        return parameter.widget == glsl::Widget::Ramp && !code.mentions(parameter.glslName);
    });
}

Inputs connectInputs(glsl::Shader& shader, const Settings& settings, bool isShadertoy) {
    Inputs inputs;
    for (glsl::Input& input : shader.inputs) {
        if (input.quantity == Quantity::Zoom || input.quantity == Quantity::LoopLength) {
            const double fixed = input.quantity == Quantity::Zoom ? 1 : settings.loop;
            inputs.declarations += base::format("const {} = {};\n", input.declaration(),
                                                glsl::Parameter{.type = input.type}.literal(glsl::Value::of(fixed)));
            continue;
        }
        if (isSupplied(input, isShadertoy)) {
            if (input.type.name() == glsl::typeOfInput(input.name))
                continue;
            renameWord(shader.code, input.name, shader.code.keep("fbmlab_" + input.name));
            input.name.insert(0, "fbmlab_");
        }
        inputs.declarations += input.declaration() + ";\n";
        const std::string source = input.quantity == Quantity::TextureSize
                                       ? base::format("vec4(textureSize({}, 0), 1.0, 1.0)", input.sampler)
                                       : std::string(sourceOf(input.quantity, isShadertoy));
        for (int i = 0; i < input.count(); ++i)
            inputs.assignments +=
                base::format("    {}{} = {}({});\n", input.name, input.count() > 1 ? base::format("[{}]", i) : "",
                             input.type.name(), source);
    }
    return inputs;
}

std::pair<glsl::Value, glsl::Value> rangeHolding(const glsl::Parameter& parameter, const glsl::Value& value) {
    std::pair range{parameter.minimum, parameter.maximum};
    for (std::size_t i = 0; i < value.numbers.size(); ++i) {
        range.first.numbers[i] = std::min(range.first.numbers[i], value.numbers[i]);
        range.second.numbers[i] = std::max(range.second.numbers[i], value.numbers[i]);
    }
    return range;
}

std::string imageNote(const glsl::Parameter& sampler, const glsl::Value& value) {
    if (sampler.widget == glsl::Widget::Ramp)
        return base::format("// Give {} an image of its gradient, from left to right.\n", sampler.name);
    const std::string image = asComment(base::Path(value.file).filename().string());
    return value.namesFile() && !image.empty() ? base::format("// Give {} the image {}.\n", sampler.name, image) : "";
}

std::string hostGlobals(const glsl::Shader& shader) {
    const bool hasOwnColor = !shader.code.mentions("fbmlab_color") && shader.color != "fbmlab_color";
    return base::format("vec2 fbmlab_size;\nvec4 fbmlab_coord;\n{}",
                        hasOwnColor ? "" : "vec4 fbmlab_color = vec4(0.0);\n");
}

std::string orFailure(const glsl::Shader& shader, const std::function<std::string()>& write) {
    try {
        return write();
    } catch (const glsl::SourceError& error) {
        throw base::LocatedFailure(shader.diagnose(error.at, error.message).withPlace());
    }
}

} // namespace dialects
