// Values seen inside a shader, against those worked out by hand or on the CPU.
#include "checks.hpp"
#include "glsl/probes.hpp"
#include "image/color.hpp"
#include "image/palette.hpp"
#include "sketch/scenes.hpp"
#include "support/program.hpp"

#include <rapidcheck/gtest.h>

namespace {

using support::renderer;
using testing::HasSubstr;

render::Request watching(const std::string& text, const std::string& name, int line, glm::ivec2 size = {8, 8}) {
    render::Request request = support::textRequest(text, size);
    request.inspection.watches = {{name, line, {}}};
    return request;
}

// Components have commas between them, and turns spaces.
std::string seriesOf(const render::Request& request, glm::ivec2 pixel = {2, 5}) {
    try {
        const render::Series series = renderer().trace(request, pixel, 40).at(0);
        std::string text;
        for (const render::Numbers& numbers : series.first)
            for (int i = 0; i < series.type.size; ++i)
                text += (i > 0 ? "," : text.empty() ? "" : " ") + base::formatNumber(numbers[i]);
        EXPECT_EQ(series.count, std::ssize(series.first));
        return text;
    } catch (const base::Failure& failure) {
        return failure.what();
    }
}

struct Case {
    std::string name;
    int line;
    std::string expected;
};

void expectSeries(const std::string& text, std::initializer_list<Case> cases) {
    for (const auto& [name, line, expected] : cases)
        EXPECT_EQ(seriesOf(watching(text, name, line)), expected) << name << "@" << line;
}

TEST(Inspection, Loops) {
    expectSeries(R"(void main() {
    float sum = 0.0, a = 0.5;
    for (int i = 0; i < 3; i++) {
        sum += a;

        a *= 0.5;
    }
    for (int i = 0; i < 2; i++) sum += 1.0;
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            sum *= 2.0;
    int k = 0; while (k < 2) k++; k += 10;
    do
        k--;
    while (k > 10);
    for (;;) { k++; if (k > 11) break; }
    for (int i = 0; i < 4; i++) {
        if (i == 1) continue;
        k = i;
    }
})",
                 {{"sum", 4, "0.5 0.75 0.875"},
                  {"a", 2, "0.5"},
                  {"i", 3, "0 1 2"},
                  {"a", 5, "0.5 0.25 0.125"},
                  {"a", 7, "0.25 0.125 0.0625"},
                  {"sum", 8, "1.875 2.875"},
                  {"i", 8, "0 1"},
                  {"i", 9, "0 1"},
                  {"j", 10, "0 1 0 1"},
                  {"sum", 11, "5.75 11.5 23 46"},
                  {"k", 12, "12"},
                  {"k", 13, "12 11"},
                  {"k", 14, "11 10"},
                  {"k", 15, "11 10"},
                  {"k", 16, "11 12"},
                  {"i", 18, "0 1 2 3"},
                  {"k", 19, "0 2 3"}});
}

TEST(Inspection, BranchesKeepTheirElse) {
    expectSeries(R"(void main() {
    float v = 1.0;
    if (gl_FragCoord.x > 4.0)
        v = 2.0;
    else if ((v += 2.0) > 9.0) {
        v = 4.0;
    } else
        v += 0.5;
    if (v > 9.0) v = 0.0; else v *= 2.0;
    if (v > 0.0) { float inner = v + 1.0; }
    switch (int(v)) {
    case 7:
        v = 8.0; break;
    default: v = -1.0;
    }
    gl_FragColor = vec4(v);
})",
                 {{"v", 3, "1"},
                  {"v", 4, ""},
                  {"v", 5, "3"},
                  {"v", 6, ""},
                  {"v", 7, "3"},
                  {"v", 8, "3.5"},
                  {"v", 9, "7"},
                  {"inner", 10, "8"},
                  {"v", 11, "7"},
                  {"v", 12, "7"},
                  {"v", 13, "8"},
                  {"v", 14, ""},
                  {"gl_FragColor", 16, "8,8,8,8"},
                  {"gl_FragCoord.xy", 2, "2.5,5.5"}});
}

TEST(Inspection, FunctionsReturnsAndOutParameters) {
    expectSeries(R"(float twice(float x) { return x *= 2.0; }
void split(float x,
           out float whole, inout vec2 rest)
{
    whole = floor(x);
    if (x > 2.0) return;
    rest += x - whole;
}
void main() {
    float whole; vec2 rest = vec2(0.0, 1.0);
    split(twice(0.75), whole, rest);
    split(twice(1.25), whole,
          rest);
})",
                 {{"x", 1, "1.5 2.5"},
                  {"x", 2, "1.5 2.5"},
                  {"rest", 3, "0,1 0.5,1.5"},
                  {"whole", 5, "1 2"},
                  {"x", 6, "1.5 2.5"},
                  {"rest", 7, "0.5,1.5"},
                  {"whole", 10, "0"},
                  {"whole", 11, "1"},
                  {"whole", 12, "2"}});
}

TEST(Inspection, MacrosShadowsAndNamesThatWereTaken) {
    expectSeries(R"(#define REPEAT(n) for (int i = 0; i < n; i++)
#define BUMP(v) v += 1.0
uniform float u_gain; //! slider[0, 0.25, 1]
float start = u_gain * 2.0;
void mainImage(out vec4 color, vec2 p) {
    float sample = start, length = 3.0;
    REPEAT(2)
        BUMP(sample);
    { int sample = 7; }
    color = vec4(sample, length, iResolution.x, 1); })",
                 {{"sample", 8, "1.5 2.5"},
                  {"i", 7, "0 1"},
                  {"sample", 9, "7"},
                  {"length", 6, "3"},
                  {"u_gain", 3, "0.25"},
                  {"start", 4, "0.5"},
                  {"color", 10, "2.5,3,8,1"},
                  {"p", 5, "2.5,5.5"}});
}

TEST(Inspection, EveryTypeKeepsItsBits) {
    expectSeries(R"(struct Ray { vec3 from; float steps[2]; };
void main() {
    uint hash = 0xfffffff1u; ivec2 cell = ivec2(-2147483647, 16777217); bvec2 signs = bvec2(true, false);
    Ray ray = Ray(vec3(1, 2, 3), float[2](4.0, 5.0)); mat2 m = mat2(1, 2, 3, 4); int i = 1;
})",
                 {{"hash", 3, "4294967281"},
                  {"cell", 3, "-2147483647,16777217"},
                  {"signs", 3, "1,0"},
                  {"ray.from.zx", 4, "3,1"},
                  {"ray.steps[i]", 4, "5"},
                  {"m[1]", 4, "3,4"}});
}

TEST(Inspection, DerivativesHoldAtEveryPixelOfABlock) {
    const auto request = watching(
        "void main() {\nvec2 p = gl_FragCoord.xy;\nvec2 d = vec2(dFdx(p.x * p.x), dFdy(3.0 * p.y));\n}", "d", 3);
    EXPECT_EQ(seriesOf(request, {2, 4}), "6,3");
    EXPECT_EQ(seriesOf(request, {3, 5}), "6,3");
    EXPECT_EQ(seriesOf(request, {4, 5}), "10,3");
}

TEST(Inspection, ADiscardEndsThePixelButNotItsValues) {
    expectSeries(R"(float cut(float x) { if (x > 1.5) discard; return x; }
void main() {
    float v = 0.0;
    while (true)
        v = cut(v + 1.0);
    v = 9.0;
})",
                 {{"x", 1, "1 2"}, {"v", 5, "1"}, {"v", 6, ""}});
}

TEST(Inspection, ReachesIntoIncludes) {
    const support::TemporaryFolder folder;
    folder.write("parts/half.glsl", "// 一半\r\nfloat halved(float x) {\r\n  x *= 0.5;\r\n  return x;\r\n}");
    const std::string text = "#include \"parts/half.glsl\"\nvoid main() {\nfloat x = halved(halved(3.0));\n}";
    render::Request request{glsl::analyze({"a.frag", text, folder.write("a.frag", text)})};
    request.inspection.watches = {{"x", 3, "half.glsl"}};
    EXPECT_EQ(seriesOf(request), "1.5 0.75");
    request.inspection.watches = {{"x", 3, {}}};
    EXPECT_EQ(seriesOf(request), "0.75");
}

TEST(Inspection, WhatCannotBeShownSaysWhy) {
    const std::string text = "uniform sampler2D image;\nstruct S { float a; };\nvoid main() {\n"
                             "S s; mat2 m; float list[2]; vec2 amplitude;\n{ float inner; }\nfloat later;\n}\n";
    for (const auto& [name, line, expected] : std::vector<Case>{{"s", 4, "such as s.a"},
                                                                {"m", 4, "such as m[0]"},
                                                                {"list", 4, "such as list[0]"},
                                                                {"list[2]", 4, "no part called [2]"},
                                                                {"image", 4, "is a sampler2D"},
                                                                {"amplitdue", 4, "nearest is amplitude"},
                                                                {"amplitude.z", 4, "no part called z"},
                                                                {"inner", 6, "declared on line 5"},
                                                                {"later", 4, "declared on line 6"},
                                                                {"s", 2, "not in a function"},
                                                                {"s", 99, "the last is 7"},
                                                                {"1 + 1", 4, "not the name"},
                                                                {"amplitude; x", 4, "not the name"}})
        EXPECT_THAT(seriesOf(watching(text, name, line)), HasSubstr(expected)) << name;
}

TEST(Inspection, ThePictureIsTheValueAtTheChosenTurn) {
    render::Request request = watching(
        "void main() {\nfloat v = 0.0;\nfor (int i = 0; i < int(gl_FragCoord.x); i++)\nv += 0.125;\n}", "v", 4, {8, 1});
    const render::ValuePicture last = renderer().values(request, 1);
    EXPECT_EQ(last.legend, (render::Legend{{}, {0, 1}, true, 0.125, 0.875, 7, false, true}));
    EXPECT_THAT(image::unreachedColors, testing::Contains(last.picture.at(0, 0)));
    for (int x = 1; x < 8; ++x) {
        EXPECT_EQ(last.picture.at(x, 0).g, image::toByte(static_cast<float>(x) / 8));
        EXPECT_EQ(renderer().field(request).at(x, 0), static_cast<float>(x) / 8);
    }
    request.inspection.turn = 3;
    EXPECT_TRUE(std::isnan(renderer().field(request).at(2, 0)));
    EXPECT_EQ(renderer().field(request).at(6, 0), 0.375F);
    EXPECT_EQ(renderer().color(request), renderer().values(request, 1).picture);
}

TEST(Inspection, SignedValuesDivergeAndNaNHasItsOwnColour) {
    const auto request = watching(
        "void main() {\nfloat x = gl_FragCoord.x - 1.5;\nx = x > 1.5 ? sqrt(-x) : 3.0 * x;\n}", "x", 3, {4, 1});
    const auto [picture, legend] = renderer().values(request, 1);
    EXPECT_EQ(legend.scale, (render::Scale{-3, 3}));
    EXPECT_TRUE(legend.hasNotFinite);
    EXPECT_THAT(std::vector(picture.pixels().begin(), picture.pixels().end()),
                testing::ElementsAre(image::divergingColor(-1), image::divergingColor(0), image::divergingColor(1),
                                     image::notFiniteColor));
}

TEST(Inspection, ATurnOrAPixelNeedsNoOtherProgram) {
    render::Request request = watching("void main() {\nfloat v = 1.0;\n}", "v", 2);
    const glsl::Variant before = request.variant(glsl::Output::Color);
    request.inspection = {request.inspection.watches, 5, 1, render::Scale{2, 3}};
    EXPECT_TRUE(request.variant(glsl::Output::Field) == before);
}

TEST(Inspection, ListsEachAssignment) {
    const auto shader = checks::analyzed(
        "struct S { vec2 p; };\nvoid f(out float o) {\no = 1.0; }\nvoid main() {\nS s; mat2 m = mat2(1); float a[2], v;\n"
        "s.p.x = 1.0; a[1]++;\nf(v);\ngl_FragColor.r = v;\n}");
    std::string listed;
    for (const glsl::Watch& watch : glsl::assignmentsOf(*shader))
        listed += base::format("{}@{} ", watch.name, watch.line);
    EXPECT_EQ(listed, "o@3 v@5 s.p@6 a[1]@6 v@7 gl_FragColor@8 ");
}

TEST(Inspection, WatchingEveryAssignmentChangesNoScene) {
    for (const sketch::Scene& scene : sketch::scenes()) {
        render::Request request = support::sceneRequest(scene.name, {64, 36});
        request.baking = glsl::Baking::Switches;
        const image::Rgba plain = renderer().color(request).at(37, 15);
        request.inspection.watches = glsl::assignmentsOf(*request.shader);
        const std::string_view code = scene.source.substr(0, scene.source.rfind('}'));
        request.inspection.watches.push_back(
            {request.shader->color, static_cast<int>(std::ranges::count(code, '\n')) + 1, {}});
        if (request.shader->buffers.empty()) {
            EXPECT_EQ(checks::glslangErrors(checks::prepared(request).text), "") << scene.name;
        }
        const render::Numbers color = renderer().trace(request, {37, 15}, 0).back().last;
        for (const auto& [seen, drawn] : {std::pair{color[0], plain.r}, {color[1], plain.g}, {color[2], plain.b}})
            EXPECT_NEAR(std::clamp(seen, 0.0, 1.0) * 255, drawn, 0.51) << scene.name;
    }
}

// A random program that is run on the CPU as it is written, with a statement on each line.
class RandomProgram {
public:
    struct State {
        int x = 1;
        std::map<int, std::vector<int>> seen; // by line
    };
    enum class Flow : std::uint8_t { On, Break, Continue, Return };
    using Run = std::function<Flow(State&)>;

    std::string text = "int x = 1;\nvoid f() {\n";
    Run run = block(0, false);

private:
    int write(const std::string& line) {
        text += line + "\n";
        return static_cast<int>(std::ranges::count(text, '\n'));
    }

    Run block(int depth, bool inLoop) {
        std::vector<Run> parts;
        for (int left = *rc::gen::inRange(1, 4); left > 0; --left)
            parts.push_back(statement(depth, inLoop));
        write("}");
        return [parts](State& state) {
            for (const Run& part : parts)
                if (const Flow flow = part(state); flow != Flow::On)
                    return flow;
            return Flow::On;
        };
    }

    Run statement(int depth, bool inLoop) {
        const int number = *rc::gen::inRange(2, 5);
        const int kind = *rc::gen::inRange(0, depth < 3 ? 4 : 2);
        if (kind == 0) {
            return [number, line = write(base::format("x = (x * 3 + {}) % 101;", number))](State& state) {
                state.seen[line].push_back(state.x = (state.x * 3 + number) % 101);
                return Flow::On;
            };
        }
        if (kind == 1) {
            const Flow jump = inLoop ? *rc::gen::element(Flow::Break, Flow::Continue, Flow::Return) : Flow::Return;
            const char* word = std::array{"", "break", "continue", "return"}[std::to_underlying(jump)];
            return [=, line = write(base::format("if (++x % {} == 0) {}; else x++;", number + 2, word))](State& state) {
                const bool jumps = ++state.x % (number + 2) == 0;
                state.seen[line].push_back(state.x += jumps ? 0 : 1);
                return jumps ? jump : Flow::On;
            };
        }
        const bool loops = kind == 2;
        const bool hasBraces = *rc::gen::arbitrary<bool>();
        const int line = write((loops ? base::format("for (int i{0} = 0; i{0} < {1}; i{0}++)", depth, number)
                                      : base::format("if (x % {} != 0)", number)) +
                               (hasBraces ? " {" : ""));
        const Run body = hasBraces ? block(depth + 1, inLoop || loops) : statement(depth + 1, inLoop || loops);
        return [=](State& state) {
            Flow flow = Flow::On;
            for (int turn = 0; turn < (loops ? number : 1) && flow != Flow::Break && flow != Flow::Return; ++turn) {
                state.seen[line].push_back(state.x);
                flow = loops || state.x % number != 0 ? body(state) : Flow::On;
            }
            return loops && flow != Flow::Return ? Flow::On : flow;
        };
    }
};

RC_GTEST_PROP(Inspection, RandomProgramsGiveWhatTheCpuDoes, ()) {
    const RandomProgram program;
    RandomProgram::State state;
    program.run(state);
    render::Request request = support::textRequest(program.text + "void main() { f(); }", {2, 2});
    for (const auto& [line, values] : state.seen)
        request.inspection.watches.push_back({"x", line, {}});
    auto expected = state.seen.begin();
    for (const render::Series& series : renderer().trace(request, {0, 0}, 64)) {
        std::vector<int> values;
        for (const render::Numbers& numbers : series.first)
            values.push_back(static_cast<int>(numbers[0]));
        EXPECT_EQ(values, expected->second) << program.text << "line " << expected->first;
        ++expected;
    }
}

} // namespace
