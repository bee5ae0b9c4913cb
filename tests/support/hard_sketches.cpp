#include "support/hard_sketches.hpp"

#include "base/text.hpp"

#include <random>
#include <sys/resource.h>

namespace support {

std::string endlessCompile() {
    // LLVM keeps an array of this size in registers. A larger one goes to memory, and compiles at once.
    return base::format("void main() {{\n    float a[1000], b[1000], c[1000], d[1000];\n"
                        "    ivec2 at = ivec2(gl_FragCoord.xy);\n    a[at.x] = b[at.x] = c[at.x] = d[at.x] = 0.{};\n"
                        "    gl_FragColor = vec4(a[at.y], b[at.y + 1], c[at.y + 2], d[at.y + 3]);\n}}\n",
                        std::random_device()() % 1000000);
}

std::string crashingSketch() {
    // Programs started from here inherit the usual 8 MiB, whatever the shell allowed.
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stack.rlim_cur, 8 << 20);
    setrlimit(RLIMIT_STACK, &stack);
    std::string text = "void main() {\n    float x = gl_FragCoord.x, sum0 = x";
    for (int term = 1; term < 72000; ++term)
        text += term % 9000 == 0 ? base::format(";\n    float sum{} = sum{}", term / 9000, term / 9000 - 1) : "+x";
    return text + ";\n    gl_FragColor = vec4(sum7);\n}\n";
}

std::string dearLoop() {
    return "uniform int u_n; //! slider[1, 1, 6000]\nvoid main() {\n    vec2 p = gl_FragCoord.xy / 500.0;\n"
           "    for (int i = 0; i < u_n; i++)\n        p = sin(p.yx * 1.7 + float(i)) + 0.1 * p;\n"
           "    gl_FragColor = vec4(fract(p), 0.0, 1.0);\n}\n";
}

} // namespace support
