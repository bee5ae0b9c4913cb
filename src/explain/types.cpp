#include "explain/findings.hpp"
#include "glsl/names.hpp"

#include <algorithm>

namespace explain {
namespace {

using glsl::Type;
using glsl::typeNamed;

// How to make a value of one type into another.
base::Message remedy(const std::string& from, const std::string& to) {
    const auto have = typeNamed(from);
    const auto want = typeNamed(to);
    if (!have || !want)
        return base::message("make the two the same type");
    if (have->size > want->size)
        return base::message("take a part of it with `.{}`", std::string_view("xyzw").substr(0, want->size));
    if (have->size > 1 && have->size < want->size)
        return base::message("add what is missing, as in `{}(..., {})`", to,
                             want->size - have->size == 1 ? "1.0" : "0.0, 1.0");
    return base::message("convert it with `{}(...)`", to);
}

Finding mismatch(Draft& draft, std::size_t token, const base::Message& what, Range value, const std::string& from,
                 const std::string& to) {
    const auto have = typeNamed(from);
    const auto want = typeNamed(to);
    const glsl::Code& code = draft.code;
    if (want && code[value.begin] == "(" && draft.outline.closing(value.begin) + 1 == value.end &&
        draft.outline.scanTo(value.begin + 1, ",") + 1 < value.end)
        return {token, base::message("brackets alone do not make a vector; write `{}{}`", to, draft.quoted(value)),
                draft.replacing(value, to + std::string(draft.written(value)))};
    // Only a number that fills a vector, or a colour that lacks its alpha, can mean just one thing.
    const bool spreads = have && want && have->size == 1 && want->size > 1 && have->scalar != glsl::Scalar::Bool;
    const bool lacksAlpha =
        from == "vec3" && to == "vec4" && (code[token - 1] == draft.shader.color || code[token - 1] == "fragColor");
    const std::string converted = base::format("{}({}{})", to, draft.written(value), lacksAlpha ? ", 1.0" : "");
    return {token, base::message("{}; {}", what, remedy(from, to)),
            spreads || lacksAlpha ? draft.replacing(value, converted) : std::nullopt};
}

Finding wrongAssignment(Draft& draft, const Complaint& complaint) {
    const std::vector<std::string> types = complaint.types();
    const bool declares = draft.code.isWord(complaint.token);
    const std::size_t sign = declares ? draft.outline.scanTo(complaint.token, "=", ";") : complaint.token;
    const Range target = declares ? Range{complaint.token, complaint.token + 1} : draft.operandBefore(sign);
    const Range value{sign + 1, draft.outline.scanTo(sign + 1, ";", ",")};
    if (draft.code[sign] == "%=")
        return {sign,
                base::message("`%` works only on whole numbers; write `{}`",
                              base::format("{0} = mod({0}, {1})", draft.quoted(target), draft.quoted(value))),
                draft.replacing({target.begin, value.end},
                                base::format("{0} = mod({0}, {1})", draft.written(target), draft.written(value)))};
    return mismatch(
        draft, std::min(sign, draft.code.size() - 1),
        base::message("`{}` has the type {}, but this value has the type {}", draft.quoted(target), types[1], types[0]),
        value, types[0], types[1]);
}

Finding wrongOperands(Draft& draft, const Complaint& complaint) {
    const glsl::Code& code = draft.code;
    const std::size_t sign = complaint.token;
    const std::vector<std::string> types = complaint.types();
    const std::string& operation = complaint.subject;
    Range left = draft.operandBefore(sign);
    const Range right = draft.operandAfter(sign);
    const auto isFloat = [](const std::string& type) { return type == "float" || type.starts_with("vec"); };
    if (operation == "%" && std::ranges::any_of(types, isFloat)) {
        // What binds as tightly as % does belongs to its left side.
        for (bool grows = true; grows;) {
            const std::string_view before = code[left.begin - 1];
            const bool isProduct = before == "*" || before == "/" || before == "%";
            grows = isProduct || (before == "-" && !draft.endsOperand(left.begin - 2));
            left.begin = isProduct ? draft.operandBefore(left.begin - 1).begin : left.begin - (grows ? 1 : 0);
        }
        return {sign,
                base::message("`%` works only on whole numbers; write `{}`",
                              base::format("mod({}, {})", draft.quoted(left), draft.quoted(right))),
                draft.replacing({left.begin, right.end},
                                base::format("mod({}, {})", draft.written(left), draft.written(right)))};
    }
    if (operation == "^" && std::ranges::any_of(types, isFloat))
        return {sign, base::message(
                          "`^` is not a power in GLSL; write `pow({}, {})`, or multiply if the base can be negative",
                          draft.quoted(left), draft.quoted(right))};
    if ((operation == "&" || operation == "|") && types[0] == "bool" && types[1] == "bool")
        return {sign, base::message("to join two conditions, write `{}`", operation + operation),
                draft.replacing({sign, sign + 1}, operation + operation)};
    if (operation == ":")
        return {sign, base::message("the two sides of `:` need the same type, but have {} and {}", types[0], types[1])};
    if (operation == "&&" || operation == "||")
        return {sign, base::message("`{}` joins conditions, such as `x > 0.0`, but has {} and {}", operation, types[0],
                                    types[1])};
    const bool compares = operation.starts_with('<') || operation.starts_with('>');
    if (compares && types[0] == "bool")
        return {sign, base::message("comparisons cannot be chained; write `a < x && x < b`")};
    if (compares && operation != "<<" && operation != ">>" &&
        std::ranges::any_of(types, [](const std::string& type) { return type.contains("vec"); }))
        return {sign, base::message(
                          "`{}` compares single numbers, not {} and {}; compare a part such as `.x`, or use `lessThan`",
                          operation, types[0], types[1])};
    const bool leftIsLarger = typeNamed(types[0]).value_or(Type()).size > typeNamed(types[1]).value_or(Type()).size;
    const auto& [from, to] =
        leftIsLarger || types[0] == "bool" ? std::tie(types[0], types[1]) : std::tie(types[1], types[0]);
    const base::Message what = base::message("`{}` cannot join the types {} and {}", operation, types[0], types[1]);
    return {sign, from == to ? what : base::message("{}; of the {}, {}", what, from, remedy(from, to))};
}

Finding wrongCount(Draft& draft, const Complaint& complaint) {
    const std::size_t open = draft.outline.closing(complaint.token);
    const std::string_view type = draft.code[open - 1];
    const std::vector<Range> arguments = draft.outline.splitAt({open + 1, complaint.token}, ",");
    if (const auto members = draft.outline.structs.find(type); members != draft.outline.structs.end())
        return {open - 1,
                base::message("`{}(...)` takes one value for each of its members, in their order and of their types",
                              draft.written(open - 1))};
    const auto numbersIn = [](std::string_view name) {
        return name.starts_with("mat") ? (name[3] - '0') * (name.back() - '0')
                                       : typeNamed(name).value_or(Type{{}, 0}).size;
    };
    int given = 0;
    for (const Range argument : arguments)
        given += numbersIn(draft.typeOf(argument));
    if (numbersIn(type) == 0 || given == numbersIn(type))
        return {open - 1, base::message("these values do not make a `{}`", draft.quoted(draft.operandBefore(open)))};
    return {open - 1, base::message("`{}` takes {} numbers in all, but these make {}", type, numbersIn(type), given)};
}

Finding wrongPart(Draft& draft, std::size_t token) {
    const Range whole = draft.operandBefore(token - 1);
    const std::string type = draft.typeOf(whole);
    const std::string_view part = draft.written(token);
    const auto vector = typeNamed(type);
    if (vector && part == "length") {
        const std::string right = base::format("length({})", draft.written(whole));
        return {token, base::message("a vector's length is a function; write `{}`", right),
                draft.replacing({whole.begin, token + (draft.code[token + 1] == "(" ? 3 : 1)}, right)};
    }
    if (vector && vector->size == 1)
        return {token, base::message("`{}` is a single {}, so it has no `.{}`", draft.quoted(whole), type, part)};
    if (vector)
        return {token, base::message(
                           "`{}` has the type {}, so it has no `.{}`; use up to four letters from `{}`, or from `{}`",
                           draft.quoted(whole), type, part, std::string_view("xyzw").substr(0, vector->size),
                           std::string_view("rgba").substr(0, vector->size))};
    const glsl::Symbol* symbol = draft.bindings.at(whole.end - 1);
    std::vector<std::string> members;
    for (const auto& [name, declarations] : draft.outline.structs)
        for (const glsl::Declaration& declaration : declarations)
            for (const glsl::Variable& variable : declaration.variables)
                if (symbol == nullptr || symbol->declaration->type == name)
                    members.emplace_back(glsl::usersName(draft.code[variable.name]));
    std::ranges::sort(members);
    const std::string nearest = type == "struct" ? base::nearestName(part, members) : "";
    if (nearest.empty())
        return {token, base::message("{} has no part called {}", draft.quoted(whole), part)};
    return {token, base::message("`{}` has no member `{}`; did you mean `{}`?", draft.quoted(whole), part, nearest),
            base::editDistance(part, nearest) <= part.size() / 3 ? draft.replacing({token, token + 1}, nearest)
                                                                 : std::nullopt};
}

Finding notACondition(Draft& draft, std::size_t token) {
    const std::size_t sign =
        draft.code[token + 1] == "(" && draft.code[token] != "for" ? draft.outline.scanTo(token + 2, "=") : token;
    if (draft.code[sign] == "=")
        return {sign, base::message("`=` assigns; to compare, write `==`"), draft.replacing({sign, sign + 1}, "==")};
    return {token,
            base::message("a condition must be true or false, and a number is neither; compare it, as in `x > 0.0`")};
}

std::optional<Finding> wrongReturn(Draft& draft, const Complaint& complaint) {
    const std::size_t token = complaint.token;
    const glsl::Function* function = draft.functionAround(token);
    if (function == nullptr)
        return std::nullopt;
    const std::string type(draft.code[function->name - 1]);
    const std::string_view name = draft.written(function->name);
    if (complaint.text.starts_with("void function"))
        return Finding{
            token,
            base::message("`{}` is void, so it cannot return a value; assign the value, or give the function a type",
                          name)};
    if (!complaint.text.contains("convert"))
        return Finding{token, base::message("`{}` must give back its {} with `return ...;`", name, type)};
    const Range value{token + 1, draft.outline.scanTo(token, ";")};
    const std::string given = draft.typeOf(value);
    return mismatch(draft, token,
                    base::message("`{}` returns the type {}, but this value has the type {}", name, type, given), value,
                    given, type);
}

Finding redefinition(Draft& draft, std::size_t token, std::string_view name) {
    std::size_t first = token;
    for (const glsl::Function& function : draft.outline.functions)
        if (draft.code[function.name] == name && !function.body.empty())
            first = std::min(first, function.name);
    for (const glsl::Symbol& symbol : draft.bindings.declaredIn({0, token}))
        if (draft.code[symbol.variable->name] == name && symbol.scopeEnd > token)
            first = symbol.variable->name;
    const glsl::Location at = draft.placeOf(first);
    name = glsl::usersName(name);
    if (first == token)
        return {token, base::message("`{}` is already declared; choose another name", name)};
    if (at.file != draft.placeOf(token).file)
        return {token, base::message("`{}` is already declared in {}; choose another name", name,
                                     draft.shader.files[at.file].name)};
    return {token,
            base::message(
                "`{}` is already declared on line {}; choose another name, or leave out the type to change its value",
                name, at.line)};
}

} // namespace

std::optional<Finding> plainSlip(Draft& draft, std::size_t token) {
    const glsl::Code& code = draft.code;
    const std::string_view word = glsl::usersName(code[token]);
    if (word == "uniform" && draft.functionAround(token) != nullptr)
        return Finding{token, base::message("a uniform is declared outside every function; move this line to the top")};
    if (code[token - 1] == "." && (word == "length" || !glsl::isSwizzle(word, 4)) &&
        glsl::typeNamed(draft.typeOf(draft.operandBefore(token - 1))))
        return wrongPart(draft, token);
    const bool isHead = word == ")" && glsl::isControlKeyword(code[draft.outline.closing(token) - 1]);
    if (code[token + 1] == "(" && !isHead &&
        (word == ")" || code[token - 1] == "." || code.tokens[token].kind == glsl::Kind::Number) && word != "length")
        return Finding{token, base::message("to multiply, write `*` before the `(`"),
                       draft.tried(base::message("Add the `{}`", "*"), draft.after(token), " * ")};

    if (code[token + 1] != "(" && code[token - 1] != "." && draft.bindings.at(token) == nullptr &&
        draft.namesOwnFunction(token))
        return uncalledFunction(draft, token);
    return std::nullopt;
}

std::optional<Finding> typeMistake(Draft& draft, const Complaint& complaint) {
    const auto& [token, subject, text] = complaint;
    if (text.starts_with("cannot convert from") && complaint.types().size() == 2 && subject != "constructor")
        return wrongAssignment(draft, complaint);
    if (text.starts_with("wrong operand types") && complaint.types().size() == 2)
        return wrongOperands(draft, complaint);
    if (subject == "constructor" && draft.code[token] == ")" && draft.outline.closing(token) < token)
        return wrongCount(draft, complaint);
    if ((text.contains("swizzle") || subject.contains("swizzle") || text.starts_with("no such field") ||
         text.starts_with("does not apply")) &&
        draft.code[token - 1] == ".")
        return wrongPart(draft, token);
    if (text.starts_with("boolean expression") || subject == "!")
        return notACondition(draft, token);
    if (subject == "return" || text.starts_with("function does not return"))
        return wrongReturn(draft, complaint);
    if (text.starts_with("redefinition") || text.starts_with("function already has a body"))
        return redefinition(draft, token, subject);
    if (text.starts_with("l-value required") && draft.code[token] != ")")
        return Finding{
            token,
            base::message(
                "`{}` cannot be changed, since it is a uniform, a constant or a result; copy it into a variable of your own",
                draft.quoted(draft.endsOperand(token - 1) ? draft.operandBefore(token) : draft.operandAfter(token)))};
    if (text.starts_with("scalar integer expression"))
        return Finding{token, base::message("a whole number is needed here; convert it with `int(...)`")};
    if (text.starts_with("can't use function syntax"))
        return Finding{
            token, base::message(
                       "`{}` is a variable here, so it cannot be called; rename the variable, or write `*` to multiply",
                       glsl::usersName(subject))};
    for (std::size_t i = draft.statementStart(token); subject.contains("typecast") && i <= token; ++i)
        if (auto cast = draft.code[i] == "(" ? foreignHabit(draft, i) : std::nullopt)
            return cast;
    if (text.starts_with("Reserved word"))
        return foreignHabit(draft, token)
            .value_or(Finding{
                token, base::message("`{}` is a word of GLSL's own, and cannot be a name; choose another", subject)});
    return std::nullopt;
}

} // namespace explain
