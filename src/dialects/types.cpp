#include "dialects/types.hpp"

#include "base/text.hpp"

namespace dialects {
namespace {

// The one that the others are converted to.
Scalar widestOf(std::span<const std::string> types) {
    for (const Scalar scalar : {Scalar::Float, Scalar::Uint, Scalar::Int})
        for (const std::string& type : types)
            if (const auto shape = shapeOf(type); shape && shape->scalar == scalar)
                return scalar;
    return Scalar::Bool;
}

std::vector<std::string> widened(std::span<const std::string> types, Scalar scalar) {
    std::vector<std::string> result;
    for (const std::string& type : types)
        result.push_back(widens(type, withScalar(type, scalar)) ? withScalar(type, scalar) : type);
    return result;
}

Typing typeTextureCall(std::string_view function, std::span<const std::string> arguments) {
    Typing typing{function != "textureSize"     ? "vec4"
                  : arguments[0] == "sampler3D" ? "ivec3"
                                                : "ivec2",
                  {arguments.begin(), arguments.end()}};
    if (function.starts_with("texel") || function == "textureSize")
        return typing;
    for (std::size_t i = 1; i < arguments.size(); ++i)
        if (i == 1 || !function.ends_with("Offset") || !arguments[i].starts_with("ivec"))
            typing.operands[i] = withScalar(arguments[i], Scalar::Float);
    return typing;
}

} // namespace

std::string Shape::name() const {
    return columns == 0      ? glsl::Type{scalar, rows}.name()
           : columns == rows ? base::format("mat{}", rows)
                             : base::format("mat{}x{}", columns, rows);
}

std::optional<Shape> shapeOf(std::string_view type) {
    if (type.starts_with("mat") && glsl::isBuiltinType(type))
        return Shape{Scalar::Float, type.back() - '0', type[3] - '0'};
    const auto named = glsl::typeNamed(type);
    return named && named->scalar != Scalar::Sampler ? Shape{named->scalar, named->size} : std::optional<Shape>();
}

bool isMatrix(std::string_view type) {
    return shapeOf(type).value_or(Shape()).columns > 0;
}

bool isVector(std::string_view type) {
    return !isMatrix(type) && shapeOf(type).value_or(Shape()).rows > 1;
}

bool isArray(std::string_view type) {
    return type.ends_with("[]");
}

std::string withScalar(std::string_view type, Scalar scalar) {
    const auto shape = shapeOf(type);
    return shape && shape->columns == 0 ? Shape{scalar, shape->rows}.name() : std::string(type);
}

std::string elementOf(std::string_view type) {
    if (isArray(type))
        return std::string(type.substr(0, type.size() - 2));
    const auto shape = shapeOf(type);
    return shape ? Shape{shape->scalar, shape->columns > 0 ? shape->rows : 1}.name() : "";
}

bool widens(std::string_view from, std::string_view to) {
    const auto have = shapeOf(from);
    const auto want = shapeOf(to);
    if (!have || !want || have->rows != want->rows || have->columns != want->columns)
        return false;
    return (have->scalar == Scalar::Int && want->scalar == Scalar::Uint) ||
           ((have->scalar == Scalar::Int || have->scalar == Scalar::Uint) && want->scalar == Scalar::Float);
}

Typing typeOperator(std::string_view sign, const std::string& left, const std::string& right) {
    if (sign == "<<" || sign == ">>")
        return {left, {left, right}};
    const std::array both{left, right};
    Typing typing{"bool", widened(both, widestOf(both))};
    if (base::isAmong(sign, "&& || ^^ == != < > <= >="))
        return typing;
    const Shape a = shapeOf(typing.operands[0]).value_or(Shape());
    const Shape b = shapeOf(typing.operands[1]).value_or(Shape());
    if (left.empty() || right.empty())
        typing.result.clear();
    else if (sign == "*" && a.rows > 1 && b.rows > 1 && a.columns + b.columns > 0)
        typing.result = (a.columns == 0 ? Shape{a.scalar, b.columns} : Shape{a.scalar, a.rows, b.columns}).name();
    else
        typing.result = typing.operands[b.count() > a.count() ? 1 : 0];
    return typing;
}

Typing typeBuiltin(std::string_view function, std::span<const std::string> arguments) {
    if (arguments.empty() || std::ranges::contains(arguments, ""))
        return {{}, {arguments.begin(), arguments.end()}};
    if (function.starts_with("tex"))
        return typeTextureCall(function, arguments);
    if (function.ends_with("BitsToFloat"))
        return {withScalar(arguments[0], Scalar::Float), {arguments.begin(), arguments.end()}};
    const bool compares =
        base::isAmong(function, "lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all not");
    const bool takesWhole = compares || base::isAmong(function, "abs sign min max clamp");
    Typing typing{{}, widened(arguments, takesWhole ? widestOf(arguments) : Scalar::Float)};
    const auto countOf = [](const std::string& type) { return shapeOf(type).value_or(Shape()).count(); };
    typing.result = std::ranges::max(typing.operands, {}, countOf);
    const Shape first = shapeOf(arguments[0]).value_or(Shape());
    if (base::isAmong(function, "length distance dot determinant"))
        typing.result = "float";
    else if (function == "any" || function == "all")
        typing.result = "bool";
    else if (compares || function == "isnan" || function == "isinf")
        typing.result = withScalar(typing.result, Scalar::Bool);
    else if (function.starts_with("floatBitsTo"))
        typing.result = withScalar(typing.result, function.ends_with("Uint") ? Scalar::Uint : Scalar::Int);
    else if (function == "transpose" && first.columns > 0)
        typing.result = Shape{Scalar::Float, first.columns, first.rows}.name();
    else if (function == "outerProduct")
        typing.result = Shape{Scalar::Float, first.rows, countOf(arguments.back())}.name();
    return typing;
}

} // namespace dialects
