// The file around a sketch's HLSL: one function for a custom node.
#include "dialects/engines.hpp"
#include "dialects/hlsl_code.hpp"
#include "dialects/printing.hpp"
#include "dialects/unused.hpp"

#include <set>
#include <utility>

namespace dialects {
namespace {

constexpr Reserved hlslsWords{
    "line lineadj point triangle triangleadj sample linear centroid nointerpolation precise half half2 half3 half4 "
    "float1 float2 float3 float4 int2 int3 int4 uint2 uint3 uint4 bool2 bool3 bool4 float2x2 float3x3 float4x4 dword "
    "fixed real vector matrix string texture Texture sampler SamplerState Texture2D Texture3D TextureCube Buffer cbuffer "
    "tbuffer register packoffset static extern shared groupshared volatile export inline typedef namespace class "
    "interface template typename this new delete auto operator private protected public friend virtual using try catch "
    "throw signed unsigned short long char enum union goto sizeof explicit mutable pass technique compile snorm unorm "
    "row_major column_major NULL lerp frac rsqrt ddx ddy atan2 asint asuint asfloat mul all any "
    "PI TWO_PI HALF_PI FOUR_PI INV_PI INV_TWO_PI INV_HALF_PI INV_FOUR_PI FLT_MAX FLT_MIN FLT_EPS FLT_INF INT_MAX "
    "UINT_MAX HALF_MAX HALF_MIN LOG2_E MaterialFloat",
    // Globals become macros, which must leave the swizzles, the arguments and HLSL's own functions alone.
    "u_resolution u_time u_mouse UV Time Color Field Sample Load SampleLevel SampleGrad SampleBias GetDimensions "
    "x y z w r g b a xy xz yx yz zx zy zw xx yy zz ww rg gb ba xyz zyx yzx zxy xzy yxz xyy yxy yyx xxx rgb bgr rgba xyzw "
    "noise saturate fmod rcp mad clip lit dst log10 sincos select and or",
    false};

constexpr std::array<std::string_view, 3> textureTypes{"Texture2D", "TextureCube", "Texture3D"};

// From the sketch's name, in ASCII.
std::string functionName(const glsl::Shader& shader) {
    std::string name;
    bool startsWord = true;
    for (const unsigned char letter : base::Path(shader.files[0].name).stem().string()) {
        const bool isKept =
            letter < 0x80 && (std::isalpha(letter) != 0 || (std::isdigit(letter) != 0 && !name.empty()));
        if (isKept)
            name += static_cast<char>(startsWord ? std::toupper(letter) : letter);
        startsWord = !isKept;
    }
    return name.empty() ? "Sketch" : name;
}

std::string samplerTypes(const glsl::Shader& shader) {
    std::set<glsl::Sampler::Shape> shapes;
    for (const glsl::Parameter& parameter : shader.parameters)
        if (parameter.type.scalar == Scalar::Sampler)
            shapes.insert(parameter.sampler.shape);
    std::string text;
    for (const glsl::Sampler::Shape shape : shapes) {
        const std::string type = hlslType(glsl::Sampler{shape}.typeName());
        text += base::format("struct {} {{\n    {} fbmlab_image;\n    SamplerState fbmlab_state;\n}};\n\n", type,
                             textureTypes.at(std::to_underlying(shape)));
        const bool isDeep = shape == glsl::Sampler::Shape::Volume;
        if (shader.code.mentions("fbmlab_textureSize"))
            text += base::format(
                "int{0} fbmlab_textureSize({1} fbmlab_of, int fbmlab_level) {{\n    uint4 fbmlab_n;\n"
                "    fbmlab_of.fbmlab_image.GetDimensions(uint(fbmlab_level), fbmlab_n.x, fbmlab_n.y, {2}fbmlab_n.w);\n"
                "    return int{0}(fbmlab_n.{3});\n}}\n\n",
                isDeep ? 3 : 2, type, isDeep ? "fbmlab_n.z, " : "", isDeep ? "xyz" : "xy");
    }
    return text;
}

struct NodeFunction {
    std::string globals;
    std::string arguments;
    std::string copies;

    // A node's ports have no whole numbers.
    void add(const std::string& prefix, const glsl::Parameter& parameter, const std::string& note) {
        const std::string& name = parameter.glslName;
        const std::string type = hlslType(parameter.typeName());
        globals += base::format("static {} {};\n", type, name);
        if (parameter.type.scalar == Scalar::Sampler) {
            arguments += base::format("    {0} {1}, SamplerState {1}Sampler,{2}\n",
                                      textureTypes.at(std::to_underlying(parameter.sampler.shape)), name, note);
            copies +=
                base::format("    {0}{1}.fbmlab_image = {1};\n    {0}{1}.fbmlab_state = {1}Sampler;\n", prefix, name);
            return;
        }
        const bool isWhole = parameter.type.isWhole();
        arguments += base::format(
            "    {} {},{}\n", isWhole ? hlslType(withScalar(parameter.type.name(), Scalar::Float)) : type, name, note);
        copies +=
            base::format("    {}{} = {};\n", prefix, name, isWhole ? base::format("{}(round({}))", type, name) : name);
    }
};

std::string noteOn(const glsl::Parameter& parameter, const glsl::Value& value) {
    if (parameter.type.scalar == Scalar::Sampler)
        return " " + std::string(base::trim(imageNote(parameter, value)));
    std::string note = base::format(" // {}: {}", asComment(parameter.label), parameter.format(value, ", "));
    if (parameter.widget == glsl::Widget::Slider)
        note += base::format(" (from {} to {})", parameter.format(parameter.minimum, ", "),
                             parameter.format(parameter.maximum, ", "));
    for (std::size_t i = 0; i < parameter.choices.size(); ++i)
        note += base::format("{}{} {}{}", i == 0 ? " (" : ", ", i, asComment(parameter.choices[i]),
                             i + 1 == parameter.choices.size() ? ")" : "");
    return note;
}

std::set<std::string> globalNames(const Code& code) {
    const glsl::Outline outline(code);
    std::set<std::string> names;
    for (const glsl::Function& function : outline.functions)
        names.emplace(code[function.name]);
    for (const auto& [name, members] : outline.structs)
        names.emplace(name);
    for (const glsl::Declaration& declaration : outline.declarations)
        if (declaration.scope == glsl::Scope::Global)
            names.emplace(code[declaration.variables[0].name]);
    return names;
}

} // namespace

std::string asHlsl(const glsl::Shader& sketch, const Settings& settings) {
    glsl::Shader shader = forEngine(sketch, settings, hlslsWords);
    const std::string name = functionName(shader);
    const std::string prefix = name + "_";
    std::set<std::string> names = globalNames(shader.code);
    translateToHlsl(shader.code, externalsOf(shader));

    NodeFunction node;
    const auto add = [&](const glsl::Parameter& parameter, const std::string& note) {
        node.add(prefix, parameter, note);
        names.insert(parameter.glslName);
    };
    add({.glslName = "u_resolution", .type = {Scalar::Float, 2}},
        base::format(" // The picture's size in pixels: {}, {}", settings.size.x, settings.size.y));
    if (shader.code.mentions("u_mouse"))
        add({.glslName = "u_mouse", .type = {Scalar::Float, 2}}, " // In pixels");
    for (const glsl::Parameter& parameter : shader.parameters)
        add(parameter, noteOn(parameter, parameter.valueIn(settings.values)));

    const std::string body = samplerTypes(shader) + node.globals + "\n" + std::string(base::trim(print(shader.code)));
    std::set<std::string_view> words;
    for (const glsl::Token& token : glsl::tokenize(body, {}))
        words.insert(token.text);
    std::string defines;
    std::string undefines;
    for (const std::string_view word : words) {
        if (!names.contains(std::string(word)) && !word.starts_with("fbmlab_make") &&
            !word.starts_with("fbmlab_sampler") &&
            !base::isAmong(
                word, "fbmlab_mod fbmlab_mix fbmlab_asinh fbmlab_acosh fbmlab_atanh fbmlab_inverse fbmlab_textureSize"))
            continue;
        defines += base::format("#define {0} {1}{0}\n", word, prefix);
        undefines += base::format("#undef {}\n", word);
    }
    return withOwnPrefix(base::format(
        "// Made with fbmlab. The function for a node is {0}_float, at the end; its comments give the values.\n"
        "// Unity: save this as a .hlsl, choose it in a Custom Function node, name the node {0}, and add a port for\n"
        "// each argument, in order. Textures are Bare ones.\n"
        "// Unreal: add this to a Custom node's Include File Paths, and call the function in the node's code. Give it\n"
        "// float2(UV.x, 1 - UV.y), since y runs up here.\n"
        "// Colours go in and come out in sRGB.\n"
        "#ifndef {0}_INCLUDED\n#define {0}_INCLUDED\n\n"
        "// These keep its names apart from the engine's, and from another node's.\n{1}\n{2}\n\n{3}\n"
        "void {0}_float(\n    float2 UV,\n    float Time, // In seconds\n{4}    out float4 Color,\n    out float Field)\n{{\n"
        "{5}    Color = {6}fbmlab_shade(UV, Time, Field);\n}}\n\n#endif\n",
        name, defines, body, undefines, node.arguments, node.copies, prefix));
}

} // namespace dialects
