#include "glsl/translation.hpp"

#include "base/text.hpp"
#include "glsl/expression.hpp"
#include "glsl/foreign.hpp"
#include "glsl/initializers.hpp"
#include "glsl/macros.hpp"
#include "glsl/names.hpp"
#include "glsl/notation.hpp"
#include "glsl/pruning.hpp"
#include "glsl/size_limits.hpp"
#include "glsl/uniforms.hpp"
#include "glsl/varyings.hpp"

namespace glsl {
namespace {

void refuseNewerNotation(std::span<const Comment> comments) {
    for (const Comment& comment : comments)
        if (const auto version = notationNamedBy(comment.text); version && *version > newestNotation)
            throw SourceError{comment.at,
                              base::message("this sketch uses notation version {}; this fbmlab reads up to version {}",
                                            *version, newestNotation)};
}

void refuseForeignCharacters(const Code& code) {
    for (const Token& token : code.tokens) {
        if (token.kind != Kind::Foreign && token.kind != Kind::String && !token.text.starts_with('#'))
            continue;
        const auto [character, bytes] = base::firstCharacter(token.text);
        const auto number = static_cast<unsigned>(character);
        const std::string_view shown = number < 0x20 ? "?" : token.text.substr(0, bytes);
        if (const auto color = parseHexColor(std::string(token.text).append(code[&token - code.tokens.data() + 1])))
            throw SourceError{token.at, base::message("a colour is three numbers from 0 to 1; write `{}`",
                                                      base::format("vec3({:.2f}, {:.2f}, {:.2f})", (*color)[0] / 255.0,
                                                                   (*color)[1] / 255.0, (*color)[2] / 255.0))};
        if (character == base::replacementCharacter && bytes == 1)
            throw SourceError{token.at, base::message("a byte here is not UTF-8; only comments may hold such text")};
        if (number >= 0xFF01 && number <= 0xFF5E)
            throw SourceError{token.at,
                              base::message("the full-width {} (U+{}) is not GLSL; type {} instead", shown,
                                            base::format("{:04X}", number), static_cast<char>(number - 0xFEE0)),
                              shown,
                              {static_cast<char>(number - 0xFEE0)}};
        if (token.kind == Kind::String)
            throw SourceError{
                token.at,
                base::message("GLSL has no text in quotes, only numbers; a colour, for one, is `vec3(1.0, 0.5, 0.0)`")};
        throw SourceError{token.at,
                          base::message("the character {} (U+{}) is not GLSL", shown, base::format("{:04X}", number))};
    }
}

// The lookup steps by (37, 17) from one slice to the next; flipped, by (37, 239) or (37, -17).
bool stepsThroughFlippedNoise(const Code& code) {
    const auto is = [&](std::size_t index, double number) {
        return parseLiteral(code[index]).value_or(Number()).value == number;
    };
    for (std::size_t i = 0; i + 3 < code.size(); ++i)
        if (code[i + 1] == "," && code.tokens[i].kind == Kind::Number && is(i, 37) &&
            (code[i + 2] == "-" ? is(i + 3, 17) : is(i + 2, 239)))
            return true;
    return false;
}

void translate(Shader& shader, const Preprocessed& preprocessed, const PassChoice& choice) {
    refuseNewerNotation(preprocessed.comments);
    refuseForeignCharacters(shader.code);
    if (shader.code.size() == 0)
        throw SourceError{{},
                          shader.isInPasses ? base::message("this pass has no main() or mainImage()")
                                            : base::message("the sketch is empty; it needs a main() or a mainImage()")};
    shader.version =
        std::clamp(preprocessed.desktopVersion, 330, 450); // llvmpipe has no 4.60, which adds next to nothing
    shader.extensions = preprocessed.extensions;
    // The driver would parse and optimise the whole library on every edit.
    dropUnusedFunctions(shader.code, [&](const Token& name) { return shader.files[name.at.file].isLibrary; });
    dropPrecision(shader.code);
    requireWorkableSizes(shader.code);
    renameClashes(shader.code);
    shader.helpers = supplyBuiltins(shader.code);
    expandBraces(shader.code);
    separateScopes(shader.code);
    extractUniforms(shader, preprocessed.comments, choice.own());
    connectVaryings(shader);
    zeroVariables(shader.code);
    deferInitializers(shader.code);
    shader.discards = shader.code.mentions("discard");
    shader.flipsNoise = stepsThroughFlippedNoise(shader.code);
}

} // namespace

Shader translatePass(const Source& source, const PassChoice& choice, const Shader& earlier) {
    Shader shader{.isInPasses = !choice.sections.empty()};
    Preprocessed preprocessed{{{}, earlier.code.storage}, earlier.files};
    std::optional<SourceError> error;
    try {
        preprocess(source, preprocessed, choice);
    } catch (const SourceError& caught) {
        error = caught;
    }
    shader.files = std::move(preprocessed.files);
    shader.inclusions = std::move(preprocessed.inclusions);
    shader.pathsTried = std::move(preprocessed.pathsTried);
    shader.includeFolders = source.includeFolders;
    shader.code = std::move(preprocessed.code);
    try {
        if (!error)
            translate(shader, preprocessed, choice);
    } catch (const SourceError& caught) {
        error = caught;
    }
    if (error && error->at == Location() && choice.own() != nullptr)
        error->at.line = choice.own()->line;
    if (error)
        shader.diagnostics.push_back(shader.diagnose(error->at, error->message));
    if (const std::string_view text = shader.files[0].text;
        error && !error->correction.empty() &&
        std::ranges::is_sorted(std::array{text.begin(), error->culprit.begin(), text.end()}))
        shader.diagnostics.back().fix =
            shader.fix(base::message("Write `{}`", error->correction), error->culprit, error->correction);
    nameForeignFormat(shader, shader.diagnostics);
    return shader;
}

} // namespace glsl
