// Typing in long files. A frame's time is the window's own work, up to and including the swap.
#include "bench/driving.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "support/program.hpp"

namespace bench {
namespace {

using support::RunningWindow;
using support::State;

std::string longSketch(int lines) {
    std::string text = "uniform vec2 u_resolution;\n";
    for (int i = 0; i < lines / 10; ++i)
        text += base::format(
            "// Layer {0}, which is a little finer than the one before.\nfloat layer{0}(vec2 p) {{\n"
            "    float sum = 0.0, amplitude = 0.5;\n    for (int i = 0; i < 4; i++) {{\n"
            "        sum += amplitude * sin(p.x * {0}.0) * cos(p.y);\n        amplitude *= 0.5;\n    }}\n    return sum;\n}}\n\n",
            i);
    return text +
           "void main() {\n    vec2 p = gl_FragCoord.xy / u_resolution;\n    float v = layer1(p);\n\n    gl_FragColor = vec4(v);\n}";
}

struct Frames {
    std::vector<double> keys;
    std::vector<double> all;
};

// A statement with completions, a signature and a mistake on the way, slowly enough for compiles in between.
Frames typeIn(const support::VirtualDisplay& display, int lines) {
    const support::TemporaryFolder home;
    RunningWindow window(display, home.path(), {home.write("long.frag", longSketch(lines))});
    window.focus();
    untilIdle(window);
    window.press("ctrl+e");
    window.xdotool({"key", "ctrl+End", "Up", "Up"});
    Frames frames;
    for (const std::string piece : {"v = smoothstep(0.1, ", "0.9, layer0(p.yx)", ") + v;"}) {
        State last = window.state();
        const std::size_t length = last["text"].get<std::string>().size() + piece.size();
        window.send({"type", "--delay", "160", piece});
        window.until([&](const State& now) {
            frames.all.push_back((now["clock"].get<double>() - now["began"].get<double>()) * 1000);
            if (now["text"] != last["text"])
                frames.keys.push_back(now["prepared"].get<double>() * 1000);
            last = now;
            return now["text"].get<std::string>().size() == length && now["compiling"] == false;
        });
    }
    return frames;
}

} // namespace

void editor() {
    const support::VirtualDisplay display;
    const Frames shortFile = typeIn(display, 20);
    const Frames longFile = typeIn(display, 2000);
    const Frames hugeFile = typeIn(display, 20000);
    report("a key in 20 lines, before the driver draws, median", median(shortFile.keys), "ms");
    report("a key in 2,000 lines, likewise, median", median(longFile.keys), "ms", atMost(10));
    report("a key in 2,000 lines, likewise, slowest", std::ranges::max(longFile.keys), "ms", atMost(10));
    report("a key in 20,000 lines, likewise, median", median(hugeFile.keys), "ms");
    report("a whole frame in 20 lines, median", median(shortFile.all), "ms");
    report("a whole frame in 2,000 lines, slowest", std::ranges::max(longFile.all), "ms");
    report("a whole frame in 20,000 lines, slowest", std::ranges::max(hugeFile.all), "ms", atMost(100));
}

} // namespace bench
