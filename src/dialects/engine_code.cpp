#include "dialects/conversions.hpp"
#include "dialects/engines.hpp"
#include "dialects/printing.hpp"
#include "glsl/macros.hpp"
#include "glsl/prepare.hpp"

#include <utility>

namespace dialects {
namespace {

using Kind = Node::Kind;
using Text = std::optional<std::string>;

constexpr std::string_view axes = "xyzw";

std::string converted(const Expressions& all, const Node& node, Scalar scalar) {
    const std::string type = withScalar(node.type, scalar);
    if (type == node.type)
        return all.text(node);
    const Conversion conversion = conversionOf(all, node, type);
    return conversion.before + all.text(node) + conversion.after;
}

// Each number in an argument, column by column.
std::vector<std::string> numbersOf(const Expressions& all, const Node& argument, Scalar scalar, bool isRepeated) {
    const Shape shape = shapeOf(argument.type).value_or(Shape());
    if ((shape.count() > 1 || isRepeated) && !all.isPure(argument))
        all.refuse(argument, base::message("an engine needs this argument in a variable of its own"));
    if (shape.count() == 1)
        return {converted(all, argument, scalar)};
    std::vector<std::string> numbers;
    for (int i = 0; i < shape.count(); ++i) {
        const std::string number = all.operand(argument) +
                                   (shape.columns > 0 ? base::format("[{}]", i / shape.rows) : "") + "." +
                                   axes[i % shape.rows];
        numbers.push_back(shape.scalar == scalar ? number : base::format("{}({})", Shape{scalar}.name(), number));
    }
    return numbers;
}

Text matrixFromColumns(const Expressions& all, const Node& node, Shape shape) {
    const std::string column = elementOf(node.type);
    if (std::ranges::all_of(node.parts, [&](std::size_t part) { return all.nodes[part].type == column; }))
        return std::nullopt;
    const Shape from = shapeOf(all.part(node, 0).type).value_or(Shape());
    const bool isDiagonal = node.parts.size() == 1 && from.count() == 1;
    std::vector<std::string> numbers;
    for (const std::size_t part : node.parts)
        std::ranges::move(numbersOf(all, all.nodes[part], Scalar::Float, isDiagonal), std::back_inserter(numbers));
    std::vector<std::string> columns;
    for (int x = 0; x < shape.columns; ++x) {
        std::vector<std::string> cells;
        for (int y = 0; y < shape.rows; ++y) {
            if (isDiagonal)
                cells.push_back(x == y ? numbers[0] : "0.0");
            else if (from.columns > 0 && (x >= from.columns || y >= from.rows))
                cells.emplace_back(x == y ? "1.0" : "0.0");
            else
                cells.push_back(numbers.at(x * (from.columns > 0 ? from.rows : shape.rows) + y));
        }
        columns.push_back(base::format("{}({})", column, base::join(cells, ", ")));
    }
    return base::format("{}({})", node.type, base::join(columns, ", "));
}

// With arguments of its own scalar type, and no more numbers than it holds.
Text exactVector(const Expressions& all, const Node& node, Shape shape) {
    std::vector<std::string> arguments;
    bool isChanged = false;
    int room = shape.rows;
    for (const std::size_t part : node.parts) {
        const Node& argument = all.nodes[part];
        const Shape from = shapeOf(argument.type).value_or(shape);
        const int used = std::min(from.count(), room);
        room -= used;
        if (from.columns > 0) {
            const auto numbers = numbersOf(all, argument, shape.scalar, false);
            arguments.insert(arguments.end(), numbers.begin(), numbers.begin() + used);
        } else if (used < from.rows) {
            const std::string first = all.operand(argument) + "." + std::string(axes.substr(0, used));
            const bool needsConversion = from.scalar != shape.scalar && used < shape.rows;
            arguments.push_back(needsConversion ? base::format("{}({})", Shape{shape.scalar, used}.name(), first)
                                                : first);
        } else {
            arguments.push_back(used == shape.rows ? all.text(argument) : converted(all, argument, shape.scalar));
        }
        isChanged = isChanged || arguments.back() != all.text(argument);
    }
    return isChanged ? base::format("{}({})", node.type, base::join(arguments, ", ")) : Text();
}

// In decimal unless it is in hexadecimal, and with no suffix but u.
Text plainLiteral(const std::string& written, const std::string& type) {
    if (type == "float") {
        const auto number = glsl::parseLiteral(written);
        const bool isOdd = written.find_first_of("eEfF") != std::string::npos;
        if (!number || !isOdd)
            return std::nullopt;
        std::string text = base::format("{}", static_cast<float>(number->value));
        return text.contains('.') ? text : text.insert(std::min(text.find('e'), text.size()), ".0");
    }
    const auto bits = std::strtoull(written.c_str(), nullptr, 0);
    if (type == "int" && bits > INT32_MAX)
        return base::format("int({}u)", bits);
    const bool isOctal =
        written.size() > 1 && written[0] == '0' && std::isdigit(static_cast<unsigned char>(written[1])) != 0;
    return isOctal ? base::format("{}{}", bits, type == "uint" ? "u" : "") : Text();
}

Text spellOut(const Expressions& all, const Node& node) {
    const std::string word(all.code[node.mark]);
    const auto shape = shapeOf(node.type);
    if (node.kind == Kind::Literal && node.type != "bool")
        return plainLiteral(word, node.type);
    if (node.kind == Kind::Constructor && shape && !node.parts.empty())
        return shape->columns > 0 ? matrixFromColumns(all, node, *shape) : exactVector(all, node, *shape);
    if (node.kind == Kind::Constructor && isArray(node.type))
        return base::format("{}[{}]({})", word, node.parts.size(), all.arguments(node));
    if (node.kind == Kind::Binary && word == "^^")
        return base::format("{} != {}", all.operand(all.part(node, 0)), all.operand(all.part(node, 1)));
    // A target's y may run down the screen.
    if (node.kind == Kind::Call && word == "dFdy" && all.code[node.mark + 2] != "fbmlab_uv")
        return base::format("({} * fbmlab_up)", all.text(node));
    if (node.kind == Kind::Member && shapeOf(all.part(node, 0).type)) {
        std::string letters = word;
        for (char& letter : letters)
            letter = std::string_view("stpq").contains(letter) ? axes[std::string_view("stpq").find(letter)] : letter;
        return letters == word ? Text() : all.text(node, 0) + "." + letters;
    }
    if (node.kind == Kind::Name && word.starts_with("gl_"))
        all.refuse(node, base::message("an engine's shader has no {}", word));
    return std::nullopt;
}

// float[] a = ... becomes float a[3] = ...
void sizeArrays(const glsl::Outline& outline, const glsl::Declaration& declaration, glsl::Rewrite& rewrite) {
    const Code& code = outline.code;
    for (const glsl::Variable& variable : declaration.variables) {
        if (variable.array.empty())
            continue;
        std::string brackets(base::trim(print(code, variable.array)));
        if (const std::size_t open = variable.initializer.begin + 1; variable.array.end == variable.array.begin + 2) {
            if (code[open] != "[")
                throw glsl::SourceError{code.tokens[variable.name].at,
                                        base::message("an engine needs this array's length written out")};
            brackets = base::trim(print(code, {open, outline.closing(open) + 1}));
        }
        rewrite.erase(variable.array);
        rewrite.insertAfter(variable.name, brackets);
    }
}

void tidyDeclarations(Code& code) {
    const glsl::Outline outline(code);
    glsl::Rewrite rewrite;
    for (const glsl::Declaration& declaration : outline.declarations) {
        if (outline.has(declaration, "uniform"))
            throw glsl::SourceError{
                code.tokens[declaration.tokens.begin].at,
                base::message("this uniform has no control, so an engine would have no value for it")};
        sizeArrays(outline, declaration, rewrite);
    }
    for (const auto& [name, members] : outline.structs)
        for (const glsl::Declaration& member : members)
            sizeArrays(outline, member, rewrite);
    for (const glsl::Function& function : outline.functions) {
        for (const glsl::Declaration& parameter : function.parameters)
            sizeArrays(outline, parameter, rewrite);
        if (code[function.parameterList.begin] == "void")
            rewrite.erase(function.parameterList);
        if (code[function.name - 1] == "]")
            throw glsl::SourceError{
                code.tokens[function.name].at,
                base::message("an engine's function cannot return an array; make it an `out` parameter")};
        for (const glsl::Token& token : code.in(function.body))
            if (token.text == "struct")
                throw glsl::SourceError{token.at,
                                        base::message("an engine needs this struct defined outside any function")};
    }
    rewrite.applyTo(code);
}

} // namespace

glsl::Shader forEngine(const glsl::Shader& sketch, const Settings& settings, const Reserved& reserved) {
    glsl::Shader shader = portable(sketch, reserved);
    for (const glsl::Feed& feed : std::exchange(shader.feeds, {}))
        shader.parameters.push_back(
            {.name = feed.glslName, .glslName = feed.glslName, .type = {Scalar::Sampler}, .sampler = feed.sampler});
    std::erase_if(shader.parameters, [&](const glsl::Parameter& parameter) {
        return parameter.type.scalar == Scalar::Sampler && !shader.code.mentions(parameter.glslName) &&
               !std::ranges::contains(shader.inputs, parameter.glslName, &glsl::Input::sampler);
    });
    spellOutGradients(shader, settings.values);
    const Inputs inputs = connectInputs(shader, settings, false);
    Code& code = shader.code;
    const bool hasSlopes = code.mentions("dFdy");
    const std::string field =
        shader.hasField ? "field" : base::format("dot({}.rgb, vec3(0.2126, 0.7152, 0.0722))", shader.color);
    surround(code,
             inputs.declarations + hostGlobals(shader) + "float u_time;\n" + (hasSlopes ? "float fbmlab_up;\n" : ""),
             base::format("\n\nvec4 fbmlab_shade(vec2 fbmlab_uv, float fbmlab_time, out float fbmlab_height) {{\n"
                          "    u_time = fbmlab_time;\n    fbmlab_size = u_resolution;\n"
                          "    fbmlab_coord = vec4(fbmlab_uv * u_resolution, 0.5, 1.0);\n{}{}{}"
                          "    fbmlab_height = {};\n    return vec4({}.rgb, 1.0);\n}}",
                          hasSlopes ? "    fbmlab_up = dFdy(fbmlab_uv.y) < 0.0 ? -1.0 : 1.0;\n" : "",
                          inputs.assignments, sketchCalls(shader), field, shader.color));
    Expressions::rewrite(code, externalsOf(shader), spellOut);
    tidyDeclarations(code);
    return shader;
}

} // namespace dialects
