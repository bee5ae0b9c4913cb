#include "glsl/probes.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "glsl/line_ends.hpp"
#include "glsl/maps.hpp"
#include "glsl/passes.hpp"
#include "glsl/variables.hpp"

#include <algorithm>
#include <ranges>

namespace glsl {
namespace {

struct Probe {
    Readable value;
    const Function* function = nullptr;
    std::vector<Moment> moments;
};

class Prober {
public:
    explicit Prober(const Shader& shader)
        : shader_(shader), code_(shader.code), outline_(code_), bindings_(outline_),
          variables_(shader, outline_, bindings_), lineEnds_(outline_) {}

    [[nodiscard]] const Outline& outline() const { return outline_; }

    [[nodiscard]] Probe place(const Watch& watch) const {
        const int file = fileOf(watch);
        const std::string root = rootOf(watch.name);
        const auto visibleAt = [&](std::size_t position) { return variables_.isVisible(root, position); };
        const auto writtenIn = [&](Range tokens) { return variables_.isWrittenIn(root, tokens); };

        std::optional<Probe> chosen;
        for (const Function& function : outline_.functions) {
            if (!isOnLine(function, file, watch.line))
                continue;
            Probe probe{{}, &function, lineEnds_.find(function, watch.line, {visibleAt, writtenIn})};
            // Several functions may share the line.
            if (!chosen || (visibleAt(probe.moments[0].position) && variables_.isMentionedIn(root, function.tokens)))
                chosen = std::move(probe);
        }
        Probe probe = chosen ? *chosen : atTheStart(root, file, watch.line);
        probe.value = variables_.read(watch.name, probe.moments[0].position, watch.line);
        const Symbol* symbol = variables_.find(root, probe.moments[0].position);
        std::erase_if(probe.moments,
                      [&](const Moment& moment) { return variables_.find(root, moment.position) != symbol; });
        return probe;
    }

    [[nodiscard]] std::vector<Watch> assignments() const {
        std::vector<Watch> watches;
        for (const std::size_t token : variables_.assignedTokens()) {
            const Location at = code_.tokens[token].at;
            const Watch watch{variables_.assignedAt(token), at.line, {}};
            if (at.file != 0 || watch.name.empty() || std::ranges::contains(watches, watch))
                continue;
            try {
                static_cast<void>(place(watch));
            } catch (const base::UsageError&) {
                continue; // a matrix or a struct
            }
            watches.push_back(watch);
            if (watches.size() == base::limits::watches)
                break;
        }
        return watches;
    }

private:
    [[nodiscard]] int fileOf(const Watch& watch) const {
        const auto isNamed = [&](const SourceFile& file) { return watch.file.empty() || watch.isIn(file.name); };
        const auto found = std::ranges::find_if(shader_.files, isNamed);
        if (found == shader_.files.end())
            base::refuse("the sketch does not include {}", watch.file);
        return static_cast<int>(found - shader_.files.begin());
    }

    // The functions that fbmlab adds borrow the lines of their neighbours.
    [[nodiscard]] bool isOnLine(const Function& function, int file, int line) const {
        if (function.body.empty() || function.body.end > code_.size())
            return false;
        const Location first = code_.tokens[function.tokens.begin].at;
        const std::string_view name = code_[function.name];
        const bool isAdded = name == "fbmlab_setup" || name == "fbmlab_clear" ||
                             code_[function.body.begin + 2] == "fbmlab_image" ||
                             (first == code_.tokens[function.body.end - 1].at && name.starts_with("fbmlab_own_"));
        return !isAdded && first.file == file && first.line <= line &&
               line <= code_.tokens[function.body.end - 1].at.line;
    }

    // On the line that declares it, a global or a uniform has the value that the sketch starts with.
    [[nodiscard]] Probe atTheStart(const std::string& root, int file, int line) const {
        const auto main = std::ranges::find_if(outline_.functions, [&](const Function& function) {
            return code_[function.name] == "fbmlab_main" && !function.body.empty();
        });
        const std::string_view text = shader_.files[file].text;
        const std::vector<Lexeme> lexemes = lex(text);
        const int lines = lexemes.empty() ? 0 : lexemes.back().line;
        if (line > lines)
            base::refuse("there is no line {}; the last is {}", line, lines);
        const bool isNamed = std::ranges::any_of(
            lexemes, [&](const Lexeme& lexeme) { return lexeme.line == line && lexeme.text == root; });
        if (main == outline_.functions.end() || !isNamed || !variables_.isVisible(root, main->body.begin))
            base::refuse("line {} is not in a function that this picture uses", line);
        return {{}, &*main, {{Moment::Kind::Before, main->body, main->body.begin}}};
    }

    const Shader& shader_;
    const Code& code_;
    Outline outline_;
    Bindings bindings_;
    Variables variables_;
    LineEnds lineEnds_;
};

std::string returnTypeOf(const Code& code, const Function& function) {
    std::string type;
    for (const Token& token : code.in({function.tokens.begin, function.name}))
        type.append(isQualifier(token.text) ? "" : token.text);
    return type;
}

// Values travel as their bits, so that a hash keeps all 32 and a NaN stays one.
std::string bitsFunction(Type type) {
    std::string parts = type.scalar == Scalar::Float ? "floatBitsToUint(value)" : "value";
    for (int i = type.size; i < 4; ++i)
        parts += ", 0u";
    return base::format("uvec4 fbmlab_bitsOf({} value) {{ return uvec4({}); }}\n", type.name(), parts);
}

struct Insertion {
    Moment moment;
    const Function* function = nullptr;
    std::vector<std::string> notes; // the arguments of each
};

void insert(const Code& code, const Insertion& insertion, Rewrite& rewrite) {
    const auto [first, end] = insertion.moment.tokens;
    std::string calls;
    for (const std::string& note : insertion.notes)
        calls += "fbmlab_note(" + note + ");";
    // Braces would hide a declaration from what follows, but the body of an if or a loop needs them.
    const bool isBody = code[first - 1] == ")" || code[first - 1] == "else" || code[first - 1] == "do";
    const auto surround = [&](const std::string& before, const std::string& after) {
        rewrite.insertBefore(first, before);
        rewrite.insertAfter(end - 1, after);
    };
    switch (insertion.moment.kind) {
    case Moment::Kind::After: return surround(isBody ? "{" : "", calls + (isBody ? "}" : ""));
    case Moment::Kind::Before: return surround("{" + calls, "}");
    case Moment::Kind::Opening: return rewrite.insertAfter(first, calls);
    case Moment::Kind::Tested:
        for (const std::string& note : insertion.notes)
            surround("fbmlab_noteAfter((", "), " + note + ")");
        return;
    case Moment::Kind::Returns:
        rewrite.replace(first, "{ " + returnTypeOf(code, *insertion.function) + " fbmlab_returned = (");
        rewrite.insertBefore(end - 1, ")");
        return rewrite.insertAfter(end - 1, calls + "return fbmlab_returned; }");
    }
}

// A discarded pixel would take its values with it. So it stays, and nothing more is noted of it.
void keepDiscardedPixels(const Outline& outline, Rewrite& rewrite) {
    const Code& code = outline.code;
    for (const Function& function : outline.functions) {
        for (std::size_t i = function.body.begin; i < function.body.end; ++i) {
            if (code[i] != "discard")
                continue;
            const std::string type = returnTypeOf(code, function);
            rewrite.replace(i, type == "void"
                                   ? "{ fbmlab_site = -1; return"
                                   : "{ fbmlab_site = -1; " + type + " fbmlab_returned; return fbmlab_returned");
            rewrite.insertAfter(i + 1, "}");
        }
    }
}

} // namespace

Type typeOfWatch(const Shader& shader, const Watch& watch) {
    const Shader& pass = shaderOfPass(shader, passOf(shader, watch));
    return watch.isByName() ? Type{Scalar::Float, isOfMap(shader, watch) ? 1 : 4}
                            : Prober(pass).place(watch).value.type;
}

std::vector<Watch> assignmentsOf(const Shader& shader) {
    std::vector<Watch> watches;
    for (std::size_t pass = shader.buffers.size() + 1; pass-- > 0;)
        std::ranges::copy_if(Prober(shaderOfPass(shader, pass)).assignments(), std::back_inserter(watches),
                             [&](const Watch& watch) { return passOf(shader, watch) == pass; });
    watches.resize(std::min(watches.size(), base::limits::watches));
    return watches;
}

Probed withProbes(const Shader& shader, std::span<const Watch> watches) {
    const Prober prober(shader);
    Probed probed{shader.code, {}, {}};
    // In the order that Rewrite needs: each construct before those inside it.
    std::map<std::tuple<std::size_t, std::size_t, Moment::Kind>, Insertion> insertions;
    for (const Watch& watch : watches) {
        const Probe probe = prober.place(watch);
        for (const Moment& moment : probe.moments) {
            Insertion& insertion =
                insertions.try_emplace({moment.tokens.begin, ~moment.tokens.end, moment.kind}, moment, probe.function)
                    .first->second;
            insertion.notes.push_back(
                base::format("{}, fbmlab_bitsOf({})", probed.types.size(), probe.value.expression));
        }
        if (!std::ranges::contains(probed.types, probe.value.type))
            probed.helpers += bitsFunction(probe.value.type);
        probed.types.push_back(probe.value.type);
    }
    Rewrite rewrite;
    for (const Insertion& insertion : insertions | std::views::values)
        insert(shader.code, insertion, rewrite);
    keepDiscardedPixels(prober.outline(), rewrite);
    rewrite.applyTo(probed.code);
    return probed;
}

} // namespace glsl
