// The chapters in which the reader writes fBm: right answers and near misses, as edits of each solution.
#include "course/fixture.hpp"
#include "dialects/standalone.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

TEST(Writing, StartsFromNothingAndEachStepFromTheLast) {
    std::string last;
    for (const course::Step& step : allSteps()) {
        ASSERT_TRUE(step.exercise);
        EXPECT_EQ(step.code, last) << step.title.en;
        EXPECT_EQ(step.exercise->continues, !last.empty());
        last = step.exercise->solution;
        EXPECT_FALSE(last.contains("#include"));
        if (step.title.en == "Paint it, and take it with you")
            break;
    }
}

TEST(Writing, EndsInAShaderForShadertoy) {
    const render::Request own =
        support::textRequest(stepCalled("Paint it, and take it with you").exercise.value().solution, {96, 64});
    const std::string copied = dialects::standalone(*own.shader, {}, dialects::Dialect::Shadertoy);
    EXPECT_TRUE(support::renderer().color(own) == support::renderer().color(support::textRequest(copied, {96, 64})));
    const support::TemporaryFolder folder;
    const std::string page = "#version 300 es\nprecision highp float;\nuniform vec3 iResolution;\nout vec4 shown;\n" +
                             copied + "void main() { mainImage(shown, gl_FragCoord.xy); }\n";
    const support::Outcome outcome = support::runProgram({"glslangValidator", folder.write("a.frag", page)});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST(Writing, AColour) {
    expectVerdicts("One colour",
                   {
                       {{{"1.0, 0.5, 0.0", "1, .5, 0"}}, ""},
                       {{{"0.5", "128.0 / 255.0"}}, ""},
                       {{{"out vec4 color;", ""}, {"color =", "gl_FragColor ="}}, ""},
                       {{{"1.0, 0.5, 0.0", "255, 128, 0"}}, "not 255"},
                       {{{"1.0, 0.5, 0.0", "0.0, 0.5, 1.0"}}, "The order"},
                       {{{"0.5", "0.3"}}, "that orange"},
                   },
                   true);
}

TEST(Writing, Coordinates) {
    expectVerdicts("Where am I?",
                   {
                       {{{"p.x, p.y", "p"}}, ""},
                       {{{"/ u_resolution.y", "* (1.0 / u_resolution.y)"}}, ""},
                       {{{"u_resolution.y", "u_resolution"}}, "Divide both"},
                       {{{"u_resolution.y", "u_resolution.x"}}, "Divide both"},
                       {{{"p.x, p.y", "p.y, p.x"}}, "to the right"},
                       {{{"u_resolution.y", "400.0"}}, "to the right"},
                   },
                   true);
}

TEST(Writing, Floor) {
    expectVerdicts("Cells",
                   {
                       {{{"cell.x / 4.0, cell.y / 4.0", "0.25 * cell"}}, ""},
                       {{{"floor(p)", "p - fract(p)"}}, ""},
                       {{{"floor(p)", "vec2(ivec2(p))"}}, ""},
                       {{{"floor", "ceil"}}, "black"},
                       {{{"floor", "round"}}, "black"},
                       {{{" / 4.0", ""}}, "black"},
                       {{{"p * 4.0", "p * 5.0"}}, "four rows"},
                   },
                   true);
}

TEST(Writing, Fract) {
    expectVerdicts("Inside a cell",
                   {
                       {{{"fract(p)", "p - cell"}}, ""},
                       {{{"fract(p)", "mod(p, 1.0)"}}, ""},
                       {{{"fract(p)", "fract(cell)"}}, "Each cell"},
                       {{{"t.x, t.y", "t / 4.0"}}, "Each cell"},
                       {{{"t.x, t.y", "t.x, t.x"}}, "Each cell"},
                   },
                   true);
}

TEST(Writing, AHash) {
    expectVerdicts("A hash",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"5279.0", "1000.0"}}, ""},
                       {{{"fract(5279.0 * sin(n))",
                          "float((uint(n) * uint(n) * 0x9e3779b1u ^ uint(n) << 9) * 0x85ebca77u >> 8) / 16777216.0"}},
                        ""},
                       {{{"5279.0", "1.0"}}, "a pattern"},
                       {{{"fract(5279.0 * sin(n))", "fract(0.618 * n)"}}, "a pattern"},
                       {{{"291.0", "0.0"}}, "a pattern"},
                       {{{"291.0", "37.0"}}, "a pattern"},
                       {{{"hash(cell);", "hash(p);"}}, "not flat"},
                       {{{"fract(5279.0 * sin(n))", "sin(5279.0 * sin(n))"}}, "averages"},
                       {{{"fract(5279.0 * sin(n))", "0.4 + 0.2 * fract(5279.0 * sin(n))"}}, "contrast"},
                       {{{"v, v, v", "v, 0.0, 0.0"}}, "grey"},
                   },
                   true);
}

TEST(Writing, BlendingTwo) {
    expectVerdicts("Blend two",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"mix(a, b, t.x)", "a + (b - a) * t.x"}}, ""},
                       {{{"t.x)", "smoothstep(0.0, 1.0, t.x))"}}, ""},
                       {{{"t.x)", "t.y)"}}, "off a blend"},
                       {{{"t.x)", "0.5)"}}, "off a blend"},
                       {{{"mix(a, b", "mix(b, a"}}, "off a blend"},
                       {{{"t.x)", "p.x)"}}, "off a blend"},
                       {{{"vec2(1.0, 0.0)", "vec2(0.0, 1.0)"}}, "off a blend"},
                   },
                   true);
}

TEST(Writing, BlendingFour) {
    expectVerdicts("Blend four",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"mix(low, top, t.y)", "mix(mix(a, c, t.y), mix(b, d, t.y), t.x)"}}, ""},
                       {{{"vec2(1.0, 1.0)", "1.0"}}, ""},
                       {{{"top, t.y", "top, t.x"}}, "four corners"},
                       {{{"vec2(1.0, 1.0)", "vec2(1.0, 0.0)"}}, "four corners"},
                       {{{"mix(c, d", "mix(d, c"}}, "four corners"},
                       {{{"mix(low, top, t.y)", "0.5 * (low + top)"}}, "four corners"},
                   },
                   true);
}

TEST(Writing, AFade) {
    expectVerdicts(
        "Smooth it",
        {
            {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
            {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
            {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
            {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
            {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
              {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
             ""},
            {{{"smoothstep(0.0, 1.0, t)", "t * t * (3.0 - 2.0 * t)"}}, ""},
            {{{"smoothstep(0.0, 1.0, t)", "0.5 - 0.5 * cos(3.14159 * t)"}}, ""},
            {{{"smoothstep(0.0, 1.0, t)", "t * t"}}, "smooth blend"},
            {{{"t = smoothstep(0.0, 1.0, t)", "t.x = smoothstep(0.0, 1.0, t.x)"}}, "smooth blend"},
            {{{"smoothstep(0.0, 1.0, t)", "t"}, {"mix(low, top, t.y)", "smoothstep(0.0, 1.0, mix(low, top, t.y))"}},
             "smooth blend"},
            {{{"smoothstep(0.0, 1.0, t)", "smoothstep(0.0, 1.0, p)"}}, "smooth blend"},
        },
        true);
}

TEST(Writing, AFunction) {
    expectVerdicts("A function of your own",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"noise(", "myNoise("}}, ""},
                       {{{"p * 4.0", "p * 8.0"}, {"2.0 * p", "p"}}, ""},
                       {{{"noise(2.0 * p)", "2.0 * noise(p)"}}, "8 cells"},
                       {{{"2.0 * p", "p + 2.0"}}, "8 cells"},
                       {{{"2.0 * p", "4.0 * p"}}, "8 cells"},
                   },
                   true);
}

TEST(Writing, TwoLayers) {
    expectVerdicts(
        "Two layers",
        {
            {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
            {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
            {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
            {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
            {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
              {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
             ""},
            {{{"2.0 * p", "2.0 * p + 7.3"}}, ""},
            {{{"v += 0.5 * noise(2.0 * p);", "v = mix(v, noise(p + p), 1.0 / 3.0);"}, {"v /= 1.5;", ""}}, ""},
            {{{"v /= 1.5;", ""}}, "averages"},
            {{{"/= 1.5", "/= 2.0"}}, "averages"},
            {{{"0.5 * noise", "noise"}, {"/= 1.5", "/= 2.0"}}, "roughness"},
            {{{"2.0 * p", "p"}}, "roughness"},
            {{{"2.0 * p", "0.5 * p"}}, "roughness"},
            {{{"2.0 * p", "4.0 * p"}}, "roughness"},
        },
        true);
}

TEST(Writing, TheLoop) {
    expectVerdicts("The loop",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"i < 5", "i < 8"}}, ""},
                       {{{"p *= 2.0", "p = mat2(1.6, 1.2, -1.2, 1.6) * p"}}, ""},
                       {{{"sum / total", "sum"}, {"amplitude = 1.0", "amplitude = 0.5"}}, ""},
                       {{{"i < 5", "i < 3"}}, "fineness"},
                       {{{"p *= 2.0", "p *= 0.5"}}, "fineness"},
                       {{{"p *= 2.0", "p += 2.0"}}, "fineness"},
                       {{{"*= 0.5", "*= 1.0"}}, "roughness"},
                       {{{"*= 0.5", "*= 2.0"}}, "roughness"},
                       {{{"sum / total", "sum"}}, "averages"},
                       {{{"sum +=", "sum ="}}, "out of balance"},
                   },
                   true);
}

TEST(Writing, ASlider) {
    expectVerdicts("A slider of your own",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"slider[0, 0.5, 1] Gain", "slider[0.1, 0.7, 0.9] 粗糙"}}, ""},
                       {{{"amplitude *= u_gain", "amplitude = pow(u_gain, float(i + 1))"}}, ""},
                       {{{"*= u_gain", "*= 0.5"}}, "At gain 0.2"},
                       {{{"*= u_gain", "= u_gain"}}, "At gain 0.2"},
                       {{{"sum / total", "sum / 1.94"}}, "real amplitudes"},
                       {{{"*= u_gain", "*= 0.5"}, {"= fbm(p)", "= u_gain * fbm(p)"}}, "At gain"},
                       {{{"u_gain", "gain"}}, "called `u_gain`"},
                   },
                   true);
}

TEST(Writing, TheCount) {
    expectVerdicts("Count the octaves",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"int i = 0; i < u_octaves", "int i = 1; i <= u_octaves"}}, ""},
                       {{{"i < u_octaves", "i < 5"}}, "At 1 octave"},
                       {{{"i < u_octaves", "i <= u_octaves"}}, "At 1 octave"},
                       {{{"i < u_octaves", "i < min(u_octaves, 3)"}}, "At 5 octaves"},
                       {{{"sum / total", "sum / 1.94"}}, "divide by `total`"},
                   },
                   true);
}

TEST(Writing, Turbulence) {
    expectVerdicts("Fold it: turbulence",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"abs(2.0 * n - 1.0)", "2.0 * abs(n - 0.5)"}}, ""},
                       {{{"abs(2.0 * n - 1.0)", "abs(1.0 - 2.0 * n)"}}, ""},
                       {{{"abs(2.0 * n - 1.0)", "abs(n)"}}, "point up"},
                       {{{"abs(2.0 * n - 1.0)", "abs(n - 0.5)"}}, "Stretch"},
                       {{{"        n = abs(2.0 * n - 1.0);\n", ""}, {"sum / total", "abs(2.0 * sum / total - 1.0)"}},
                        "inside the loop"},
                       {{{"abs(2.0", "1.0 - abs(2.0"}}, "point up"},
                   },
                   true);
}

TEST(Writing, Ridges) {
    expectVerdicts("Flip it: ridges",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"n = n * n;", ""}}, ""},
                       {{{"n * n", "pow(n, 3.0)"}}, ""},
                       {{{"n = 1.0 - n", "n = -n"}}, "point up"},
                       {{{"n = 1.0 - n", "n = -n"}, {"n = n * n;", ""}}, "outside 0..1"},
                       {{{"        n = abs(2.0 * n - 1.0);\n", ""}}, "keep `abs`"},
                       {{{"        n = abs(2.0 * n - 1.0);\n        n = 1.0 - n;\n        n = n * n;\n", ""},
                         {"sum / total", "pow(1.0 - abs(2.0 * sum / total - 1.0), 2.0)"}},
                        "inside the loop"},
                   },
                   true);
}

TEST(Writing, AWarp) {
    expectVerdicts("Push it: a warp",
                   {
                       {{{"fract(5279.0 * sin(n))", "fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(7777.0 * sin(n))"}}, ""},
                       {{{"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}}, ""},
                       {{{"fract(5279.0 * sin(n))", "fract(2500.0 * sin(n))"},
                         {"smoothstep(0.0, 1.0, t)", "t * t * t * (t * (t * 6.0 - 15.0) + 10.0)"}},
                        ""},
                       {{{"noise(p + ", "fbm(p + "}}, ""},
                       {{{"        n = abs(2.0 * n - 1.0);\n        n = 1.0 - n;\n        n = n * n;\n", ""}}, ""},
                       {{{"        n = abs(2.0 * n - 1.0);\n        n = 1.0 - n;\n        n = n * n;\n", ""},
                         {"noise(p + ", "fbm(p + "}},
                        ""},
                       {{{"        n = abs(2.0 * n - 1.0);\n        n = 1.0 - n;\n        n = n * n;\n",
                          "        n = abs(2.0 * n - 1.0);\n"}},
                        ""},
                       {{{"(push - 0.5)", "(2.0 * push - 1.0)"}}, ""},
                       {{{"noise(p + ", "noise(0.5 * p + "}}, ""},
                       {{{"(push - 0.5)", "push"}}, "slides"},
                       {{{"(push - 0.5)", "(push - 1.0)"}}, "slides"},
                       {{{"(push - 0.5)", "vec2(1.0, 0.5)"}}, "slides"},
                       {{{"47.0", "11.0"}}, "one line"},
                       {{{"p += u_warp * (push - 0.5);", "p.x += u_warp * (push.x - 0.5);"}}, "one line"},
                       {{{"p += u_warp * (push - 0.5);", ""}, {"v = fbm(p);", "v = fbm(p) + u_warp * (push.x - 0.5);"}},
                        "not to the result"},
                       {{{"p += u_warp * (push - 0.5);", ""}}, "before `fbm`"},
                   },
                   true);
}

TEST(Writing, Paint) {
    expectVerdicts("Paint it, and take it with you",
                   {
                       {{{"1.3, 0.9, 0.5", "1.0, 1.0, 1.0"}}, ""},
                       {{{"1.3, 0.9, 0.5", "0.2, 1.0, 0.4"}}, ""},
                       {{{"1.3, 0.9, 0.5", "255, 200, 0"}}, "not to 255"},
                       {{{"field = v;", ""}, {"out float field;", ""}}, ""},
                       {{{"mix(dark, light, v)", "vec3(v)"}}, "further apart"},
                       {{{"light, v)", "light, 0.5)"}}, "further apart"},
                       {{{"1.3, 0.9, 0.5", "0.0, 0.2, 1.0"}}, "further apart"},
                   },
                   true);
}
