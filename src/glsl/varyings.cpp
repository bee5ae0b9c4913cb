#include "glsl/varyings.hpp"

#include "base/text.hpp"
#include "glsl/macros.hpp"
#include "glsl/outline.hpp"

namespace glsl {
namespace {

void fillVarying(Shader& shader, const Declaration& declaration, const Variable& variable, bool isUsed,
                 std::string_view owner = {}) {
    const Token& token = shader.code.tokens[variable.name];
    const std::string name = base::lowercase(token.text);
    const bool isUv = name == "vuv" || name == "uv" || name == "v_uv" || name.contains("texcoord");
    const auto type = typeNamed(declaration.type);
    if ((isUv || name == "surfaceposition") && type && type->scalar == Scalar::Float && variable.array.empty()) {
        const std::string_view position =
            isUv ? "fbmlab_coord.xy / fbmlab_size" : "(fbmlab_coord.xy - 0.5 * fbmlab_size) / fbmlab_size.y";
        shader.varyings +=
            base::format("    {}{} = {}(vec4({}, 0.0, 1.0));\n", owner, token.text, declaration.type, position);
    } else if (isUsed) {
        const base::Message message = base::message("nothing supplies the varying {}; it reads as zero", token.text);
        shader.diagnostics.push_back(shader.diagnose(token.at, message, false));
    }
}

void fillMembers(Shader& shader, std::span<const Declaration> members, std::string_view owner,
                 const std::unordered_map<std::string_view, int>& mentions) {
    for (const Declaration& member : members)
        for (const Variable& variable : member.variables)
            fillVarying(shader, member, variable, mentions.at(shader.code[variable.name]) > 1,
                        std::string(owner) + ".");
}

// `in Block {...} name;` becomes a struct. With no name, its members become inputs in their own right.
void dissolveInputBlocks(Code& code) {
    const Outline outline(code);
    Rewrite rewrite;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != "in" || !code.isWord(i + 1) || code[i + 2] != "{")
            continue;
        const std::size_t close = outline.closing(i + 2);
        const bool isNamed = code.isWord(close + 1);
        if (isNamed) {
            rewrite.insertAfter(i, " struct");
        } else if (code[close + 1] == ";") {
            rewrite.erase({i, i + 3});
            rewrite.erase({close, close + 2});
        }
        for (std::size_t member = i + 3; member < close; member = outline.scanTo(member, ";") + 1) {
            for (; member < close && isQualifier(code[member]); ++member)
                rewrite.erase({member, member + 1});
            if (!isNamed && member < close)
                rewrite.insertBefore(member, "in ");
        }
    }
    rewrite.applyTo(code);
}

void noteOutput(Shader& shader, const Declaration& declaration, const Variable& variable) {
    const std::string name = std::string(shader.code[variable.name]) + (variable.array.empty() ? "" : "[0]");
    if (name == "field" && declaration.type == "float")
        shader.hasField = true;
    else if (declaration.type == "float" && variable.array.empty())
        shader.maps.push_back(name);
    else if (shader.color.empty() && declaration.type == "vec4")
        shader.color = name;
    else if (shader.color.empty() && declaration.type == "vec3")
        shader.color = "vec4(" + name + ", 1.0)";
}

void requireMain(const Shader& shader) {
    const Code& code = shader.code;
    for (std::size_t i = 0; i < code.size(); ++i)
        if (code[i] == "main" && code[i + 1] == "(")
            return;
    for (std::size_t i = 1; i < code.size(); ++i) {
        const std::string name = code[i - 1] == "void" ? base::lowercase(code[i]) : "";
        const char* right = name == "main" ? "void main()" : "void mainImage(out vec4 fragColor, in vec2 fragCoord)";
        if (name == "main" || name == "mainimage")
            throw SourceError{code.tokens[i].at, base::message("the sketch starts at `{}`, spelt just so", right)};
    }
    if (code.mentions("mainCubemap"))
        throw SourceError{
            {},
            base::message("mainCubemap() draws a cube map, in a pass that starts with the line `//! pass \"Cube A\"`")};
    throw SourceError{{},
                      shader.isInPasses ? base::message("this pass has no main() or mainImage()")
                                        : base::message("the sketch has no main() or mainImage()")};
}

} // namespace

void connectVaryings(Shader& shader) {
    Code& code = shader.code;
    requireMain(shader);
    dissolveInputBlocks(code);
    const Outline outline(code);
    const auto mentions = countWords(code);
    Rewrite rewrite;
    for (const Declaration& declaration : outline.declarations) {
        const bool isInput = outline.has(declaration, "varying") || outline.has(declaration, "in");
        if (declaration.scope != Scope::Global || (!isInput && !outline.has(declaration, "out")))
            continue;
        rewrite.erase(declaration.qualifiers);
        code.tokens[declaration.qualifiers.end].gap = code.tokens[declaration.tokens.begin].gap;
        for (const Variable& variable : declaration.variables) {
            if (isInput && declaration.definesStruct)
                fillMembers(shader, outline.structs.at(declaration.type), code[variable.name], mentions);
            else if (isInput)
                fillVarying(shader, declaration, variable, mentions.at(code[variable.name]) > 1);
            else
                noteOutput(shader, declaration, variable);
        }
    }
    bool writesBuiltin = false;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const bool isFragData = code[i] == "gl_FragData" && code[i + 2] == "0" && code[i + 3] == "]";
        if (code[i] == "main" && code[i - 1] != ".") {
            rewrite.replace(i, "fbmlab_main");
        } else if (code[i] == "gl_FragCoord") {
            rewrite.replace(i, "fbmlab_coord");
        } else if (code[i] == "gl_FragColor" || isFragData) {
            rewrite.replace(i, "fbmlab_color");
            rewrite.erase({i, i + (isFragData ? 4 : 1)});
            writesBuiltin = true;
        }
    }
    if (writesBuiltin || shader.color.empty())
        shader.color = !writesBuiltin && shader.hasField ? "vec4(vec3(field), 1.0)" : "fbmlab_color";
    rewrite.applyTo(code);
}

} // namespace glsl
