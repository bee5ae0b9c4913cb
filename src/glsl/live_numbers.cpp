#include "glsl/live_numbers.hpp"

#include "base/text.hpp"
#include "glsl/initializers.hpp"
#include "glsl/outline.hpp"
#include "glsl/prepare.hpp"

#include <unordered_set>

namespace glsl {
namespace {

constexpr std::size_t mostLiveNumbers = 64; // a macro's number counts once for each use

bool endsAnOperand(const Code& code, std::size_t index) {
    if (index >= code.size())
        return false;
    const Token& token = code.tokens[index];
    return token.kind == Kind::Symbol ? base::isAmong(token.text, ") ] ++ --") : token.text != "return";
}

// With its sign, so that a drag through zero is no new code.
std::optional<LiveNumber> signedNumberAt(const Code& code, std::size_t index) {
    const bool isNegative = code[index] == "-" && !endsAnOperand(code, index - 1);
    const std::size_t digits = index + (isNegative ? 1 : 0);
    if (digits >= code.size() || code.tokens[digits].kind != Kind::Number)
        return std::nullopt;
    const auto literal = parseLiteral(code[digits]);
    const auto number =
        literal ? convert({isNegative ? -literal->value : literal->value}, literal->type) : std::nullopt;
    return number ? LiveNumber{{index, digits + 1}, *number} : std::optional<LiveNumber>();
}

// Where the driver must know a value while it compiles, or checks one that it knows.
std::vector<Range> constantPlaces(const Outline& outline) {
    const Code& code = outline.code;
    std::vector<Range> places;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const bool takesConstants = code[i] == "layout" || (code[i].starts_with("tex") &&
                                                            (code[i].contains("Offset") || code[i].contains("Gather")));
        if (code[i] == "[")
            places.push_back({i, outline.closing(i)});
        else if (code[i] == "case")
            places.push_back({i, outline.scanTo(i, ":", ";")});
        else if (takesConstants && code[i + 1] == "(")
            places.push_back({i, outline.closing(i + 1)});
    }
    return places;
}

bool canBeUniforms(const Code& code, const std::vector<LiveNumber>& numbers) {
    if (numbers.empty() || numbers.size() > mostLiveNumbers)
        return numbers.empty();
    std::vector<bool> isLive(code.size());
    for (const LiveNumber& number : numbers)
        isLive[number.tokens.begin] = true;
    std::unordered_set<std::string_view> noLongerConstant;
    const auto varies = [&](Range range) {
        for (std::size_t i = range.begin; i < std::min(range.end, code.size()); ++i)
            if (isLive[i] || noLongerConstant.contains(code[i]))
                return true;
        return false;
    };
    const Outline outline(code);
    for (const Declaration& declaration : outline.declarations)
        if (outline.has(declaration, "const") && varies(declaration.tokens))
            for (const Variable& variable : declaration.variables)
                noLongerConstant.insert(code[variable.name]);
    return std::ranges::none_of(constantPlaces(outline), varies);
}

// Nothing if more than numbers differ.
std::optional<std::vector<LiveNumber>> liveNumbersAfter(const Code& now, const Shader& before) {
    std::vector<LiveNumber> changed;
    std::vector<LiveNumber> all;
    std::size_t at = 0;
    std::size_t was = 0;
    while (at < now.size() || was < before.code.size()) {
        const auto number = signedNumberAt(now, at);
        const auto earlier = signedNumberAt(before.code, was);
        if (!number || !earlier || number->number.type != earlier->number.type) {
            if (now[at++] != before.code[was++])
                return std::nullopt;
            continue;
        }
        const bool differs = number->number != earlier->number;
        const auto isHere = [&](const LiveNumber& live) { return live.tokens.begin == was; };
        if (differs)
            changed.push_back(*number);
        if (differs || std::ranges::any_of(before.liveNumbers, isHere))
            all.push_back(*number);
        at = number->tokens.end;
        was = earlier->tokens.end;
    }
    return canBeUniforms(now, all) ? all : canBeUniforms(now, changed) ? changed : std::vector<LiveNumber>();
}

std::string describeCode(const Code& code, std::span<const LiveNumber> live) {
    std::string text;
    for (std::size_t i = 0; i < code.size(); text += ' ') {
        if (!live.empty() && live.front().tokens.begin == i) {
            text += "@" + Type{live.front().number.type}.name();
            i = live.front().tokens.end;
            live = live.subspan(1);
        } else {
            text += code[i++];
        }
    }
    return text;
}

} // namespace

void takeFingerprints(Shader& shader) {
    std::string rest = surroundingsOf(shader);
    for (const Feed& feed : shader.feeds)
        rest += feed.pass + '\n';
    for (const Buffer& buffer : shader.buffers)
        rest += base::format("{} {} {} {} {} {}\n", buffer.name, static_cast<int>(buffer.storage.format),
                             buffer.storage.size.x, buffer.storage.size.y, buffer.storage.scale, buffer.storage.isCube);
    std::string exact = rest + describeCode(shader.code, {});
    std::string live = rest + describeCode(shader.code, shader.liveNumbers);
    std::string lines;
    for (const Token& token : shader.code.tokens)
        lines += std::to_string(token.at.line) + ' ';
    for (const Buffer& buffer : shader.buffers) {
        exact += base::format("\n{}", buffer.shader->fingerprints.exact);
        live += base::format("\n{}", buffer.shader->fingerprints.live);
        lines += base::format("\n{}", buffer.shader->fingerprints.lines);
    }
    const std::hash<std::string> hash;
    shader.fingerprints = {hash(exact), hash(live), hash(lines)};
}

std::shared_ptr<const Shader> withLiveNumbers(const Shader& edited, const Shader& before) {
    if (!edited.isValid() || !before.isValid() || edited.buffers.size() != before.buffers.size())
        return nullptr;
    auto numbers = liveNumbersAfter(edited.code, before);
    if (!numbers)
        return nullptr;
    const auto result = std::make_shared<Shader>(edited);
    result->liveNumbers = std::move(*numbers);
    for (std::size_t i = 0; i < edited.buffers.size(); ++i) {
        result->buffers[i].shader = withLiveNumbers(*edited.buffers[i].shader, *before.buffers[i].shader);
        if (!result->buffers[i].shader)
            return nullptr;
    }
    takeFingerprints(*result);
    return result;
}

std::string uniformOfLiveNumber(std::size_t index) {
    return base::format("fbmlab_live{}", index);
}

// Through a function, since deferInitializers() takes a call for what cannot be constant.
Shader withNumbersAsUniforms(Shader shader) {
    Rewrite rewrite;
    for (std::size_t i = 0; i < shader.liveNumbers.size(); ++i) {
        const auto& [tokens, number] = shader.liveNumbers[i];
        const std::string name = uniformOfLiveNumber(i);
        rewrite.erase({tokens.begin + 1, tokens.end});
        rewrite.replace(tokens.begin, name + "Now()");
        shader.helpers +=
            base::format("uniform {0} {1};\n{0} {1}Now() {{ return {1}; }}\n", Type{number.type}.name(), name);
    }
    rewrite.applyTo(shader.code);
    deferInitializers(shader.code);
    shader.liveNumbers.clear();
    return shader;
}

} // namespace glsl
