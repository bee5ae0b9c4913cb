#include "glsl/foreign.hpp"

#include "base/text.hpp"

#include <set>

namespace glsl {
namespace {

using Signs = std::set<std::string_view>;

// The sketch's own text, before any macro.
class Text {
public:
    Text(std::string_view text, const Diagnostics& diagnostics, const std::string& name) {
        for (const Diagnostic& diagnostic : diagnostics)
            if (diagnostic.isError && diagnostic.file == name)
                errorLines_.insert(diagnostic.line);
        for (const Lexeme& lexeme : lex(text)) {
            if (lexeme.kind == Kind::Comment && firstComment.empty() && lexeme.text.starts_with("/*"))
                firstComment = lexeme.text;
            if (lexeme.kind != Kind::Comment && lexeme.kind != Kind::Space && lexeme.kind != Kind::Newline)
                code.push_back(lexeme);
        }
    }

    // Where these tokens follow one another; an empty one stands for any.
    [[nodiscard]] const Lexeme* find(std::initializer_list<std::string_view> tokens,
                                     const Lexeme* after = nullptr) const {
        const std::span rest = std::span(code).subspan(after == nullptr ? 0 : after - code.data() + 1);
        const auto found = std::ranges::search(rest, tokens, [](const Lexeme& lexeme, std::string_view token) {
            return token.empty() || lexeme.text == token;
        });
        return found.empty() ? nullptr : &found.front();
    }

    // The first of the words that stands on a line with an error.
    [[nodiscard]] const Lexeme* failingUseOf(const Signs& words) const {
        const auto found = std::ranges::find_if(code, [&](const Lexeme& lexeme) {
            return words.contains(lexeme.text) && errorLines_.contains(lexeme.line);
        });
        return found == code.end() ? nullptr : &*found;
    }

    std::vector<Lexeme> code;
    std::string_view firstComment;

private:
    std::set<int> errorLines_;
};

const Lexeme* findIsf(const Text& text) {
    const std::string_view header = text.firstComment;
    if (header.empty() || !base::trim(header.substr(2)).starts_with('{'))
        return nullptr;
    Signs words{"RENDERSIZE", "TIME",           "TIMEDELTA",         "DATE",
                "FRAMEINDEX", "PASSINDEX",      "isf_FragNormCoord", "vv_FragNormCoord",
                "IMG_PIXEL",  "IMG_NORM_PIXEL", "IMG_THIS_PIXEL",    "IMG_THIS_NORM_PIXEL",
                "IMG_SIZE"};
    const auto quoted = base::split(header, '"');
    for (std::size_t i = 0; i + 2 < quoted.size(); ++i)
        if (quoted[i] == "NAME" || quoted[i] == "TARGET")
            words.insert(quoted[i + 2]);
    std::erase_if(words, [&](std::string_view word) {
        return text.find({"uniform", "", word}) != nullptr || text.find({"define", word}) != nullptr;
    });
    return text.failingUseOf(words);
}

const Lexeme* findGlslify(const Text& text) {
    const Lexeme* pragma = nullptr;
    while ((pragma = text.find({"pragma", "glslify", ":", "", "="}, pragma)) != nullptr)
        if (text.failingUseOf({pragma[3].text}) != nullptr)
            break;
    return pragma;
}

// Its shortest modes name the pixel FC, the size r and the colour o, and declare none of them.
const Lexeme* findTwigl(const Text& text) {
    if (text.find({"vec2", "r"}) != nullptr || text.find({"float", "r"}) != nullptr ||
        text.find({"", "mainImage"}) != nullptr)
        return nullptr;
    for (const std::string_view pixel : {"FC", "gl_FragCoord"})
        if (const Lexeme* use = text.find({pixel}); use != nullptr && text.find({"/", "r"}) != nullptr)
            return text.find({"main"}) == nullptr ? use : text.failingUseOf({"r"});
    return nullptr;
}

const Lexeme* findSynthclipse(const Text& text) {
    const Lexeme* include = text.find({"include", "<", "shadertoy", ".", "glsl"});
    return include != nullptr ? text.failingUseOf({"shadertoy"}) : text.failingUseOf({"\"shadertoy.glsl\""});
}

struct Format {
    const Lexeme* (*find)(const Text&);
    base::Message message;
};

std::vector<Format> formats() {
    return {
        {findIsf,
         base::message(
             "this is an ISF shader, which fbmlab does not read; declare its inputs as uniforms, and use u_resolution and u_time for RENDERSIZE and TIME")},
        {[](const Text& text) { return text.find({"shader_type", "", ";"}); },
         base::message(
             "this is a Godot shader, which fbmlab does not read; move the body of fragment() into main(), and use gl_FragColor for COLOR")},
        {findGlslify,
         base::message("fbmlab does not follow glslify's pragmas; run glslify on the file first, or use #include")},
        {findTwigl,
         base::message(
             "this is twigl's short form, which fbmlab does not read; put it in mainImage(out vec4 o, vec2 FC), with r = iResolution.xy and t = iTime")},
        {findSynthclipse,
         base::message(
             "this include is Synthclipse's; delete the line, since fbmlab supplies Shadertoy's inputs itself")},
        {[](const Text& text) { return text.find({"SubShader", "{"}); },
         base::message("this is a Unity shader, in HLSL; fbmlab reads GLSL")},
        {[](const Text& text) { return text.find({"<", "metal_stdlib", ">"}); },
         base::message("this is Metal, for Apple's devices; fbmlab reads GLSL")},
        {[](const Text& text) {
             return text.find({"float4", "", "("}) != nullptr
                        ? text.failingUseOf({"float4", "float3", "float2", "cbuffer", "Texture2D"})
                        : nullptr;
         },
         base::message("this is HLSL; fbmlab reads GLSL, where float2 is vec2, lerp is mix and frac is fract")},
        {[](const Text& text) { return text.find({"@", "fragment"}); },
         base::message("this is WGSL, for WebGPU; fbmlab reads GLSL")},
        {[](const Text& text) { return text.find({"\"renderpass\"", ":"}); },
         base::message("this is Shadertoy's JSON; open it as a file, or paste the whole of it")},
    };
}

} // namespace

void nameForeignFormat(const Shader& shader, Diagnostics& diagnostics) {
    if (!hasErrors(diagnostics) || shader.files.empty())
        return;
    const Text text(shader.files[0].text, diagnostics, shader.files[0].name);
    for (const Format& format : formats()) {
        if (const Lexeme* sign = format.find(text)) {
            diagnostics = {shader.diagnose({0, sign->line, sign->column}, format.message)};
            return;
        }
    }
}

} // namespace glsl
