#include "glsl/vocabulary.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace glsl {
namespace {

using Words = std::unordered_set<std::string_view>;

Words wordsOf(std::string_view list) {
    const auto words = base::split(list, ' ');
    return {words.begin(), words.end()};
}

// Each overload is its result, then its parameters. F, I, U and B stand for float, int, uint and bool at every size,
// V, J and C for their vectors only, and M for the square matrices.
const std::unordered_map<std::string_view, std::string_view>& overloadTable() {
    static const auto table = [] {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 24> rows{{
            {"radians degrees sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt "
             "inversesqrt floor ceil fract trunc round roundEven normalize dFdx dFdy fwidth",
             "F F"},
            {"abs sign", "F F|I I"},
            {"atan", "F F|F F F"},
            {"pow reflect", "F F F"},
            {"mod", "F F F|V V float"},
            {"min max", "F F F|V V float|I I I|J J int|U U U"},
            {"clamp", "F F F F|V V float float|I I I I|J J int int|U U U U"},
            {"mix", "F F F F|V V V float|F F F B"},
            {"step", "F F F|V float V"},
            {"smoothstep", "F F F F|V float float V"},
            {"length", "float F"},
            {"distance dot", "float F F"},
            {"cross", "vec3 vec3 vec3"},
            {"faceforward", "F F F F"},
            {"refract", "F F F float"},
            {"matrixCompMult", "M M M"},
            {"transpose inverse", "M M"},
            {"determinant", "float M"},
            {"lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual", "C V V|C J J"},
            {"any all", "bool C"},
            {"not", "C C"},
            {"isnan isinf", "B F"},
            {"texture", "vec4 sampler2D vec2|vec4 sampler2D vec2 float"},
            {"noise1 noise2 noise3 noise4 modf outerProduct textureLod textureGrad textureProj textureProjLod "
             "textureSize textureOffset texelFetch floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat "
             "fma frexp ldexp bitCount findLSB findMSB bitfieldExtract bitfieldInsert bitfieldReverse",
             ""},
        }};
        std::unordered_map<std::string_view, std::string_view> byName;
        for (const auto& [names, overloads] : rows)
            for (const std::string_view name : base::split(names, ' '))
                byName[name] = overloads;
        return byName;
    }();
    return table;
}

std::string typeAtSize(std::string_view pattern, int size) {
    if (pattern.size() > 1)
        return std::string(pattern);
    if (pattern == "M")
        return "mat" + std::to_string(size);
    if (pattern == "U")
        return Type{Scalar::Uint, size}.name();
    const bool floats = pattern == "F" || pattern == "V";
    return Type{floats ? Scalar::Float : pattern == "I" || pattern == "J" ? Scalar::Int : Scalar::Bool, size}.name();
}

} // namespace

std::string Type::name() const {
    constexpr std::array<std::string_view, 5> scalars{"float", "int", "uint", "bool", "sampler2D"};
    constexpr std::array<std::string_view, 5> vectors{"vec", "ivec", "uvec", "bvec", ""};
    const auto index = static_cast<std::size_t>(scalar);
    return size == 1 ? std::string(scalars[index]) : std::string(vectors[index]) + std::to_string(size);
}

std::optional<Type> typeNamed(std::string_view word) {
    static const auto types = [] {
        std::vector<std::pair<std::string, Type>> all{{"sampler2D", {Scalar::Sampler}}};
        for (const Scalar scalar : {Scalar::Float, Scalar::Int, Scalar::Uint, Scalar::Bool})
            for (int size = 1; size <= 4; ++size)
                all.emplace_back(Type{scalar, size}.name(), Type{scalar, size});
        return all;
    }();
    for (const auto& [name, type] : types)
        if (name == word)
            return type;
    return std::nullopt;
}

bool isSwizzle(std::string_view letters, int size) {
    const auto isFrom = [&](std::string_view set) {
        return letters.find_first_not_of(set.substr(0, size)) == std::string_view::npos;
    };
    return size > 1 && !letters.empty() && letters.size() <= 4 && (isFrom("xyzw") || isFrom("rgba") || isFrom("stpq"));
}

bool isBuiltinType(std::string_view word) {
    static const Words types =
        wordsOf("void float int uint bool vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4 mat2 "
                "mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 sampler2D sampler3D "
                "samplerCube sampler1D sampler2DRect sampler2DShadow sampler2DArray isampler2D usampler2D isampler3D "
                "usampler3D double dvec2 dvec3 dvec4 dmat2 dmat3 dmat4");
    return types.contains(word);
}

bool isQualifier(std::string_view word) {
    static const Words qualifiers =
        wordsOf("const uniform varying attribute in out inout invariant flat smooth noperspective centroid");
    return qualifiers.contains(word);
}

bool isControlKeyword(std::string_view word) {
    static const Words keywords = wordsOf("if else for while do switch case default break continue return discard "
                                          "struct true false precision lowp mediump highp layout");
    return keywords.contains(word);
}

bool isKeyword(std::string_view word) {
    return isBuiltinType(word) || isQualifier(word) || isControlKeyword(word);
}

bool isBuiltinFunction(std::string_view word) {
    return overloadTable().contains(word);
}

std::vector<std::string_view> builtinFunctions() {
    const auto names = std::views::keys(overloadTable());
    return {names.begin(), names.end()};
}

bool isNewerKeyword(std::string_view word) {
    static const Words keywords = wordsOf(
        "smooth flat noperspective centroid layout filter sample patch buffer shared active common partition resource "
        "precise coherent restrict readonly writeonly subroutine superp row_major case uint uvec2 uvec3 uvec4 mat2x2 "
        "mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 dmat2 dmat3 dmat4 image1D image2D image3D imageCube "
        "imageBuffer samplerBuffer packed");
    return keywords.contains(word);
}

std::vector<Signature> builtinSignatures(std::string_view function) {
    std::vector<Signature> signatures;
    const auto found = overloadTable().find(function);
    if (found == overloadTable().end() || found->second.empty())
        return signatures;
    for (const std::string_view overload : base::split(found->second, '|')) {
        const auto patterns = base::split(overload, ' ');
        const bool vectorsOnly = overload.find_first_of("VJCM") != std::string_view::npos;
        const bool generic = std::ranges::any_of(patterns, [](std::string_view type) { return type.size() == 1; });
        for (int size = vectorsOnly ? 2 : 1; size <= (generic ? 4 : 1); ++size) {
            Signature& signature = signatures.emplace_back(typeAtSize(patterns[0], size));
            for (const std::string_view pattern : std::span(patterns).subspan(1))
                signature.parameters.push_back(typeAtSize(pattern, size));
        }
    }
    return signatures;
}

} // namespace glsl
