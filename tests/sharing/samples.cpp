#include "sharing/samples.hpp"

#include "sketch/scenes.hpp"
#include "support/drawing.hpp"

namespace sharing {
namespace {

constexpr const char* awkward = R"(
uniform vec2 u_resolution;
uniform int u_time;
uniform float line; //! slider[0, 0.25, 1]
uniform vec4 u_tint; //! color[0.2, 0.4, 0.6, 1]
uniform sampler2D u_ramp; //! gradient[0 #102030, 0.4 #ff8000, 1 #ffffff]
#define TURNS 2 // of the loop
#define KEPT 3
#define FIRST 1
#define TAU (TURNS * 3.14159)
#define TILT vec4(0, 33, 11, 0)
#define SQUARE(x) ((x) * (x))
#define HALF(x) (x / 2)
const float PI = TAU / TURNS, E = 2.718;
float total, unwritten = 2.0, history[KEPT];
const vec2 AXIS = normalize(vec2(-1, E)), BACK = -AXIS;
const float ROOTS[2] = float[](sqrt(2.0), 1.0);
struct Ray { vec2 point; float steps[2]; } first;
struct Hit { float near; int id; };
float later(float);
void count(const in float line) { total += line; history[1] = total; }
float noise(void) { return 0.5; };
Hit nearer(Hit a, Hit b) { return a.near < b.near ? a : b; }
float pick(int which) {
    switch (which) { case 0: return 0.1; break; case FIRST: { return 0.2; break; } default: return 1e-1f * 3; }
    return 0.0;
}
void main() {
    vec2 p = gl_FragCoord.st / u_resolution;
    float[] weights = float[](1, 0.5, 010);
    int i = 7, k;
    for (k = 0, total = 1.0; k < weights.length(); k++, total *= 0.5) count(weights[k]), count(line), i--;
    for (int i = 0; i < TURNS; i++) total += later(i) * SQUARE(p.x - 1) + HALF(p.y) / SQUARE(i + KEPT);
    mat2 turn = mat2(cos(0.3 + TILT)), skew = -mat2(1, 2, 3, 4);
    mat3 wide = mat3(turn) * mat3(2);
    p *= turn;
    p = inverse(skew) * p + vec2(wide * vec3(p, i));
    uvec2 bits = (uvec2(p * 8.0 + 64.0) >> 1 | 1u) ^ uint(0x9e3779b1);
    float noise = noise(), a, b;
    a = b = sign(p.x - 0.5) / 2;
    Ray ray = Ray(p, float[2](a, b));
    first = ray;
    history = float[3](history[1], unwritten, PI);
    a += 2.0 - (b = mod(-p.y * E, 0.7)) + dFdy(p.y) * 9.0;
    vec3 paint = mix(texture(u_ramp, vec2(fract(p.x), 0.5)).rgb, u_tint.rgb, greaterThan(p.xyx, vec3(1.5)));
    if (p.x > 1.0 ^^ p.y > 1.0 || bits == uvec2(3u)) paint = mix(paint, vec3(atan(p.y, p.x)), 0.5);
    paint += pick(int(bits.x & 3u)) * nearer(Hit(p.x, 1), Hit(first.point.y, 2)).id + mix(0.0, 0.1, a > 1.5);
    gl_FragColor = vec4(abs(fract(paint + 0.1 * (total + a + b + history[0] + noise + u_time)) - 0.5), 1);
}
float later(float x) {
    const float far = length(vec2(0.5 - E, 1)), near = 0.1 * far;
    return x + history[1] + BACK.y * ROOTS[0] + near;
}
)";

constexpr const char* forShadertoy = R"(
#define R iResolution.xy
void mainImage(out vec4 O, vec2 U) {
    U = (U + U - R) / R.y;
    O = .5 + .5 * cos(iTime + length(U) * 4. + vec4(0, 2, 4, 0));
}
)";

} // namespace

render::Request requestFor(const std::string& text) {
    render::Request request = support::textRequest(text, size);
    request.view.moment.time = moment;
    return request;
}

std::vector<Sample> samples() {
    std::vector<Sample> all{{"awkward", requestFor(awkward)}, {"shadertoy", requestFor(forShadertoy)}};
    for (const sketch::Scene& scene : sketch::scenes())
        if (const render::Request request = requestFor(std::string(scene.source)); request.shader->buffers.empty())
            all.push_back({scene.name, beforeErosion(request)});
    return all;
}

double allowance(const glsl::Shader& shader) {
    return shader.code.mentions("fwidth") ? 0.4 : 0.02;
}

double mismatch(const image::Picture& one, const image::Picture& other) {
    if (one.size() != other.size())
        return 1;
    double count = 0;
    auto theirs = other.pixels().begin();
    for (const image::Rgba ours : one.pixels()) {
        count +=
            std::max({std::abs(ours.r - theirs->r), std::abs(ours.g - theirs->g), std::abs(ours.b - theirs->b)}) > 3
                ? 1
                : 0;
        ++theirs;
    }
    return count / static_cast<double>(one.pixels().size());
}

} // namespace sharing
