#include "glsl/names.hpp"

#include "explain/findings.hpp"
#include "glsl/uniforms.hpp"
#include "reference/builtins.hpp"

#include <algorithm>
#include <set>

namespace explain {
namespace {

using Names = std::set<std::string>;
using reference::Definition;

// The name that was probably meant, if one is near enough to be a slip.
std::optional<Finding> misspelling(Draft& draft, std::size_t token, const Names& candidates) {
    const std::string name(glsl::usersName(draft.code[token]));
    const std::size_t allowed = name.size() < 3 ? 0 : name.size() < 6 ? 1 : name.size() < 10 ? 2 : 3;
    std::multimap<std::size_t, std::string> near;
    for (const std::string& candidate : candidates) {
        const std::size_t distance =
            base::editDistance(base::lowercase(name.substr(0, 100)), base::lowercase(candidate));
        if (candidate != name && (distance <= allowed || candidate == "u_" + name))
            near.emplace(distance, candidate);
    }
    if (near.empty())
        return std::nullopt;
    const auto& [distance, meant] = *near.begin();
    const bool isAlone = near.count(distance) == 1;
    std::vector<std::string> alike;
    for (auto other = near.begin(); other != near.upper_bound(distance) && alike.size() < 3; ++other)
        alike.push_back(other->second);
    return Finding{token, base::message("there is no `{}`; did you mean `{}`?", name, base::join(alike, "` | `")),
                   isAlone ? draft.replacing({token, token + 1}, meant) : std::nullopt};
}

void addLibrary(Names& names, Definition::Kind kind) {
    for (const Definition& definition : reference::library())
        if (definition.kind == kind)
            names.insert(definition.name);
}

std::optional<Finding> missingInclude(Draft& draft, std::size_t token) {
    const Definition* found = reference::findInLibrary(draft.code[token]);
    if (found == nullptr)
        return std::nullopt;
    const std::string line = base::format("#include <{}>", found->file);
    if (std::ranges::contains(draft.shader.files, found->file, &glsl::SourceFile::name))
        return found->kind == Definition::Kind::Function && draft.code[token + 1] != "("
                   ? std::optional<Finding>()
                   : Finding{token, base::message(
                                        "`{}` is in the library, which is included further down; move `{}` to the top",
                                        found->name, line)};
    return Finding{token, base::message("`{}` is in the library; add `{}` at the top", found->name, line),
                   draft.adding(reference::placeForInclude(draft.shader.files[0].text), line)};
}

std::optional<Finding> outOfReach(Draft& draft, std::size_t token, bool inOtherFunctions) {
    const std::string_view name = glsl::usersName(draft.code[token]);
    const glsl::Function* here = draft.functionAround(token);
    for (const glsl::Symbol& symbol : draft.bindings.declaredIn({0, draft.code.size()})) {
        const std::size_t declared = symbol.variable->name;
        if (draft.code[declared] != draft.code[token] || draft.placeOf(declared).file != draft.placeOf(token).file)
            continue;
        const glsl::Function* there = draft.functionAround(declared);
        if (there != nullptr && there != here) {
            if (inOtherFunctions)
                return Finding{
                    token, base::message("`{}` belongs to `{}`, on line {}; pass it to this function as a parameter",
                                         name, draft.written(there->name), draft.lineOf(declared))};
        } else if (symbol.variable->end > token) {
            return Finding{token, base::message("`{}` is used before its declaration on line {}; declare it first",
                                                name, draft.lineOf(declared))};
        } else {
            return Finding{
                token,
                base::message("`{}`, from line {}, lasts only to the end of its block; declare it before the block",
                              name, draft.lineOf(declared))};
        }
    }
    return std::nullopt;
}

std::optional<Finding> undeclaredInput(Draft& draft, std::size_t token) {
    const std::string_view name = draft.code[token];
    const std::string_view type = glsl::typeOfInput(name);
    const bool isPi = name == "PI" || name == "pi" || name == "M_PI";
    const std::string line = !type.empty()
                                 ? base::format("uniform {} {};", type, name)
                                 : base::format("const float {} = {};", name, isPi ? "3.14159265" : "6.28318531");
    if (type.empty() && !isPi && name != "TAU" && name != "TWO_PI")
        return std::nullopt;
    return Finding{token,
                   type.empty()
                       ? base::message("GLSL has no `{}`; add `{}` at the top", name, line)
                       : base::message("fbmlab supplies `{}` once it is declared; add `{}` at the top", name, line),
                   draft.adding(reference::placeForUniform(draft.shader.files[0].text), line)};
}

Names variablesAt(const Draft& draft, std::size_t token) {
    Names names{"gl_FragCoord", "gl_FragColor", "true", "false"};
    for (const glsl::Symbol& symbol : draft.bindings.declaredIn({0, token}))
        if (symbol.scopeEnd > token && symbol.variable->end <= token)
            names.emplace(glsl::usersName(draft.code[symbol.variable->name]));
    for (const glsl::Parameter& parameter : draft.shader.parameters)
        if (!parameter.isOfOtherPass)
            names.insert(parameter.name);
    // An input that is never spelt right is not among the shader's, and nor is a macro.
    for (const Definition& definition : reference::definitionsIn(draft.shader.files[0].text))
        if (definition.kind != Definition::Kind::Function)
            names.insert(definition.name);
    std::ranges::copy(glsl::usualInputs(), std::inserter(names, names.end()));
    return names;
}

// The names that other people's shaders give to the pixel and its colour.
std::optional<Finding> borrowedName(Draft& draft, std::size_t token, bool isAssigned) {
    const std::string name = base::lowercase(draft.code[token]);
    const glsl::Function* mainImage = mainImageOf(draft);
    const bool isInMainImage =
        mainImage != nullptr && mainImage->parameters.size() == 2 && mainImage->body.contains(token);
    const auto parameter = [&](int index) {
        return std::string(draft.written(mainImage->parameters[index].variables[0].name));
    };
    if (name == "fragcolor" || name == "outcolor" || name == "fragcolour") {
        const bool isDeclared = !draft.shader.color.starts_with("fbmlab_");
        const std::string right = isInMainImage ? parameter(0) : isDeclared ? draft.shader.color : "gl_FragColor";
        if (isInMainImage || mainImage == nullptr)
            return Finding{token,
                           base::message("there is no `{}` here; the colour goes to `{}`", draft.code[token], right),
                           draft.replacing({token, token + 1}, right)};
    }
    if (name == "fragcoord") {
        const std::string right = isInMainImage                  ? parameter(1)
                                  : draft.code[token + 1] == "." ? "gl_FragCoord"
                                                                 : "gl_FragCoord.xy";
        return Finding{token,
                       base::message("there is no `{}` here; the pixel's position is `{}`", draft.code[token], right),
                       draft.replacing({token, token + 1}, right)};
    }
    if ((name == "uv" || name == "st") && !isAssigned && !outOfReach(draft, token, true))
        return Finding{
            token,
            base::message(
                "`{}` is not declared; it usually stands for the position, as in `vec2 {} = gl_FragCoord.xy / {}.xy;`",
                draft.code[token], draft.code[token], mainImage != nullptr ? "iResolution" : "u_resolution")};
    return std::nullopt;
}

// As a lesson's listing has them.
std::optional<Finding> unfilledBlank(const Draft& draft, std::size_t token) {
    if (glsl::usersName(draft.code[token]).find_first_not_of('_') != std::string_view::npos)
        return std::nullopt;
    return Finding{token, base::message("`{}` is a blank; write your own answer in its place", draft.written(token))};
}

// For a call whose arguments do not fit.
base::Message withHint(base::Message message, std::span<const std::string> given, std::string_view form) {
    const auto vector = std::ranges::find_if(given, [](const std::string& type) { return type.starts_with("vec"); });
    if (form.starts_with("Noise ") && !std::ranges::contains(given, "Noise"))
        return base::message(
            "{}; make those as in `{}`", message,
            form.contains("Octaves ")
                ? "makeNoise(VALUE_NOISE, 0, false, false, false, u_resolution), Octaves(6, 4.0, 2.0, 0.5)"
                : "makeNoise(VALUE_NOISE, 0, false, false, false, u_resolution)");
    if (!form.starts_with("T "))
        return message;
    if (given.size() == 3 && vector == given.end() - 1 && given[0] == "float" && given[1] == "float")
        return base::message("{}; the last is a vector, so take one of its numbers, such as `.x`", message);
    message = base::message("{}, where every T is the same: float, vec2, vec3 or vec4", message);
    const bool isComplete = std::ssize(given) == std::ranges::count(form, ',') + 1;
    return isComplete && vector != given.end() &&
                   (std::ranges::contains(given, "float") || std::ranges::contains(given, "int"))
               ? base::message("{}; {}", message, base::message("a number becomes a vector with `{}(...)`", *vector))
               : message;
}

Finding wrongArguments(Draft& draft, std::size_t name, const std::vector<std::string>& forms) {
    const std::size_t close = draft.outline.closing(name + 1);
    std::vector<std::string> given;
    for (const Range argument : close > name + 2 ? draft.outline.splitAt({name + 2, close}, ",") : std::vector<Range>())
        given.push_back(draft.typeOf(argument));
    std::ranges::replace(given, "", "?");
    const base::Message message = base::message("`{}` cannot take `({})`; it takes `({})`", draft.written(name),
                                                base::join(given, ", "), base::join(forms, ")` | `("));
    return {name, withHint(message, given, forms[0])};
}

} // namespace

Finding uncalledFunction(const Draft& draft, std::size_t token) {
    const std::string_view name = glsl::usersName(draft.code[token]);
    return {token, base::message("`{}` is a function; call it with its arguments in brackets: `{}(...)`", name, name)};
}

Finding unknownName(Draft& draft, std::size_t token) {
    const glsl::Code& code = draft.code;
    const std::string_view name = glsl::usersName(draft.code[token]);
    const bool isAssigned =
        code[token + 1] == "=" && (draft.statementStart(token) == token || code[token - 2] == "for");
    for (const auto& explanation : std::to_array<std::function<std::optional<Finding>()>>({
             [&] { return unfilledBlank(draft, token); },
             [&] { return outOfReach(draft, token, false); },
             [&] { return isAssigned ? std::nullopt : undeclaredInput(draft, token); },
             [&] { return foreignHabit(draft, token); },
             [&] { return borrowedName(draft, token, isAssigned); },
             [&] { return misspelling(draft, token, variablesAt(draft, token)); },
             [&] { return isAssigned ? std::nullopt : outOfReach(draft, token, true); },
         }))
        if (auto finding = explanation())
            return *finding;

    if (isAssigned) {
        const std::string type = draft.typeOf({token + 2, draft.outline.scanTo(token + 2, ";", ",")});
        // One that is never read was meant to be something else, such as the colour.
        const bool isCertain = std::ranges::count(code.tokens, code[token], &glsl::Token::text) > 1 &&
                               glsl::isBuiltinType(type) && (type != "int" || code[token - 2] == "for");
        const std::string declared = base::format("{} {}",
                                                  glsl::isBuiltinType(type) && type != "int" ? type
                                                  : isCertain                                ? "int"
                                                                                             : "float",
                                                  name);
        return {token, base::message("`{}` is not declared; a new variable starts with its type: `{}`", name, declared),
                isCertain ? draft.replacing({token, token + 1}, declared) : std::nullopt};
    }

    if (glsl::isBuiltinFunction(name) || draft.namesOwnFunction(token))
        return uncalledFunction(draft, token);
    if (const Definition* found = reference::findInLibrary(name);
        found != nullptr && found->kind != Definition::Kind::Function)
        return *missingInclude(draft, token);
    if (name.starts_with("u_"))
        return {token, base::message("`{}` is not declared; to give it a slider, add `{}` at the top", name,
                                     base::format("uniform float {}; //! slider[0, 0.5, 1]", name))};
    return {token, base::message("`{}` is not declared; declare it above, with its type and a value", name)};
}

Finding unknownType(Draft& draft, std::size_t token) {
    Names types{"void", "mat2", "mat3", "mat4", "sampler2D", "uniform", "const", "return", "struct", "else"};
    for (const glsl::Scalar scalar : {glsl::Scalar::Float, glsl::Scalar::Int, glsl::Scalar::Uint, glsl::Scalar::Bool})
        for (int size = 1; size <= 4; ++size)
            types.insert(glsl::Type{scalar, size}.name());
    for (const auto& [name, members] : draft.outline.structs)
        types.emplace(name);
    addLibrary(types, Definition::Kind::Struct);
    for (std::size_t i = token; i < draft.code.size(); ++i)
        if (draft.code[i] == "struct" && draft.code[i + 1] == draft.code[token] && draft.placeOf(i).file == 0)
            return {token, base::message("`{}` is used before its declaration on line {}; declare it first",
                                         glsl::usersName(draft.code[token]), draft.lineOf(i))};
    if (auto include = missingInclude(draft, token))
        return *include;
    return misspelling(draft, token, types)
        .value_or(
            Finding{token, base::message("`{}` is not a type; the usual ones are float, int, bool, vec2, vec3 and vec4",
                                         glsl::usersName(draft.code[token]))});
}

Finding failedCall(Draft& draft, std::size_t name) {
    const glsl::Code& code = draft.code;
    const std::string_view written = glsl::usersName(code[name]);
    if (auto blank = unfilledBlank(draft, name))
        return *blank;
    if (const glsl::Function* own = mainImageOf(draft); own != nullptr && code[name + 2] == "fbmlab_image")
        return {
            own->name,
            base::message(
                "fbmlab calls this as Shadertoy does; write `void mainImage(out vec4 fragColor, in vec2 fragCoord)`")};
    Names functions{"float", "int", "vec2", "vec3", "vec4", "mat2", "mat3", "if", "for", "while", "return"};
    std::vector<std::string> forms;
    const glsl::Function* later = nullptr;
    for (const glsl::Function& function : draft.outline.functions) {
        functions.emplace(glsl::usersName(code[function.name]));
        if (code[function.name] == code[name] && function.name > name && later == nullptr)
            later = &function;
        else if (code[function.name] == code[name] && function.name < name &&
                 reference::findBuiltin(written) == nullptr)
            forms.push_back(function.parameterList.empty() ? "" : draft.quoted(function.parameterList, 200));
    }
    if (const reference::Builtin* builtin = reference::findBuiltin(written))
        for (const Definition& form : builtin->forms)
            forms.push_back(base::join(form.parts, ", "));

    const glsl::Function* caller = draft.functionAround(name);
    if (later != nullptr && draft.placeOf(later->name).file == draft.placeOf(name).file) {
        const std::string prototype = std::string(draft.written({later->tokens.begin, later->parameterList.end + 1})) +
                                      ";" + draft.lineBreak() + draft.lineBreak();
        const auto fix = caller == nullptr ? std::nullopt
                                           : draft.tried(base::message("Declare it above"),
                                                         draft.before(caller->tokens.begin), prototype);
        if (fix || forms.empty())
            return {
                name,
                base::message("`{}` is defined on line {}, and GLSL reads from the top; move it above this function",
                              written, draft.lineOf(later->name)),
                fix};
    }
    if (!forms.empty())
        return wrongArguments(draft, name, forms);
    if (auto finding = foreignHabit(draft, name).or_else([&] { return missingInclude(draft, name); }))
        return *finding;
    for (const reference::Builtin& builtin : reference::builtins())
        if (!builtin.name.starts_with("noise"))
            functions.insert(builtin.name);
    for (const auto& [type, members] : draft.outline.structs)
        functions.emplace(type);
    addLibrary(functions, Definition::Kind::Function);
    if (written.ends_with("noise") && written.size() <= 6)
        return {name, base::message("GLSL has no `{}`; write your own, or use `valueNoise` from `<fbmlab/noise.glsl>`",
                                    written)};
    return misspelling(draft, name, functions)
        .value_or(Finding{
            name, base::message("there is no function `{}`; define it above this one, or include the file that does",
                                written)});
}

} // namespace explain
