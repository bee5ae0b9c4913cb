#include "dialects/conversions.hpp"
#include "dialects/engines.hpp"
#include "dialects/printing.hpp"
#include "dialects/unused.hpp"
#include "glsl/macros.hpp"

#include <utility>

namespace dialects {
namespace {

using Kind = Node::Kind;
using Place = Node::Place;
using Text = std::optional<std::string>;

constexpr Reserved godotsWords{
    "PI TAU E TIME UV UV2 COLOR FRAGCOORD TEXTURE TEXTURE_PIXEL_SIZE SCREEN_UV SCREEN_PIXEL_SIZE SCREEN_TEXTURE NORMAL "
    "NORMAL_MAP NORMAL_TEXTURE VERTEX ALBEDO ALPHA EMISSION ROUGHNESS METALLIC SPECULAR AO RIM DEPTH VIEW LIGHT "
    "shader_type render_mode stencil_mode group_uniforms instance global source_color color_conversion_disabled "
    "samplerCubeArray samplerExternalOES filter_nearest filter_linear repeat_enable repeat_disable",
    "u_resolution u_time u_mouse vertex fragment light start process sky fog fma frexp ldexp", false};

// An image's first row is its top in Godot, and its bottom in the sketch.
constexpr std::string_view flips = R"(
vec2 fbmlab_flipped(vec2 fbmlab_at) {
    return vec2(fbmlab_at.x, 1.0 - fbmlab_at.y);
}

ivec2 fbmlab_flipped(ivec2 fbmlab_at, ivec2 fbmlab_texels) {
    return ivec2(fbmlab_at.x, fbmlab_texels.y - 1 - fbmlab_at.y);
})";

Text readUpright(const Expressions& all, const Node& node, std::string_view function) {
    if (!base::isAmong(function, "texture textureLod textureGrad texelFetch"))
        all.refuse(node, base::message("Godot has no {}", function));
    std::string rest;
    for (std::size_t i = 2; i < node.parts.size(); ++i)
        rest += ", " + all.text(node, i);
    const std::string size =
        function == "texelFetch" ? base::format(", textureSize({}{})", all.text(node, 0), rest) : "";
    return base::format("{}({}, fbmlab_flipped({}{}){})", function, all.text(node, 0), all.text(node, 1), size, rest);
}

// Bits combine only with their own type, and shift only by their own kind of number.
Text matchBits(const Expressions& all, const Node& node, std::string_view sign) {
    const bool shifts = sign.starts_with("<<") || sign.starts_with(">>");
    std::array<std::string, 2> sides;
    for (const std::size_t i : {0, 1}) {
        const Node& side = all.part(node, i);
        const std::string type =
            shifts ? withScalar(side.type, shapeOf(node.type).value_or(Shape()).scalar) : node.type;
        const Conversion conversion = type == side.type ? Conversion() : conversionOf(all, side, type);
        sides.at(i) = conversion.before + all.text(side) + conversion.after;
    }
    return sides == std::array{all.text(node, 0), all.text(node, 1)}
               ? Text()
               : base::format("{} {} {}", sides[0], sign, sides[1]);
}

void requireWholeOutputs(const Expressions& all, const Node& call) {
    for (std::size_t i = 0; i < std::min(call.parts.size(), call.callee->parameters.size()); ++i) {
        const glsl::Declaration& parameter = call.callee->parameters[i];
        const Node& argument = all.part(call, i);
        if ((all.outline.has(parameter, "out") || all.outline.has(parameter, "inout")) &&
            argument.kind == Kind::Index && shapeOf(all.part(argument, 0).type) && all.text(argument).ends_with(']'))
            all.refuse(argument, base::message("an engine needs this argument in a variable of its own"));
    }
}

Text obeyRules(const Expressions& all, const Node& node) {
    const std::string_view word = all.code[node.mark];
    if (const auto shape = shapeOf(node.type); shape && shape->columns > 0 && shape->columns != shape->rows)
        all.refuse(node, base::message("Godot has no {}", node.type));
    if ((node.kind == Kind::Binary || node.kind == Kind::Assign) && base::isAmong(word, "& | ^ << >> &= |= ^= <<= >>="))
        return matchBits(all, node, word);
    // Godot groups these from the left.
    if (node.kind == Kind::Assign && all.part(node, 1).kind == Kind::Assign)
        return base::format("{} {} ({})", all.text(node, 0), word, all.text(node, 1));
    // It also drops the brackets around an assignment.
    if (node.kind == Kind::Group && all.part(node, 0).kind == Kind::Assign && shapeOf(node.type))
        return node.type + all.text(node);
    if (node.callee != nullptr)
        requireWholeOutputs(all, node);
    if (node.kind == Kind::Prefix && word == "-" && isMatrix(node.type))
        return base::format("({} * -1.0)", all.operand(all.part(node, 0)));
    if (node.kind == Kind::Index && isVector(all.part(node, 0).type) && base::isAmong(all.text(node, 1), "0 1 2 3"))
        return all.text(node, 0) + "." + "xyzw"[all.text(node, 1)[0] - '0'];
    if (node.kind != Kind::Call || node.callee != nullptr || node.parts.empty())
        return std::nullopt;
    if (word == "mix" && all.part(node, 2).type == "bool")
        return base::format("({} ? {} : {})", all.operand(all.part(node, 2)), all.text(node, 1), all.text(node, 0));
    return all.part(node, 0).type == "sampler2D" && word != "textureSize" ? readUpright(all, node, word) : Text();
}

// Commas may part only a loop's steps, and a loop may start only with a declaration.
void reshapeStatements(Code& code, const Externals& externals) {
    const Tree tree(code, externals);
    const std::vector<std::size_t> ends = statementEnds(tree.outline);
    glsl::Rewrite rewrite;
    // Godot misreads a constant for a const parameter, and a break that follows a return.
    for (const glsl::Function& function : tree.outline.functions)
        for (const glsl::Declaration& parameter : function.parameters)
            if (tree.outline.has(parameter, "const"))
                rewrite.erase(parameter.qualifiers);
    for (std::size_t i = 0; i < code.size(); ++i)
        if (code[i] == "return" && base::isAmong(code[i - 1], "; { } :") && code[ends[i]] == "break")
            rewrite.erase({ends[i], ends[i] + 2});
    std::vector<bool> isSplit(tree.nodes.size());
    for (std::size_t i = tree.nodes.size(); i-- > 0;) {
        const Node& node = tree.nodes[i];
        if (node.place == Place::LoopStart) {
            rewrite.replace(node.tokens.begin - 2, "{");
            rewrite.erase({node.tokens.begin - 1, node.tokens.begin});
            rewrite.insertAfter(node.tokens.end, " for (;");
            rewrite.insertAfter(ends[node.tokens.begin - 2] - 1, " }");
        }
        if (node.kind != Kind::Comma)
            continue;
        isSplit[i] = isSplit[i] || node.place == Place::LoopStart;
        isSplit[node.parts[0]] = isSplit[i];
        if (isSplit[i])
            rewrite.replace(node.mark, ";");
        else if (code[tree.outline.closing(tree.outline.scanTo(node.mark, ")")) - 1] != "for" ||
                 code[tree.outline.scanTo(node.mark, ";")] == ";")
            throw glsl::SourceError{code.tokens[node.mark].at,
                                    base::message("Godot has no comma operator; make these separate statements")};
    }
    rewrite.applyTo(code);
}

// Godot takes the first jump in a case for its end.
void requirePlainSwitches(const Code& code) {
    const glsl::Outline outline(code);
    for (std::size_t keyword = 0; keyword < code.size(); ++keyword) {
        const std::size_t end = code[keyword] == "switch" ? outline.closing(outline.closing(keyword + 1) + 1) : 0;
        for (std::size_t i = keyword; i < end; ++i) {
            if (!base::isAmong(code[i], "break continue return"))
                continue;
            const std::size_t after = outline.scanTo(i, ";") + 1;
            const std::size_t next = after + (code[after] == "}" && after < end ? 1 : 0);
            if (next < end && code[next] != "case" && code[next] != "default")
                throw glsl::SourceError{
                    code.tokens[i].at,
                    base::message("in Godot, `{}` must be the last thing in its case; use `if` and `else`", code[i])};
        }
    }
}

std::string hintFor(const glsl::Parameter& parameter, const glsl::Value& value) {
    if (parameter.type.scalar == Scalar::Sampler) {
        constexpr std::array filters{"filter_nearest", "filter_linear", "filter_linear_mipmap"};
        return base::format(" : {}, repeat_{}", filters.at(std::to_underlying(parameter.sampler.filter)),
                            parameter.sampler.wrap == glsl::Sampler::Wrap::Clamp ? "disable" : "enable");
    }
    if (parameter.widget == glsl::Widget::Color)
        return " : source_color";
    if (parameter.widget == glsl::Widget::Combobox && parameter.type.scalar == Scalar::Int) {
        std::vector<std::string> names;
        // Godot would take a comma or a colon for its own.
        for (std::string name : parameter.choices) {
            std::ranges::replace_if(name, [](char letter) { return std::string_view(",:\"").contains(letter); }, ' ');
            names.push_back(base::format("\"{}\"", asComment(name)));
        }
        return base::format(" : hint_enum({})", base::join(names, ", "));
    }
    const bool isNumber = parameter.type == glsl::Type{Scalar::Float} || parameter.type == glsl::Type{Scalar::Int};
    if (!isNumber || parameter.widget != glsl::Widget::Slider)
        return {};
    const auto [low, high] = rangeHolding(parameter, value);
    return base::format(" : hint_range({}, {})", parameter.literal(low), parameter.literal(high));
}

std::string uniforms(const glsl::Shader& shader, const Settings& settings) {
    std::string text = base::format("/** The picture's size in pixels. Give it the node's shape. */\n"
                                    "uniform vec2 u_resolution = vec2({}.0, {}.0);\n",
                                    settings.size.x, settings.size.y);
    if (shader.code.mentions("u_mouse"))
        text += "/** In pixels, from the bottom left. */\nuniform vec2 u_mouse = vec2(0.0);\n";
    for (const glsl::Parameter& parameter : shader.parameters) {
        const glsl::Value& value = parameter.valueIn(settings.values);
        const bool isSampler = parameter.type.scalar == Scalar::Sampler;
        text += isSampler ? imageNote(parameter, value) : "";
        text += parameter.help.empty() ? "" : base::format("/** {} */\n", asComment(parameter.help));
        text += base::format("uniform {} {}{}{};\n", parameter.typeName(), parameter.glslName,
                             hintFor(parameter, value), isSampler ? "" : " = " + parameter.literal(value));
    }
    return text;
}

} // namespace

std::string asGodot(const glsl::Shader& sketch, const Settings& settings) {
    glsl::Shader shader = forEngine(sketch, settings, godotsWords);
    Code& code = shader.code;
    const Externals externals = externalsOf(shader);
    reshapeStatements(code, externals);
    requirePlainSwitches(code);
    surround(code, std::string(flips));
    Expressions::rewrite(code, externals, obeyRules);
    dropUnused(code, externals, "fbmlab_shade");
    orderFunctions(code, externals);
    passGlobalsAround(code, externals);
    Expressions::rewrite(code, externals, [](const Expressions& all, const Node& node) {
        const bool isList = node.kind == Kind::Constructor && isArray(node.type) && node.place == Place::Initializer;
        return isList && all.code[node.mark - 1] == "=" ? "{" + all.arguments(node) + "}" : Text();
    });
    return withOwnPrefix(base::format(
        "// Made with fbmlab, for Godot 4. Save it as a .gdshader, and give it to a ColorRect's ShaderMaterial.\n"
        "// The controls are under Shader Parameters. For a mesh, make the type `spatial`, and write the colour, which\n"
        "// is in sRGB, as ALBEDO = pow(colour.rgb, vec3(2.2)).\n"
        "shader_type canvas_item;\n\n{}\n{}\n\n"
        "void fragment() {{\n    float fbmlab_height;\n"
        "    COLOR = fbmlab_shade(vec2(UV.x, 1.0 - UV.y), TIME, fbmlab_height);\n}}\n",
        uniforms(shader, settings), base::trim(print(code))));
}

} // namespace dialects
