#include "dialects/hlsl_code.hpp"

#include "base/resources.hpp"
#include "dialects/printing.hpp"
#include "dialects/unused.hpp"

#include <set>

namespace dialects {
namespace {

using Kind = Node::Kind;
using Text = std::optional<std::string>;
using Table = std::map<std::string_view, std::string_view>;

// The functions of shaders/host/hlsl.glsl, and one that picks between two vectors axis by axis.
std::string missingFunctions() {
    const std::string_view file = base::resource("shaders/host/hlsl.glsl");
    const std::string_view generic = file.substr(file.find("\nT "), file.find("\nmat2 ") - file.find("\nT "));
    std::string text(file.substr(file.find("\nmat2 ")));
    std::vector<std::string> picks;
    for (const int size : {1, 2, 3, 4}) {
        const std::string type = Shape{Scalar::Float, size}.name();
        picks.push_back(base::format("fbmlab_second.{0} ? fbmlab_b.{0} : fbmlab_a.{0}", "xyzw"[size - 1]));
        text += base::replaceAll(generic, "T ", type + " ");
        if (size > 1)
            text += base::format(
                "\n{0} fbmlab_mix({0} fbmlab_a, {0} fbmlab_b, b{0} fbmlab_second) {{\n    return {0}({1});\n}}\n", type,
                base::join(picks, ", "));
    }
    return text;
}

// Still in GLSL, so that the unused overloads can be told.
Text callMissing(const Expressions& all, const Node& node) {
    const std::string_view word = all.code[node.mark];
    if (node.kind != Kind::Call || node.callee != nullptr || node.parts.empty())
        return std::nullopt;
    const Node& last = all.nodes[node.parts.back()];
    if (base::isAmong(word, "outerProduct textureProj textureProjLod") || word.ends_with("Offset") ||
        word == "textureProjGrad" || (word == "inverse" && node.type == "mat4"))
        all.refuse(node, base::message("HLSL has no {}", word));
    if (word == "mix" && last.type == "bool")
        return base::format("({} ? {} : {})", all.operand(last), all.text(node, 1), all.text(node, 0));
    if (word == "mod" && last.type != node.type)
        return base::format("fbmlab_mod({}, {}({}))", all.text(node, 0), node.type, all.text(last));
    if (base::isAmong(word, "mod asinh acosh atanh inverse") || (word == "mix" && last.type.starts_with("bvec")))
        return base::format("fbmlab_{}({})", word, all.arguments(node));
    return std::nullopt;
}

std::string readTexture(const Expressions& all, const Node& node, std::string_view function) {
    const std::string sampler = all.text(node, 0);
    if (function == "textureSize")
        return base::format("fbmlab_textureSize({})", all.arguments(node));
    if (function == "texelFetch")
        return base::format("{}.fbmlab_image.Load(int{}({}, {}))", sampler, all.part(node, 1).type == "ivec2" ? 3 : 4,
                            all.text(node, 1), all.text(node, 2));
    std::string rest;
    for (std::size_t i = 1; i < node.parts.size(); ++i)
        rest += ", " + all.text(node, i);
    const char* method = function == "textureLod"    ? "SampleLevel"
                         : function == "textureGrad" ? "SampleGrad"
                         : node.parts.size() > 2     ? "SampleBias"
                                                     : "Sample";
    return base::format("{0}.fbmlab_image.{1}({0}.fbmlab_state{2})", sampler, method, rest);
}

Text translateBuiltin(const Expressions& all, const Node& node, std::string_view word) {
    static const Table renamed{{"mix", "lerp"},
                               {"fract", "frac"},
                               {"inversesqrt", "rsqrt"},
                               {"dFdx", "ddx"},
                               {"dFdy", "ddy"},
                               {"roundEven", "round"},
                               {"floatBitsToInt", "asint"},
                               {"floatBitsToUint", "asuint"},
                               {"intBitsToFloat", "asfloat"},
                               {"uintBitsToFloat", "asfloat"}};
    static const Table signs{{"lessThan", "<"},          {"lessThanEqual", "<="}, {"greaterThan", ">"},
                             {"greaterThanEqual", ">="}, {"equal", "=="},         {"notEqual", "!="},
                             {"matrixCompMult", "*"}};
    if (renamed.contains(word) || (word == "atan" && node.parts.size() == 2))
        return base::format("{}({})", word == "atan" ? "atan2" : renamed.at(word), all.arguments(node));
    if (signs.contains(word))
        return base::format("({} {} {})", all.operand(all.part(node, 0)), signs.at(word),
                            all.operand(all.part(node, 1)));
    if (word == "not")
        return base::format("(!{})", all.operand(all.part(node, 0)));
    // HLSL's sign is a whole number.
    if (word == "sign")
        return base::format("{}({})", node.type, all.text(node));
    return word.starts_with("tex") ? readTexture(all, node, word) : Text();
}

Text translateConstructor(const Expressions& all, const Node& node, std::set<std::string>& made) {
    if (shapeOf(node.type)) {
        const Node& first = all.part(node, 0);
        if (!isVector(node.type) || node.parts.size() > 1 || isVector(first.type))
            return std::nullopt;
        const bool isShort = first.kind == Kind::Literal || first.kind == Kind::Name;
        const std::vector copies(shapeOf(node.type)->rows, all.text(first));
        return isShort ? base::format("{}({})", node.type, base::join(copies, ", "))
                       : base::format("(({}){})", node.type, all.operand(first));
    }
    if (node.place == Node::Place::Initializer)
        return "{" + all.arguments(node) + "}";
    if (!isArray(node.type))
        return base::format("fbmlab_make{}({})", *made.insert(node.type).first, all.arguments(node));
    if (all.code[node.mark - 1] != "=")
        all.refuse(node, base::message("an engine needs this argument in a variable of its own"));
    return "{" + all.arguments(node) + "}";
}

Text translateOperator(const Expressions& all, const Node& node, std::string_view sign) {
    const Node& left = all.part(node, 0);
    const Node& right = all.part(node, 1);
    const auto isNumber = [](const Node& side) { return shapeOf(side.type).value_or(Shape()).count() == 1; };
    if ((sign == "*" || sign == "*=") && (isMatrix(left.type) || isMatrix(right.type)) && !isNumber(left) &&
        !isNumber(right)) {
        if (sign == "*=" && !all.isPure(left))
            all.refuse(left, base::message("an engine needs this argument in a variable of its own"));
        return base::format("{}mul({}, {})", sign == "*" ? "" : all.text(left) + " = ", all.text(right),
                            all.text(left));
    }
    if (sign == "=" && right.kind == Kind::Constructor && isArray(right.type)) {
        if (node.place != Node::Place::Statement)
            all.refuse(right, base::message("an engine needs this argument in a variable of its own"));
        return base::format("do {{ {} fbmlab_list[{}] = {}; {} = fbmlab_list; }} while (false)", elementOf(right.type),
                            right.parts.size(), all.text(right), all.text(left));
    }
    if (sign != "==" && sign != "!=")
        return std::nullopt;
    if (!shapeOf(left.type))
        all.refuse(node, base::message("HLSL cannot compare structs or arrays; compare their parts"));
    return isNumber(left) ? Text() : base::format("{}({})", sign == "==" ? "all" : "any", all.text(node));
}

std::string makerOf(const Code& code, const std::string& name, std::span<const glsl::Declaration> members) {
    std::vector<std::string> parameters;
    std::string body;
    for (const glsl::Declaration& member : members) {
        for (const glsl::Variable& variable : member.variables) {
            parameters.push_back(
                base::format("{} {}{}", member.type, code[variable.name], print(code, variable.array)));
            body += base::format("    fbmlab_made.{0} = {0};\n", code[variable.name]);
        }
    }
    return base::format("\n\n{0} fbmlab_make{0}({1}) {{\n    {0} fbmlab_made;\n{2}    return fbmlab_made;\n}}", name,
                        base::join(parameters, ", "), body);
}

void translateDeclarations(Code& code, const std::set<std::string>& made) {
    const glsl::Outline outline(code);
    glsl::Rewrite rewrite;
    for (const glsl::Declaration& declaration : outline.declarations)
        if (declaration.scope == glsl::Scope::Global)
            rewrite.insertBefore(declaration.tokens.begin, "static");
    for (std::size_t i = 0; i < code.size(); ++i)
        if (const std::string name(code[i + 1]); code[i] == "struct" && made.contains(name))
            rewrite.insertAfter(outline.closing(i + 2) + 1, makerOf(code, name, outline.structs.at(name)));
    rewrite.applyTo(code);
    for (glsl::Token& token : code.tokens)
        if (token.kind == glsl::Kind::Word && glsl::isBuiltinType(token.text))
            token.text = code.keep(hlslType(token.text));
}

} // namespace

std::string hlslType(std::string_view type) {
    const auto shape = shapeOf(type);
    if (!shape)
        return (type.starts_with("sampler") ? "fbmlab_" : "") + std::string(type);
    const std::string scalar = Shape{shape->scalar}.name();
    return shape->columns > 0 ? base::format("float{}x{}", shape->columns, shape->rows)
           : shape->rows > 1  ? scalar + std::to_string(shape->rows)
                              : scalar;
}

void translateToHlsl(Code& code, const Externals& externals) {
    Expressions::rewrite(code, externals, callMissing);
    surround(code, missingFunctions());
    dropUnused(code, externals, "fbmlab_shade");
    std::set<std::string> made;
    Expressions::rewrite(code, externals, [&](const Expressions& all, const Node& node) -> Text {
        const std::string_view word = code[node.mark];
        switch (node.kind) {
        case Kind::Call: return node.callee == nullptr ? translateBuiltin(all, node, word) : Text();
        case Kind::Constructor: return translateConstructor(all, node, made);
        case Kind::Binary:
        case Kind::Assign: return translateOperator(all, node, word);
        case Kind::Length:
            if (all.part(node, 0).extent.empty())
                all.refuse(node, base::message("an engine needs this array's length written out"));
            return base::format("({})",
                                print(code, {all.part(node, 0).extent.begin + 1, all.part(node, 0).extent.end - 1}));
        default: return std::nullopt;
        }
    });
    translateDeclarations(code, made);
}

} // namespace dialects
