#include "explain/conversions.hpp"

#include "explain/draft.hpp"

#include <algorithm>
#include <set>

namespace explain {
namespace {

using glsl::Scalar;
using glsl::typeNamed;

// Higher binds tighter. 0 is what no operand reaches past, and nothing is no binary operator.
std::optional<int> precedenceOf(std::string_view word) {
    constexpr auto levels = std::to_array<std::string_view>(
        {" , ; { } ( ) [ ] ? : return else = += -= *= /= %= &= |= ^= <<= >>= ", " || ", " ^^ ", " && ", " | ", " ^ ",
         " & ", " == != ", " < > <= >= ", " << >> ", " + - ", " * / % "});
    const auto found = std::ranges::find_if(
        levels, [&](std::string_view level) { return level.contains(base::format(" {} ", word)); });
    return found == levels.end() ? std::optional<int>() : found - levels.begin();
}

class Converter {
public:
    explicit Converter(const glsl::Shader& shader) : draft_(shader), code_(draft_.code) {}

    // False if the complaint is not about a conversion.
    bool mend(const Complaint& complaint) {
        const std::vector<std::string> types = complaint.types();
        const std::size_t token = complaint.token;
        if (code_[token] == "?" && types.size() == 2) {
            const Range first = branchAfter(token);
            return convert(first, types[0], types[1]) || convert(branchAfter(first.end), types[1], types[0]);
        }
        if (complaint.text.starts_with("wrong operand types") && types.size() == 2)
            return convert(leftOf(token), types[0], types[1]) || convert(rightOf(token), types[1], types[0]);
        if (complaint.text.starts_with("cannot convert from") && types.size() == 2)
            return convert(valueAfter(code_.isWord(token) ? draft_.outline.scanTo(token, "=", ";") : token), types[0],
                           types[1]);
        if (const glsl::Function* function = draft_.functionAround(token);
            complaint.subject == "return" && function != nullptr) {
            const Range value{token + 1, draft_.outline.scanTo(token, ";")};
            return convert(value, typeOf(draft_.shader, value), code_[function->name - 1]);
        }
        if (complaint.text.starts_with("non-matching or non-convertible constant"))
            return mendConstant(token);
        // A constructor's complaint is at one of its commas.
        const std::size_t close = draft_.outline.scanTo(token, ")");
        if (code_[close] != ")")
            return false;
        const std::size_t open = draft_.outline.closing(close);
        const std::vector<Range> arguments = draft_.outline.splitAt({open + 1, close}, ",");
        if (constexpr std::string_view words = "cannot convert parameter ";
            complaint.text.starts_with(words) && types.size() == 2) {
            const std::size_t index = std::stoul(complaint.text.substr(words.size())) - 1;
            return index < arguments.size() && convert(arguments[index], types[0], types[1]);
        }
        return complaint.text.starts_with("no matching overloaded") && mendCall(code_[open - 1], arguments);
    }

    [[nodiscard]] std::size_t statementOf(const Complaint& complaint) const {
        return draft_.statementStart(complaint.token);
    }

    glsl::Rewrite rewrite;

private:
    [[nodiscard]] bool stopsAt(std::size_t token, int loosest) const {
        const auto precedence = precedenceOf(code_[token]);
        const bool isSign = (code_[token] == "-" || code_[token] == "+") && !draft_.endsOperand(token - 1);
        return token >= code_.size() || (precedence && *precedence < loosest && !isSign);
    }

    [[nodiscard]] Range leftOf(std::size_t sign) const {
        const int loosest = precedenceOf(code_[sign]).value_or(0);
        for (std::size_t begin = sign;; --begin) {
            if (code_[begin - 1] == ")" || code_[begin - 1] == "]")
                begin = draft_.outline.closing(begin - 1) + 1;
            else if (stopsAt(begin - 1, loosest))
                return {begin, sign};
        }
    }

    [[nodiscard]] Range rightOf(std::size_t sign) const {
        for (std::size_t end = sign + 1;; ++end) {
            if (code_[end] == "(" || code_[end] == "[")
                end = draft_.outline.closing(end);
            else if (stopsAt(end, precedenceOf(code_[sign]).value_or(0) + 1))
                return {sign + 1, end};
        }
    }

    // After a ? or a :, with any choices inside it.
    [[nodiscard]] Range branchAfter(std::size_t sign) const {
        const std::size_t limit = valueAfter(sign).end;
        std::size_t end = draft_.outline.scanTo(sign + 1, "?", ":");
        for (int open = 0; end < limit && (code_[end] == "?" || open > 0);
             end = draft_.outline.scanTo(end + 1, "?", ":"))
            open += code_[end] == "?" ? 1 : -1;
        return {sign + 1, std::min(end, limit)};
    }

    [[nodiscard]] Range valueAfter(std::size_t sign) const {
        return {sign + 1, draft_.outline.scanTo(sign + 1, ";", ",")};
    }

    bool mendConstant(std::size_t name) {
        for (const glsl::Declaration& declaration : draft_.outline.declarations)
            for (const glsl::Variable& variable : declaration.variables)
                if (variable.name == name)
                    return convert(variable.initializer, typeOf(draft_.shader, variable.initializer), declaration.type);
        return false;
    }

    bool mendCall(std::string_view name, const std::vector<Range>& arguments) {
        std::vector<std::string> given;
        for (const Range argument : arguments)
            given.push_back(typeOf(draft_.shader, argument));
        // The built-ins that take whole numbers take only those, but for a texture's offset.
        std::vector<std::string_view> wanted;
        for (const std::string& type : given)
            wanted.emplace_back(name.ends_with("Offset") && type.starts_with("ivec") ? "int" : "float");
        for (const glsl::Function& function : draft_.outline.functions) {
            const auto fits = [](const std::string& type, const glsl::Declaration& parameter) {
                return type == parameter.type ||
                       (widens(type, parameter.type) && typeNamed(type)->size == typeNamed(parameter.type)->size);
            };
            if (code_[function.name] == name && std::ranges::equal(given, function.parameters, fits))
                std::ranges::transform(function.parameters, wanted.begin(), &glsl::Declaration::type);
        }
        bool changed = false;
        for (std::size_t i = 0; i < arguments.size(); ++i)
            changed = convert(arguments[i], given[i], wanted[i]) || changed;
        return changed;
    }

    static bool widens(std::string_view from, std::string_view to) {
        const auto have = typeNamed(from);
        const auto want = typeNamed(to);
        return have && have->isWhole() && (to.starts_with("mat") || (want && want->scalar == Scalar::Float));
    }

    bool convert(Range value, std::string_view from, std::string_view to) {
        if (value.empty() || !widens(from, to))
            return false;
        const std::size_t last = value.end - 1;
        const bool isLiteral = (last == value.begin || (last == value.begin + 1 && code_[value.begin] == "-")) &&
                               code_[last].find_first_not_of("0123456789") == std::string_view::npos &&
                               (code_[last] == "0" || !code_[last].starts_with('0'));
        if (isLiteral) {
            rewrite.replace(last, std::string(code_[last]) + ".0");
        } else {
            const glsl::Type type{Scalar::Float, typeNamed(from).value_or(glsl::Type()).size};
            rewrite.replace(value.begin, base::format("{}({}", type.name(), code_[value.begin]));
            rewrite.insertAfter(last, ")");
        }
        return true;
    }

    Draft draft_;
    const glsl::Code& code_;
};

} // namespace

glsl::Shader withConversionsWritten(glsl::Shader shader) {
    constexpr int mostInAStatement = 64;
    for (int round = 0; round < mostInAStatement; ++round) {
        Converter converter(shader);
        // After a complaint glslang guesses at the type, so the rest of that statement waits for the next round.
        std::set<std::size_t> mended;
        for (const Complaint& complaint : complaintsAbout(shader, Rules::Es))
            if (!mended.contains(converter.statementOf(complaint)) && converter.mend(complaint))
                mended.insert(converter.statementOf(complaint));
        if (mended.empty())
            break;
        converter.rewrite.applyTo(shader.code);
    }
    return shader;
}

} // namespace explain
