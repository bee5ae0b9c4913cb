// Each dialect draws the sketch's own picture where it goes.
#include "dialects/printing.hpp"
#include "dialects/tabs.hpp"
#include "sharing/browser.hpp"
#include "sharing/samples.hpp"
#include "support/drawing.hpp"
#include "support/virtual_display.hpp"

#include <gmock/gmock.h>
#include <random>
#include <regex>
#include <set>

namespace sharing {
namespace {

using dialects::Dialect;
using support::renderer;
using testing::HasSubstr;
using testing::Not;

std::string written(const render::Request& request, Dialect dialect) {
    return dialects::tabsOf(*request.shader, {request.values, request.view.moment.loop, size}, dialect).whole;
}

std::string replaced(const std::string& text, const char* pattern, const char* with) {
    return std::regex_replace(text, std::regex(pattern), with);
}

// It takes a live shader's values from the comment that tells people what to set.
constexpr const char* drawInWebGl = R"((source => {
    const canvas = new OffscreenCanvas(96, 54), gl = canvas.getContext("webgl2", {antialias: false}), program = gl.createProgram();
    const corners = "#version 300 es\nvoid main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1); }";
    for (const [kind, text] of [[gl.VERTEX_SHADER, corners], [gl.FRAGMENT_SHADER, source]]) {
        const shader = gl.createShader(kind);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw gl.getShaderInfoLog(shader);
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    const values = Object.fromEntries([...source.matchAll(/(\w+): \{ value: (.*) \}/g)].map(([, name, value]) => [name, eval(value)]));
    Object.assign(values, {u_resolution: [96, 54], u_time: 1.5});
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
        const {name, type} = gl.getActiveUniform(program, i), numbers = [values[name]].flat();
        gl[`uniform${numbers.length}${type == gl.INT ? "i" : "f"}v`](gl.getUniformLocation(program, name), numbers);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return canvas;
}))";

TEST(Dialects, GlslEsDrawsTheSameInChromium) {
    support::Browser browser;
    for (const auto& [name, request] : samples()) {
        const image::Picture own = renderer().color(request);
        for (const Dialect dialect : {Dialect::Es300, Dialect::LiveEs300}) {
            const std::string call =
                base::format("{}({})", drawInWebGl, nlohmann::json(written(request, dialect)).dump());
            EXPECT_LT(mismatch(own, browser.picture(call)), allowance(*request.shader)) << name;
        }
    }
}

// Calls the node's function with the values that its comments give.
image::Picture drawHlsl(const std::string& hlsl) {
    const std::string head = hlsl.substr(hlsl.rfind("\nvoid ") + 6);
    std::string call =
        head.substr(0, head.find('(')) + base::format("(at.xy / float2({}, {}), {}", size.x, size.y, moment);
    std::string textures;
    for (const std::string_view line : base::split(std::string_view(head).substr(0, head.find("out float4")), '\n')) {
        if (line.contains("Texture2D")) {
            textures = "Texture2D image; SamplerState state;\n";
            call += ", image, state";
        } else if (line.contains(": ")) {
            call += replaced(std::string(line), R"( *(\w+) .*?: ([^(]*).*)", ", $1($2)");
        }
    }
    const support::TemporaryFolder folder;
    folder.write("a.hlsl", hlsl + textures +
                               "float4 main(float4 at : SV_Position) : SV_Target { float4 color; float field; " + call +
                               ", color, field); return color; }\n");
    // A texture in a struct needs the optimiser, whose loops llvmpipe can get wrong.
    const support::Outcome outcome = support::runProgram(
        {"bash", "-c",
         base::format(
             "glslang -D -V {} -S frag -e main --amb a.hlsl >&2 && spirv-cross frag.spv --version 330 --no-420pack-extension",
             textures.empty() ? "-Od" : "")},
        folder.path());
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return renderer().color(requestFor(outcome.output));
}

TEST(Dialects, HlslDrawsTheSameOnceCompiledBack) {
    for (const auto& [name, request] : samples())
        EXPECT_LT(mismatch(renderer().color(request), drawHlsl(written(request, Dialect::Hlsl))), 0.002) << name;
    const render::Request textured = requestFor(
        "uniform sampler2D u_image;\nvoid main() { vec2 uv = gl_FragCoord.xy / vec2(textureSize(u_image, 0));\n"
        "gl_FragColor = 0.5 * (texture(u_image, uv) + textureLod(u_image, uv.yx, 0.0)); }");
    EXPECT_LT(mismatch(renderer().color(textured), drawHlsl(written(textured, Dialect::Hlsl))), 0.002);
}

// What Godot 4.6 refuses, told from the text's own tree.
void expectGodotsRules(const std::string& glsl) {
    glsl::Code code;
    code.tokens = glsl::tokenize(glsl, {});
    const dialects::Tree tree(code, {{"UV", "vec2"}});
    std::set<std::string_view> globals{"PI", "TAU", "E"};
    for (const glsl::Symbol& symbol : tree.bindings.declaredIn({0, code.size()})) {
        const bool isGlobal = symbol.declaration->scope == glsl::Scope::Global;
        EXPECT_FALSE(globals.contains(code[symbol.variable->name])) << code[symbol.variable->name];
        EXPECT_TRUE(!isGlobal || !symbol.declaration->qualifiers.empty()) << code[symbol.variable->name];
        const bool isConstant = tree.outline.has(*symbol.declaration, "const");
        EXPECT_FALSE(isConstant && std::regex_search(dialects::print(code, symbol.variable->initializer),
                                                     std::regex(R"(\{.*sqrt|[a-z]\(vec.\([^)]*[A-Z])")))
            << code[symbol.variable->name];
        if (isGlobal)
            globals.insert(code[symbol.variable->name]);
    }
    for (const glsl::Function& function : tree.outline.functions)
        EXPECT_FALSE(function.body.empty()) << code[function.name];
    using Kind = dialects::Node::Kind;
    for (const dialects::Node& node : tree.nodes) {
        const std::string_view word = code[node.mark];
        EXPECT_FALSE(dialects::widens(node.type, node.wanted) || word == "^^" ||
                     node.place == dialects::Node::Place::LoopStart)
            << word;
        EXPECT_TRUE(node.kind != Kind::Comma || node.place == dialects::Node::Place::LoopStep);
        if (node.kind == Kind::Binary && base::isAmong(word, "& | ^")) {
            EXPECT_EQ(tree.part(node, 0).type, tree.part(node, 1).type);
        }
        const auto shape = dialects::shapeOf(node.type);
        for (std::size_t i = 0; node.kind == Kind::Constructor && shape && i < node.parts.size(); ++i) {
            const dialects::Shape part = dialects::shapeOf(tree.part(node, i).type).value_or(*shape);
            const bool converts = node.parts.size() == 1 && part.rows == shape->rows;
            EXPECT_TRUE(shape->columns > 0 ? converts || part.rows == shape->rows
                                           : converts || (part.scalar == shape->scalar && part.rows < shape->rows))
                << node.type << "(" << part.name() << ")";
        }
    }
}

TEST(Dialects, GodotsShaderKeepsItsRulesAndThePicture) {
    for (const auto& [name, request] : samples()) {
        SCOPED_TRACE(name);
        const std::string glsl =
            replaced(written(request, Dialect::Godot), R"(shader_type.*| : (hint_\w+\(.*?\)|source_color))", "");
        expectGodotsRules(glsl);
        const std::string host = base::format("#define TIME {}\n#define COLOR gl_FragColor\n#define fragment main\n"
                                              "#define UV (vec2(0, 1) + gl_FragCoord.xy / vec2({}, -{}))\n",
                                              moment, size.x, size.y);
        EXPECT_LT(mismatch(renderer().color(request), renderer().color(requestFor(host + glsl))), 0.002);
    }
}

constexpr const char* godotScript = R"(extends SceneTree
func _initialize():
    var view = SubViewport.new()
    var rect = ColorRect.new()
    view.size = Vector2i(96, 54)
    view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
    rect.size = view.size
    view.add_child(rect)
    root.add_child(view)
    for file in DirAccess.get_files_at("res://shaders"):
        var material = ShaderMaterial.new()
        material.shader = load("res://shaders/" + file)
        rect.material = material
        await RenderingServer.frame_post_draw
        await RenderingServer.frame_post_draw
        view.get_texture().get_image().save_png("res://" + file.get_basename() + ".png")
    quit()
)";

TEST(Dialects, GodotItselfDrawsTheSame) {
    const char* godot = std::getenv("GODOT");
    if (godot == nullptr)
        GTEST_SKIP() << "GODOT does not name a Godot 4";
    const support::TemporaryFolder project;
    project.write("project.godot", "config_version=5\n");
    project.write("draw.gd", godotScript);
    for (const auto& [name, request] : samples())
        project.write("shaders/" + name + ".gdshader",
                      base::replaceAll(written(request, Dialect::Godot), "TIME", base::format("{}", moment)));
    const support::VirtualDisplay display;
    const support::Outcome outcome =
        support::runProgram({"env", "DISPLAY=" + display.name(), godot, "--rendering-driver", "opengl3",
                             "--audio-driver", "Dummy", "-s", "draw.gd"},
                            project.path());
    EXPECT_THAT(outcome.errors, Not(HasSubstr("ERROR")));
    for (const auto& [name, request] : samples())
        EXPECT_LT(mismatch(renderer().color(request), support::loadPicture(project / (name + ".png"))), 0.01) << name;
}

TEST(Dialects, KeepNamesCommentsAndControlsAndLeaveOutWhatIsUnused) {
    render::Request request = support::sceneRequest("clouds", size, {{"u_gain", "1.5"}});
    request.view.moment.loop = 4;
    for (const Dialect dialect : {Dialect::LiveEs300, Dialect::Godot, Dialect::Hlsl})
        EXPECT_THAT(written(request, dialect),
                    testing::AllOf(HasSubstr("Made with fbmlab"), HasSubstr("float thickness(float value)"),
                                   HasSubstr("// Distance veils the sky"), HasSubstr("host_loop = 4.0;"),
                                   Not(HasSubstr("twoStageWarp")), Not(HasSubstr("palette"))));
    EXPECT_THAT(written(request, Dialect::Godot),
                testing::AllOf(HasSubstr("uniform float u_gain : hint_range(0.0, 1.5) = 1.5;"),
                               HasSubstr("uniform vec3 u_sky : source_color = vec3(0.15, 0.44, 0.8);"),
                               HasSubstr(R"(uniform int u_noise : hint_enum("Value", "Gradient", "Simplex") = 0;)")));
    const render::Request live = requestFor(written(request, Dialect::LiveEs300));
    request.view.moment.time = moment;
    EXPECT_EQ(live.shader->parameters.size(), request.shader->parameters.size());
    EXPECT_EQ(mismatch(renderer().color(request), renderer().color(live)), 0);
}

TEST(Dialects, KeepTheOpeningCommentAndMacrosThatAreNumbers) {
    const render::Request request = requestFor(
        "// 标题\r\n/* A licence,\r\n in two lines. */\r\n#define HALF 0.5 // of it\r\n#define SUM 1.0 + 2.0\r\n"
        "#define step 0.25\r\n#define N 2\r\nfloat first() { return HALF / N * SUM; }\r\n#undef N\r\n#define N 8\r\n"
        "void main() { gl_FragColor = vec4(first() / N, step, HALF, 1); }");
    for (const Dialect dialect : {Dialect::Es300, Dialect::Shadertoy, Dialect::Godot, Dialect::Hlsl})
        EXPECT_THAT(written(request, dialect),
                    testing::AllOf(HasSubstr("//\n// 标题\n// A licence,\n// in two lines.\n"), HasSubstr("// of it\n"),
                                   HasSubstr("const float HALF = 0.5;"), HasSubstr("HALF / float(N) * 1.0 + 2.0"),
                                   HasSubstr("first() / 8.0")));
    EXPECT_EQ(mismatch(renderer().color(request), renderer().color(requestFor(written(request, Dialect::Es300)))), 0);
}

TEST(Dialects, GlslEsGivesAVolumeItsPrecisionInAFunctionToo) {
    EXPECT_THAT(
        written(requestFor("uniform sampler3D u_fog;\nvec4 middle(sampler3D fog) { return texture(fog, vec3(0.5)); }\n"
                           "void main() { gl_FragColor = middle(u_fog); }"),
                Dialect::Es300),
        HasSubstr("precision highp sampler3D;"));
}

TEST(Dialects, FailOnTheUsersLine) {
    const std::vector<std::tuple<const char*, std::string, const char*>> cases{
        {"es300", "float x = fma(1.0, 2.0, gl_FragCoord.x);", "only desktop GLSL"},
        {"shadertoy", "double x = 1.0lf;", "only desktop GLSL"},
        {"hlsl", "float x = missing;", "does not compile"},
        {"godot", "mat2x3 m = mat2x3(1.0);", "Godot has no mat2x3"},
        {"godot", "float y = 0.0, x = (y++, y);", "comma operator"},
        {"godot", "int i = 1; switch (i) { case 1: if (i > 0) break; i = 2; }", "last thing in its case"},
        {"hlsl", "bool x = float[](1.0) == float[](2.0);", "variable of its own"},
        {"hlsl", "struct S { int a; };", "outside any function"},
        {"godot", "gl_FragDepth = 1.0;", "has no gl_FragDepth"},
        {"es300", "float x = " + std::string(2000, '(') + "1" + std::string(2000, ')') + ";", "limit"}};
    const support::TemporaryFolder folder;
    for (const auto& [dialect, line, words] : cases) {
        folder.write("s.frag", "#version 400\nvoid main() {\n" + line + "\ngl_FragColor = vec4(1.0);\n}\n");
        const support::Outcome outcome = support::runFbmlab({"glsl", "s.frag", "--dialect", dialect}, folder.path());
        EXPECT_EQ(outcome.status, 1) << line;
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, testing::AllOf(testing::StartsWith("s.frag:3:"), HasSubstr(words)));
    }
    EXPECT_THAT(support::runFbmlab({"glsl", "ink", "--dialect", "godot"}).errors, HasSubstr("the buffer Water"));
    EXPECT_EQ(support::runFbmlab({"glsl", "fbm", "--dialect", "shadertoy", "--live"}).status, 2);
}

TEST(Dialects, AnswerDamagedCodeWithAShaderOrAFailure) {
    const std::string text(samples()[0].request.shader->files[0].text);
    std::mt19937 random(
        16); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed): the same cases each run
    int refused = 0;
    for (int round = 0; round < 150; ++round) {
        const auto shader =
            glsl::analyze({"s.frag", std::string(text).erase(random() % text.size(), 1 + random() % 4)});
        try {
            if (shader->isValid())
                dialects::standalone(*shader, {}, round % 2 == 0 ? Dialect::Godot : Dialect::Hlsl);
        } catch (const base::LocatedFailure&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace sharing
