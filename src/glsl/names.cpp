#include "glsl/names.hpp"

#include "base/resources.hpp"
#include "base/text.hpp"
#include "glsl/bindings.hpp"
#include "glsl/vocabulary.hpp"

#include <algorithm>
#include <set>

namespace glsl {
namespace {

using Names = std::set<std::string_view>;

std::string own(std::string_view name) {
    return std::string(ownPrefix).append(name);
}

// Found before the outline is read, since the outline would take these words for qualifiers or types.
void renameKeywords(Code& code) {
    Names structs;
    Names declared;
    for (std::size_t i = 1; i < code.size(); ++i) {
        if (code[i - 1] == "struct")
            structs.insert(code[i]);
        if (!code.isWord(i) || !isNewerKeyword(code[i]))
            continue;
        const bool endsName =
            code[i + 1] == "=" || code[i + 1] == ";" || (code[i + 1] == "," && !isBuiltinType(code[i]));
        const bool followsType = isBuiltinType(code[i - 1]) || structs.contains(code[i - 1]) || code[i - 1] == "struct";
        if (followsType || (code[i - 1] == "," && endsName))
            declared.insert(code[i]);
    }
    Rewrite rewrite;
    for (std::size_t i = 0; i < code.size() && !declared.empty(); ++i)
        if (declared.contains(code[i]))
            rewrite.replace(i, own(code[i]));
    rewrite.applyTo(code);
}

// In WebGL a sketch's overload joins the built-in ones; on Mesa's desktop GLSL it hides them. So the renamed
// function gets an overload that forwards to each built-in that the sketch did not replace.
std::string forwardersFor(std::string_view name, const std::set<std::vector<std::string>>& replaced) {
    std::string text;
    for (const Signature& signature : builtinSignatures(name)) {
        if (replaced.contains(signature.parameters))
            continue;
        std::vector<std::string> parameters;
        std::vector<std::string> arguments;
        for (const std::string& type : signature.parameters) {
            arguments.emplace_back(1, static_cast<char>('a' + arguments.size()));
            parameters.push_back(type + " " + arguments.back());
        }
        text += base::format("{} {}({}) {{ return {}({}); }}\n", signature.result, own(name),
                             base::join(parameters, ", "), name, base::join(arguments, ", "));
    }
    return text;
}

void renameOverloads(const Outline& outline, Rewrite& rewrite) {
    const Code& code = outline.code;
    struct Overloads {
        std::size_t first;
        std::set<std::vector<std::string>> parameterTypes;
    };
    std::map<std::string_view, Overloads> overloaded;
    for (const Function& function : outline.functions) {
        if (!isBuiltinFunction(code[function.name]))
            continue;
        std::vector<std::string> types;
        for (const Declaration& parameter : function.parameters)
            types.emplace_back(parameter.type);
        auto& entry = overloaded.try_emplace(code[function.name], function.tokens.begin).first->second;
        if (!function.body.empty())
            entry.parameterTypes.insert(types);
    }
    for (const auto& [name, overloads] : overloaded)
        rewrite.insertBefore(overloads.first, forwardersFor(name, overloads.parameterTypes));
    for (std::size_t i = 0; i < code.size() && !overloaded.empty(); ++i) {
        const auto found = overloaded.find(code[i]);
        if (found != overloaded.end() && i > found->second.first && code[i + 1] == "(" && code[i - 1] != ".")
            rewrite.replace(i, own(code[i]));
    }
}

// Mesa reads any ".length" as the array method, and a variable called "texture" would hide the function that
// texture2D becomes. A global would hide its namesake from code that is moved or added after it.
void renameVariables(const Outline& outline, Rewrite& rewrite) {
    const Code& code = outline.code;
    Names clashing{"length", "texture", "textureLod", "textureGrad", "textureProj"};
    for (const Declaration& declaration : outline.declarations)
        for (const Variable& variable : declaration.variables)
            if (declaration.scope == Scope::Global && isBuiltinFunction(code[variable.name]))
                clashing.insert(code[variable.name]);
    for (std::size_t i = 0; i < code.size(); ++i)
        if (code.isWord(i) && code[i + 1] != "(" && clashing.contains(code[i]))
            rewrite.replace(i, own(code[i]));
}

} // namespace

std::string_view usersName(std::string_view name) {
    for (const auto& [ours, theirs] : standIns)
        if (name == ours)
            return theirs;
    return name.substr(name.starts_with(ownPrefix) ? ownPrefix.size() : 0);
}

void dropPrecision(Code& code) {
    const auto isPrecision = [](std::string_view word) {
        return word == "lowp" || word == "mediump" || word == "highp";
    };
    Rewrite rewrite;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == "precision" && isPrecision(code[i + 1]) && code[i + 3] == ";")
            rewrite.erase({i, i + 4});
        else if (isPrecision(code[i]))
            rewrite.erase({i, i + 1});
    }
    rewrite.applyTo(code);
}

void renameClashes(Code& code) {
    renameKeywords(code);
    Rewrite rewrite;
    const Outline outline(code);
    renameOverloads(outline, rewrite);
    renameVariables(outline, rewrite);
    rewrite.applyTo(code);
}

void separateScopes(Code& code) {
    const Outline outline(code);
    const Bindings bindings(outline);
    std::set<std::pair<std::string_view, std::size_t>> inHeads; // each name, and the brace that ends its body
    Rewrite rewrite;
    for (const Symbol& symbol : bindings.declaredIn({0, code.size()})) {
        const std::string_view name = code[symbol.variable->name];
        if (symbol.declaration->scope == Scope::Parameter || code[symbol.declaration->tokens.begin - 1] == "(") {
            inHeads.emplace(name, symbol.scopeEnd - 1);
        } else if (code[symbol.scopeEnd] == "}" && inHeads.contains({name, symbol.scopeEnd})) {
            rewrite.insertAfter(outline.closing(symbol.scopeEnd), "{");
            rewrite.insertBefore(symbol.scopeEnd, "}");
        }
    }
    rewrite.applyTo(code);
}

std::string supplyBuiltins(Code& code) {
    static const std::map<std::string_view, std::string_view> renamed{
        {"texture2D", "texture"},
        {"texture2DLod", "textureLod"},
        {"texture2DLodEXT", "textureLod"},
        {"texture2DProj", "textureProj"},
        {"texture2DProjLodEXT", "textureProjLod"},
        {"texture2DGradEXT", "textureGrad"},
        {"textureCube", "texture"},
        {"textureCubeLodEXT", "textureLod"},
        {"gl_FragDepthEXT", "gl_FragDepth"},
        {"packHalf2x16", "fbmlab_packHalf2x16"},
        {"unpackHalf2x16", "fbmlab_unpackHalf2x16"},
        {"packUnorm2x16", "fbmlab_packUnorm2x16"},
        {"unpackUnorm2x16", "fbmlab_unpackUnorm2x16"},
        {"packSnorm2x16", "fbmlab_packSnorm2x16"},
        {"unpackSnorm2x16", "fbmlab_unpackSnorm2x16"},
    };
    Names declared;
    for (std::size_t i = 1; i < code.size(); ++i)
        if (code.isWord(i) && renamed.contains(code[i]) && isBuiltinType(code[i - 1]))
            declared.insert(code[i]);
    bool packs = false;
    Rewrite rewrite;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const auto found = code.isWord(i) ? renamed.find(code[i]) : renamed.end();
        if (found == renamed.end())
            continue;
        rewrite.replace(i, declared.contains(code[i]) ? own(code[i]) : std::string(found->second));
        packs = packs || found->first.contains("pack");
    }
    rewrite.applyTo(code);
    std::string definitions;
    if (packs)
        definitions += base::resource("shaders/host/packing.glsl");
    if (code.mentions("fbmlab_encodeSrgb"))
        definitions += base::resource("shaders/host/encode.glsl");
    if (code.mentions("fbmlab_cubeRay"))
        definitions += base::resource("shaders/host/cube.glsl");
    return definitions;
}

} // namespace glsl
