// Code that only desktop GLSL accepts must leave as GLSL ES that draws the same.
#include "dialects/standalone.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>
#include <random>

namespace {

std::string expectPortable(const std::string& text) {
    SCOPED_TRACE(text);
    const render::Request own = support::textRequest(text, {16, 8});
    const std::string es = dialects::standalone(*own.shader, {}, dialects::Dialect::Es300);
    const support::TemporaryFolder folder;
    const support::Outcome outcome = support::runProgram({"glslangValidator", folder.write("a.frag", es)});
    EXPECT_EQ(outcome.status, 0) << outcome.output << es;
    EXPECT_TRUE(support::renderer().color(own) == support::renderer().color(support::textRequest(es, {16, 8})));
    return es;
}

TEST(Conversions, AreWrittenWhereverTheDesktopMakesThem) {
    const std::string es = expectPortable(R"(#version 420
uniform int u_n; //! slider[1, 3, 9]
const float SCALE = 4;
struct Wave { int count; float height; };
float one() { return 1; }
float scaled(float x, int times) { return x * times; }
void main() {
    vec2 p = gl_FragCoord.xy / 16, q = ivec2(1, 2);
    p *= 2;
    float weights[2] = float[2](1, 0.5), n = 2*p.x - 1;
    Wave wave = Wave(2, 3);
    for (float i = 0; i < u_n; i += 1) n += weights[1] / (i + 1);
    if (n > -1 && p.y != 0) n = n < 1 ? 0 : 1 - n;
    n += smoothstep(0, 1, p.y) + pow(2, -u_n) + scaled(1, 2) + 7 / 2 * one() + max(u_n, 2) + 0x10;
    p = mat2(1, 2, 3, 4) * 2 * p + q;
    gl_FragColor = vec4(fract(n / 7), fract(p / SCALE), wave.height);
})");
    EXPECT_THAT(es, testing::AllOf(testing::HasSubstr("2.0*p.x - 1.0"), testing::HasSubstr("float(7 / 2)"),
                                   testing::HasSubstr("scaled(1.0, 2)"), testing::HasSubstr("float(max(u_n, 2))")));
}

TEST(Conversions, KeepTheValueOfRandomExpressions) {
    std::mt19937 random(
        13); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed): the same cases each run
    const auto pick = [&](std::initializer_list<const char*> words) {
        return std::string(words.begin()[random() % words.size()]);
    };
    const std::function<std::string(int)> expression = [&](int depth) -> std::string {
        const auto inner = [&] { return expression(depth - 1); };
        switch (depth == 0 ? 0 : random() % 7) {
        case 0: return pick({"1", "3", "-2", "0.25", "x", "k", "k / 2", "-x"});
        case 1: return "(" + inner() + ")";
        case 2: return pick({"min(", "max("}) + base::join(std::array{inner(), inner()}, ", ") + ")";
        case 3:
            return "(" +
                   base::join(
                       std::array{inner(), pick({"<", ">="}), inner(), pick({"?"}), inner(), pick({":"}), inner()},
                       " ") +
                   ")";
        default: return base::join(std::array{inner(), pick({"+", "-", "*"}), inner()}, " ");
        }
    };
    std::string body;
    for (int i = 0; i < 60; ++i)
        body += base::format("    sum += {};\n", expression(3));
    expectPortable(
        "void main() {\n    float x = floor(gl_FragCoord.x) / 4.0, sum = 0.0;\n    int k = int(gl_FragCoord.y);\n" +
        body + "    gl_FragColor = vec4(fract(sum / 8.0), fract(sum / 256.0), 0.0, 1.0);\n}\n");
}

} // namespace
