
#include "base/failure.hpp"
#include "base/resources.hpp"
#include "dialects/standalone.hpp"
#include "explain/explain.hpp"
#include "glsl/driver_log.hpp"
#include "glsl/probes.hpp"
#include "mutator.hpp"
#include "text/completion.hpp"

#include <chrono>
#include <fstream>
#include <iostream>

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::string_view sourceSample = R"(#define TWICE(x, y) x##y + (x)
#if defined(GL_ES) && __VERSION__ >= 100
uniform float gain; //! slider[0, 0.5, 1] Gain
#endif
uniform vec3 sky = vec3(1, 2, 3) / 4.0, sea; // water
uniform int kind; //! combobox[0, "A", "B"]
uniform sampler2D rock; //! texture["rock.png"]
uniform bool on;
varying vec2 vUv;
struct S { float length; vec2 v[2]; } s;
const int N = 3;
const mat2 m[] = mat2[](inverse(mat2(2.0)));
float round(float x, out S o), table[N] = {1.0, 2.0, 3.0,};
float sum(int n) { float t; for (int i; i < min(n, N + 1); i++) do t++; while (t < 2.0); return t; }
void mainImage(out vec4 c, vec2 p) { S big[2000]; while (on) if (gain > 0.0) discard; else c += sum(kind); }
)";

constexpr std::string_view sourceSnippets =
    "(|)|{|}|[|]|;|,|=|.|?|:|++|+=|<|&&|-|/|%|<<|##|\\\n|\r|\"|/*|*/|//|；|\xEF\xBB\xBF|0|1u|0x|1e38|4294967295|"
    "2147483647|.5|N|i|S |struct |struct {|const |uniform |out |in |layout(location = 0) |void |float |int |uint |vec4|"
    "mat2 |bool |sampler2D |samplerCube |main|mainImage|length|texture|min(|gl_FragData[0]|for (|for (;;)|while (|do |"
    "if (on) |else |discard;|int i = 0; i < N; i++)|float a[N];|float b[] = {|void f(int n);|sum(N)|void main() {|"
    "precision highp |smooth |\n#define N |\n#define F(a) |F(|\n#define mainImage |TWICE(|\n#if |\n#else\n|\n#endif\n|"
    "defined|\n#version |\n#undef |\n#extension |\n#include <fbmlab/noise.glsl>\n|\n#include <colorspace_fragment>\n|"
    "__LINE__| //! slider[| //! color[| //! checkbox[true]\n|\n//! fbmlab |uniform int u;\n|uniform vec2 w = vec2(1);";

constexpr std::string_view logSample = R"(0(32) : error C1503: undefined variable "fbmlab_own_x"
0(3) : warning C7022: unrecognized profile
0:16(16): error: no matching function for call to `texture(sampler2D, vec3)'; candidates are:
0:16(16): error:    vec4 texture(sampler2D, vec2)
0:1(10): preprocessor error: syntax error
ERROR: 0:19: 'x' : undeclared identifier
WARNING: 0:? : extension not supported
ERROR: 3 compilation errors.  No code generated.
error: linking with uncompiled shader
)";

constexpr std::string_view logSnippets = "\n|\r\n|:|(|)|):|?| |0|-1|2147483647|99999999999|ERROR: |warning|fatal |"
                                         "preprocessor |; candidates are:|:   |fbmlab_main|used uninitialized|山|{}|%s";

void require(bool holds, std::string_view promise) {
    if (!holds)
        base::fail("broken promise: {}", promise);
}

void checkPlaces(const glsl::Diagnostics& diagnostics) {
    for (const glsl::Diagnostic& diagnostic : diagnostics)
        require(diagnostic.line >= 1 && diagnostic.column >= 0 && !diagnostic.file.empty(), "a diagnostic has a place");
}

// Returns whether the text got all the way to source for a driver.
bool trySource(const std::string& text) {
    const auto shader = glsl::analyze({"fuzz.frag", text});
    checkPlaces(shader->diagnostics);
    const std::size_t somewhere = std::hash<std::string>()(text) % (text.size() + 1);
    text::complete(text, somewhere, text::Names(text, somewhere), true);
    text::callAround(text, somewhere);
    if (!shader->isValid())
        return false;
    glsl::withProbes(*shader, glsl::assignmentsOf(*shader));
    const glsl::Diagnostics explained =
        explain::forBeginners(*shader, {shader->diagnose({0, static_cast<int>(somewhere % 20) + 1}, {})});
    checkPlaces(explained);
    require(hasErrors(explained), "what the driver refuses stays an error");
    const auto baking = text.size() % 2 == 0 ? glsl::Baking::Switches : glsl::Baking::Integers;
    const auto prepared = prepare(*shader, chooseVariant(*shader, {}, baking, glsl::Output::Color, 60000));
    require(std::ranges::all_of(prepared.text, [](char c) { return c > 0; }), "the driver gets ASCII");
    glsl::Values moved;
    for (const glsl::Parameter& parameter : shader->parameters)
        moved[parameter.name] = {{1, 1, 1, 1}, "moved.png"};
    require(writeDefaults(text, shader->parameters, {}) == text, "an untouched sketch is saved as it is");
    require(glsl::analyze({"fuzz.frag", writeDefaults(text, shader->parameters, moved)})->isValid(),
            "saving values does not break a sketch");
    inlineLocalIncludes(*shader);
    dialects::standalone(*shader, {moved}, dialects::Dialect::Es300);
    return true;
}

// Returns whether the log held a message with a line.
bool tryLog(const std::string& log) {
    static const auto shader = glsl::analyze({"fuzz.frag", std::string(sourceSample)});
    static const glsl::Prepared prepared = prepare(*shader, {});
    const bool failed = log.size() % 2 == 0;
    const glsl::Diagnostics diagnostics = explainDriverLog(log, failed, *shader, prepared.lines);
    checkPlaces(diagnostics);
    require(hasErrors(diagnostics) == failed, "the status decides success");
    return std::ranges::any_of(glsl::parseDriverLog(log), &glsl::LogEntry::line);
}

fuzz::Mutator mutatorFor(bool logs, unsigned seed, std::span<char*> files) {
    std::vector<std::string> samples(files.size() + 200, std::string(logs ? logSample : sourceSample));
    for (std::size_t i = 0; i < files.size(); ++i)
        samples.push_back(base::readFile(files[i], 8192));
    if (!logs)
        for (const base::Resource& scene : base::resourcesIn("shaders/scenes/", ".frag"))
            samples.emplace_back(scene.bytes);
    const auto snippets = base::split(logs ? logSnippets : sourceSnippets, '|');
    return {samples, {snippets.begin(), snippets.end()}, seed};
}

void run(bool logs, std::chrono::seconds length, fuzz::Mutator mutator) {
    long runs = 0;
    long deep = 0;
    const Clock::time_point start = Clock::now();
    // Written before each run, so that it is there after a crash or a hang.
    std::ofstream lastInput("fuzz-input.txt", std::ios::binary);
    for (; Clock::now() - start < length; ++runs) {
        const std::string input = mutator.next();
        lastInput.seekp(0) << input << std::flush;
        std::filesystem::resize_file("fuzz-input.txt", input.size());
        deep += (logs ? tryLog(input) : trySource(input)) ? 1 : 0;
    }
    std::cout << runs << " runs, " << deep << (logs ? " with a located message\n" : " prepared in full\n");
}

} // namespace

int main(int count, char** words) {
    const std::span arguments(words, count);
    const std::string_view target = count >= 4 ? arguments[1] : "";
    if (target != "source" && target != "log") {
        std::cerr << "usage: fbmlab_fuzz source|log SECONDS SEED [SAMPLE...]\n";
        return 2;
    }
    try {
        run(target == "log", std::chrono::seconds(std::stoi(arguments[2])),
            mutatorFor(target == "log", std::stoi(arguments[3]), arguments.subspan(4)));
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << "\nThe last input is in fuzz-input.txt.\n";
        return 1;
    }
}
