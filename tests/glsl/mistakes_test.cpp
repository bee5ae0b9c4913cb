// What beginners get wrong, and what they are told.
#include "checks.hpp"
#include "reference/builtins.hpp"
#include "sketch/scenes.hpp"

#include <random>

namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

glsl::Diagnostics diagnosticsOf(const std::string& text) {
    return support::renderer().compile(support::textRequest(text, {2, 2}));
}

std::string codeOf(const std::string& text) {
    std::string joined;
    for (const glsl::Token& token : glsl::tokenize(text, {}))
        joined.append(token.text).append(" ");
    return joined;
}

// The statement stands on line 5.
std::string around(const std::string& statement) {
    return "struct Ray { vec3 origin; };\nuniform float u_gain;\nvoid main() {\n"
           "    float amplitude = 0.5; vec2 p = gl_FragCoord.xy; Ray ray; int count = 3;\n    " +
           statement + "\n    gl_FragColor = vec4(amplitude);\n}\n";
}

struct Mistake {
    std::string text;
    std::string told;
    std::string mended; // a part of the text after the fix; empty where no fix is certain
};

void expectTold(const std::string& text, const Mistake& mistake, int line) {
    const glsl::Diagnostics found = diagnosticsOf(text);
    ASSERT_EQ(found.size(), 1U) << text << checks::complaints(text);
    EXPECT_EQ(found[0].line, line) << text << found[0].text();
    EXPECT_THAT(found[0].text(), HasSubstr(mistake.told)) << text;
    ASSERT_EQ(found[0].fix.has_value(), !mistake.mended.empty()) << text << found[0].text();
    if (!found[0].fix)
        return;
    EXPECT_TRUE(found[0].fix->fits(text));
    EXPECT_THAT(found[0].fix->appliedTo(text), HasSubstr(mistake.mended));
    EXPECT_EQ(checks::complaints(found[0].fix->appliedTo(text)), "") << text;
}

void expectEach(std::initializer_list<Mistake> mistakes) {
    for (const Mistake& mistake : mistakes)
        expectTold(around(mistake.text), mistake, 5);
}

TEST(Mistakes, OfSomeoneWhoFollowsALesson) {
    expectEach({{"p *= ___;", "`___` is a blank", ""},
                {"p = ___(p);", "`___` is a blank", ""},
                {"amplitude = mix(0.0, 1.0, p);", "such as `.x`", ""},
                {"p = p + (1.0, -2);", "warning: brackets alone do not make a vector", "p + vec2(1.0, -2);"},
                {"p.x = mix(0.0, 1.0, t.x);\np.y = mix(0.0, 1.0,\nt.y);", "`t` is not declared", ""},
                {"p = p + [1, 1];", "no lists in", "p + vec2(1, 1);"},
                {"amplitude = length([p.x, 2.0, 0.0]);", "no lists in", "length(vec3(p.x, 2.0, 0.0));"},
                {"float weights[2] = [1.0, 0.5];", "no lists in", ""},
                {"amplitude = vec4(1, 1/2, 0, 1).y;", "warning: `1/2` is 0", "1.0 / 2.0"}});
}

TEST(Mistakes, Punctuation) {
    expectEach({{"float v = 0.5 // half\n\n", "`;` is missing after `0.5`", "0.5; // half"},
                {"p.x += 1.0\n++count;", "`;` is missing", "1.0;\n"},
                {"if (count > 1) { count = 1 }", "`;` is missing", "1; }"},
                {"count = 1 p.x = 2.0;", "missing between `1` and `p`", ""},
                {"float v = sin(count;", "`sin(` is never closed", "sin(count);"},
                {"float v = sin(p.x * 2.0;", "add a `)`", ""},
                {"if (count > 1 { count = 1; }", "`if (` is never closed", "(count > 1) {"},
                {"float v = p[0;", "add a `]`", "p[0];"},
                {"float v = sin(p.x));", "`)` closes nothing", ""},
                {"if (count > 1) {\n        count = 1; // one", "needs a `}` after line 6", "// one\n    }\n"},
                {"if (count > 1)\n        count = 1;\n    }", "needs a `{`", "(count > 1) {"},
                {"p = vec2(1.0 2.0);", "between `1.0` and `2.0`", ""},
                {"p = vec2(1.0, 2.0,);", "nothing follows this comma", "2.0);"},
                {"p = p + ;", "a number or a name", ""},
                {"p = mix(p, p\n0.5);", "a comma, or an operator", ""},
                {"p = vec2(1.0. 0.0);", "two decimal points", ""},
                {"count = 1:", "not `:`", "count = 1;"},
                {"float a = 1.0,\nfloat b = a;", "not `,`", "1.0;\n"},
                {"float a = 0,5;", "`0.5`", "a = 0.5;"},
                {"if (count > 1) {} else (count < 0) {}", "`else if`", "else if ("},
                {"if (count => 1) {}", "`>=`", "count >= 1"},
                {"p = 2.0(p + 1.0);", "write `*`", "2.0 * (p"},
                {"p = p.x(p);", "write `*`", "p.x * (p)"},
                {"p = sin p;", "`sin(...)`", ""},
                {"vec 2 q = p;", "`vec2`", "vec2 q"},
                {"uniform float u_time;", "outside every function", ""},
                {"amplitude = 2p.x;", "to multiply", ""},
                {"for (int i = 0, i < 4, i++) {}", "three parts", ""},
                {"if (count > 1); count = 2; else count = 3;", "follows no `if`", ""},
                {"float input = 1.0;", "cannot be a name", ""},
                {"float f(float x) { return x; }", "inside another", ""},
                {"count = 1；", "full-width", "count = 1;"}});
}

TEST(Mistakes, Names) {
    expectEach({{"amplitdue *= 2.0;", "did you mean `amplitude`", "amplitude *= 2.0"},
                {"p *= Amplitude;", "did you mean `amplitude`", "p *= amplitude"},
                {"p *= gain;", "did you mean `u_gain`", "p *= u_gain"},
                {"p = gl_fragCoord.xy;", "`gl_FragCoord`", "p = gl_FragCoord"},
                {"p = smothstep(0.0, 1.0, p);", "`smoothstep`", "smoothstep("},
                {"flaot v = 1.0;", "did you mean `float`", "float v"},
                {"p = ray.orign.xy;", "did you mean `origin`", "ray.origin"},
                {"p *= later;\nfloat later = 1.0;", "before its declaration on line 6", ""},
                {"for (int i = 0; i < 2; i++) {} count = i;", "end of its block", ""},
                {"p = cellularNoise(p, 0).xy;", "<fbmlab/cellular.glsl>", "#include <fbmlab/cellular.glsl>\nstruct"},
                {"Noise noise;", "<fbmlab/octaves.glsl>", "#include <fbmlab/octaves.glsl>\n"},
                {"count = VALUE_NOISE;", "<fbmlab/noise.glsl>", "#include <fbmlab/noise.glsl>\n"},
                {"p += u_time;\np -= u_time;", "`uniform float u_time;`", "uniform float u_time;\n"},
                {"p /= u_resolution;", "`uniform vec2 u_resolution;`", "uniform vec2 u_resolution;\n"},
                {"p *= u_speed;", "slider[", ""},
                {"p *= PI;", "const float PI", "const float PI = 3.14159265;\n"},
                {"fragColor = vec4(1.0);", "goes to `gl_FragColor`", "gl_FragColor = vec4(1.0)"},
                {"p = fragCoord;", "`gl_FragCoord.xy`", "p = gl_FragCoord.xy;\n"},
                {"result = vec4(1.0);", "`vec4 result`", ""},
                {"p = st;", "`vec2 st = ", ""},
                {"vec q = p;", "`vec2` | `vec3` | `vec4`", ""},
                {"p = wobble(p);", "no function `wobble`", ""},
                {"float p = 1.0;", "already declared on line 4", ""}});
}

TEST(Mistakes, Types) {
    expectEach(
        {{"float v = p;", "`v` has the type float, but this value has the type vec2; take a part of it with `.x`", ""},
         {"count = amplitude;", "`int(...)`", ""},
         {"vec3 c = 0.5;", "`vec3(...)`", "c = vec3(0.5);"},
         {"gl_FragColor = ray.origin;", "vec4(..., 1.0)", "= vec4(ray.origin, 1.0);"},
         {"ray.origin = ray.origin * p;", "cannot join the types vec3 and vec2", ""},
         {"ray.origin = vec3(p);", "takes 3 numbers in all, but these make 2", ""},
         {"p = vec2(p, 1.0, count);", "these make 4", ""},
         {"amplitude = p.z;", "no `.z`; use up to four letters from `xy`", ""},
         {"amplitude = amplitude.x;", "a single float", ""},
         {"p = pow(p, 2.0);", "`pow` cannot take `(vec2, float)`; it takes `(T x, T power)`", ""},
         {"p.x = p.X;", "no `.X`", ""},
         {"p.x = p.length();", "`length(p)`", "= length(p);"},
         {"p.x = p.length;", "`length(p)`", "= length(p);"},
         {"if (p.x > 0.0 & p.y > 0.0) {}", "`&&`", "0.0 && p"},
         {"if (count = 1) {}", "write `==`", "count == 1"},
         {"if (amplitude) {}", "true or false", ""},
         {"if (0.0 < p.x < 1.0) {}", "chained", ""},
         {"u_gain = 1.0;", "`u_gain` cannot be changed", ""},
         {"return p;", "is void", ""}});
}

TEST(Mistakes, HabitsFromOtherLanguages) {
    expectEach({{"p.x = 1.0 + sin(p.x) ** 3.0 * 2.0;", "`pow(sin(p.x), 3.0)`", "1.0 + pow(sin(p.x), 3.0) * 2.0"},
                {"p.x = p.y ** 2;", "pow(", "(p.y * p.y)"},
                {"p.x = p.y ^ 2.0;", "pow(p.y, 2.0)", ""},
                {"p.x = 1.0 + 2.0 * p.y % 3.0;", "mod(2.0 * p.y, 3.0)", "1.0 + mod(2.0 * p.y, 3.0);"},
                {"p %= 3.0;", "p = mod(p, 3.0)", "p = mod(p, 3.0);"},
                {"if (count > 1 and count < 3) {}", "`&&`", "1 && count"},
                {"if (count > 1) {} elif (count < 0) {}", "`else if`", "else if ("},
                {"bool on = True;", "`true`", "= true;"},
                {"if count > 1:\n count = 2;", "goes in brackets", ""},
                {"for i in range(4):\n count = 2;", "for (int i = 0;", ""},
                {"def twice(x):\n return 2.0 * x;", "float twice(float x)", ""},
                {"# half of it", "starts with `//`", "// half of it"},
                {"q = p * 2.0; p = q;", "`vec2 q`", "vec2 q = p"},
                {"p = (1.0, 0.5);", "`vec2(1.0, 0.5)`", "p = vec2(1.0, 0.5);"},
                {"p.x = p.y // 2.0;", "`floor(a / b)`", ""},
                {"p = new vec2(1.0);", "leave it out", "p = vec2(1.0)"},
                {"ray.origin = #ff8000;", "`vec3(1.00, 0.50, 0.00)`", ""},
                {"p = \"red\";", "no text in quotes", ""},
                {"print(p);", "cannot print", ""},
                {"p = [1.0, 2.0];", "vec2(1.0, 2.0)", "p = vec2(1.0, 2.0);"},
                {"p = np.sin(p);", "write `sin`", "p = sin(p)"},
                {"p *= Math.PI;", "3.14159265", "*= 3.14159265;"},
                {"let q = p * 2.0;", "`vec2 q`", "vec2 q = p"},
                {"const k = 2.0;", "`const float k`", "const float k"},
                {"for (let i = 0; i < 2; i++) {}", "`int i`", "for (int i"},
                {"if (count === 1) {}", "write `==`", "count == 1"},
                {"console.log(p);", "cannot print", ""},
                {"p = lerp(p, p, 0.5);", "`mix`", "mix(p"},
                {"p = frac(p);", "`fract`", "fract(p"},
                {"p = saturate(p * 2.0);", "clamp(", "clamp(p * 2.0, 0.0, 1.0)"},
                {"float2 q = float2(1.0, 2.0);", "`vec2`", "vec2 q = vec2("},
                {"half h = 1.0;", "`float`", "float h"},
                {"p.x = (float)count;", "`float(count)`", "= float(count);"},
                {"static const float k = 1.0;", "leave it out", "    const float k"}});
}

TEST(Mistakes, OutsideMain) {
    expectTold("void main() {\n  gl_FragColor = vec4(grain(1.0));\n}\n\nfloat grain(float x) { return x; }\n",
               {"", "defined on line 5", "float grain(float x);\n\nvoid main"}, 2);
    expectTold("float halve(float x) {\n    return 0.5 * x;\n\nvoid main() {}\n", {"", "`}` after line 2", "x;\n}\n"},
               1);
    expectTold("void mainImage(out vec4 c, vec2 p) {\n    c = vec4(1.0);\n", {"", "`}` at the end", ";\n}"}, 1);
    expectTold("struct S { float a; }\nS made() { return S(1.0); }\nvoid main() {}", {"", "`;` is missing", "};\n"}, 1);
    expectTold("uniform float a //! slider[0, 0, 1]\nuniform float b;\nvoid main() {}", {"", "needs a ;", "a; //!"}, 1);
    expectTold("float f(x) { return x; }\nvoid main() {}", {"", "`float x`", ""}, 1);
    expectTold("float f(float x) { x; }\nvoid main() {}", {"", "`return ...;`", ""}, 1);
    expectTold("}\nvoid main() {}", {"", "closes nothing", ""}, 1);
    expectTold("void Main() {}", {"", "`void main()`", ""}, 1);
    expectTold("float f(float x); { return x; }\nvoid main() {}", {"", "remove the `;`", "x) {"}, 1);
    expectTold("float f() { return 1.0; }\nvoid main() { gl_FragColor = vec4(f); }", {"", "`f(...)`", ""}, 2);
    expectTold("include <fbmlab/noise.glsl>\nvoid main() {}", {"", "`#include`", "#include <"}, 1);
    expectTold("#define K = 4.0\nvoid main() {\nfloat v = sin(K);\n}", {"", "has no `=`", ""}, 3);
    expectTold("#include <fbmlab/fractal.glsl>\nvoid main() { fbm(vec2(1.0)); }", {"", "makeNoise(", ""}, 2);
    expectTold("\nvoid mainImage(vec2 p, out vec4 c) {\n}", {"", "write `void mainImage(out vec4 fragColor,", ""}, 2);
    expectTold("void mainImage(vec4 c, vec2 p) {\nc = vec4(1.0);\n}", {"", "warning: without `out`", ""}, 1);
    expectTold("void mainImage(out vec4 c, vec2 p) {\ngl_FragColor = vec4(1.0);\n}",
               {"", "warning: in `mainImage`", ""}, 2);
    expectTold("main() {}", {"", "`void main(...)`", ""}, 1);
    expectTold("float v;\nv = 1.0;\nvoid main() {}", {"", "outside every function", ""}, 2);
    expectTold("#define N 4;\nvoid main() {\nfloat v = sin(N * 2.0);\n}", {"", "`#define` of `N`", ""}, 3);
    expectTold(
        "\xEF\xBB\xBF// 山\r\n#version 300 es\r\nprecision highp float;\r\nvoid main() {\r\n\t/* 脊 */ u_time;\r\n}",
        {"", "u_time", "float;\r\nuniform float u_time;\r\nvoid"}, 5);
}

TEST(Mistakes, TheDriversWordsAreKept) {
    EXPECT_THAT(diagnosticsOf(around("p = lerp(p, p, 0.5);")).at(0).driverWords, ContainsRegex("^test.frag:5.*lerp"));
}

TEST(Mistakes, WholeNumbersThatDivideInAFloatExpression) {
    expectEach({{"amplitude *= 1/2;", "warning: `1/2` is 0", "*= 1.0 / 2.0;"},
                {"p = pow(p, vec2(1 / 3));", "is 0", "vec2(1.0 / 3.0)"},
                {"for (int i = 0; i < count; i++) p += i/count;", "is 0", "float(i) / float(count)"},
                {"p = (3/2) * p;", "is 1,", "(3.0 / 2.0)"},
                {"if (p.x < -1/4) {}", "is 0", "-1.0 / 4.0"}});
    for (const char* fine :
         {"count = 1/2;", "for (int i = 0; i < 8; i++) p += i/4;", "for (int i = 0; i < 4; i++) p += 1.0 * i/4;",
          "#define RED(hex) float(hex / 65536)\np.x = RED(0xff00);", "p = p * 1/2;", "p *= 4/2;", "p *= 1/2.0;",
          "p *= int(7/2);", "if (count < 7/2) {}", "p[1/2] = 1.0;", "p *= float(count / 2);", "p = p / -1/2;",
          "ivec2 q = ivec2(3/2);"})
        EXPECT_EQ(checks::complaints(around(fine)), "") << fine;
}

// The right fix is known here: it gives the scene back.
TEST(Mistakes, ASceneThatLosesOneMarkIsToldWhereAndNeverWronglyFixed) {
    std::mt19937 random(1);
    int tried = 0;

    int fixed = 0;
    for (const sketch::Scene& scene : sketch::scenes()) {
        const std::string source(scene.source);
        for (const std::string_view mark : {";", ";", ";", ")", "}", "{"}) {
            std::vector<glsl::Lexeme> places = glsl::lex(source);
            std::erase_if(places, [&](const glsl::Lexeme& lexeme) { return lexeme.text != mark; });
            const glsl::Lexeme lost = places[random() % places.size()];
            const std::string text = std::string(source).erase(lost.text.data() - source.data(), 1);
            const glsl::Diagnostic told = diagnosticsOf(text).at(0);
            const bool isRight = told.line == lost.line || (mark == "}" && told.text().contains("never closed"));
            EXPECT_TRUE(isRight) << scene.name << ":" << lost.line << " lost " << mark << "\n" << told.text();
            EXPECT_EQ(codeOf(told.fix ? told.fix->appliedTo(text) : source), codeOf(source))
                << scene.name << ":" << lost.line;
            ++tried;

            fixed += told.fix ? 1 : 0;
        }
    }
    EXPECT_GT(fixed, tried * 3 / 4);
}

TEST(Reference, HasEveryBuiltInInBothLanguages) {
    for (const std::string_view name : glsl::builtinFunctions()) {
        const reference::Builtin* found = reference::findBuiltin(name);
        ASSERT_NE(found, nullptr) << name;
        EXPECT_FALSE(found->english.empty() || found->chinese.empty() || found->chinese == found->english) << name;
    }
}

TEST(Reference, EveryFormCompiles) {
    std::string text = "#version 400\nuniform sampler2D image;\nvoid main() {\n";
    for (const reference::Builtin& builtin : reference::builtins()) {
        for (const reference::Definition& form : builtin.forms) {
            const auto sized = [](std::string_view type) {
                return type == "T" ? "vec2" : std::string(type) + (type.ends_with("vec") || type == "mat" ? "2" : "");
            };
            std::string locals;
            std::vector<std::string> arguments;
            for (const std::string& part : form.parts) {
                const auto words = base::split(part, ' ');
                const std::string type = sized(words[words.size() - 2]);
                locals += words[0] == "out" ? type + " written;" : "";
                arguments.push_back(words[0] == "out" ? "written" : type == "sampler2D" ? "image" : type + "(1)");
            }
            text += base::format("{{ {} {} result = {}{}; }}\n", locals, sized(form.type), form.name,
                                 arguments.empty() ? "" : "(" + base::join(arguments, ", ") + ")");
        }
    }
    EXPECT_EQ(checks::complaints(text + "}"), "");
}

TEST(Reference, EachGraphIsWhatTheDeviceComputes) {
    int graphs = 0;
    for (const reference::Builtin& builtin : reference::builtins()) {
        const reference::Shape* shape = reference::shapeOf(builtin.name);
        if (shape == nullptr)
            continue;
        const auto [low, high] = shape->domain;
        const image::Field field = support::renderer().field(support::textRequest(
            base::format(
                "out float field; void main() {{ float x = mix({:f}, {:f}, gl_FragCoord.x / 16.0); field = {}; }}", low,
                high, shape->formula),
            {16, 1}));
        for (int i = 0; i < 16; ++i)
            EXPECT_NEAR(field.at(i, 0), shape->at(std::lerp(low, high, (i + 0.5) / 16)), 2e-3) << shape->formula;
        ++graphs;
    }
    EXPECT_GE(graphs, 30);
}

} // namespace
