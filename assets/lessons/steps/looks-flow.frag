// Flow noise: the slope at every lattice point turns.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_time;
uniform float u_warp; //! slider[0, 0, 0.4] Warp
out float field;
out vec4 color;

float corner(vec2 point, vec2 p, float spin) {
    float angle = 6.28 * random(point, 1) + spin;
    return dot(vec2(cos(angle), sin(angle)), p - point);
}

float noise(vec2 p, float spin) {
    vec2 cell = floor(p), t = quintic(fract(p));
    float a = corner(cell, p, spin);
    float b = corner(cell + vec2(1.0, 0.0), p, spin);
    float c = corner(cell + vec2(0.0, 1.0), p, spin);
    float d = corner(cell + vec2(1.0, 1.0), p, spin);
    return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
}

void main() {
    vec2 p = 2.5 * gl_FragCoord.xy / u_resolution.y;
    const vec2 nudge = vec2(0.01, 0.0);
    float spin = 0.6 * u_time, amplitude = 0.6;
    field = 0.5;
    for (int i = 0; i < 4; i++) {
        float n = noise(p, spin);
        field += amplitude * n;
        vec2 near = vec2(noise(p + nudge.xy, spin),
                         noise(p + nudge.yx, spin));
        p -= u_warp * (near - n) / nudge.x;
        p = 2.0 * p + 7.37;
        amplitude *= 0.5;
    }
    color = onScreen(palette(EMBER, field));
}
