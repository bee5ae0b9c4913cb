// Random heights, or random slopes, on a lattice.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_noise; //! combobox[0, "Value", "Gradient", "Simplex"] Noise
uniform bool u_lattice; //! checkbox[false] Lattice
out float field;
out vec4 color;

float corner(vec2 point, vec2 p) {
    float height = random(point, 2);
    if (u_noise == VALUE_NOISE) return height;
    vec2 slope = rotated(vec2(1.0, 0.0), 6.28 * height);
    return 0.5 + 0.7 * dot(slope, p - point);
}

float noise(vec2 p) {
    if (u_noise == SIMPLEX_NOISE)
        return simplexNoise(p, 2);
    vec2 cell = floor(p), t = quintic(fract(p));
    float a = corner(cell, p);
    float b = corner(cell + vec2(1.0, 0.0), p);
    float c = corner(cell + vec2(0.0, 1.0), p);
    float d = corner(cell + vec2(1.0, 1.0), p);
    return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
}

float lattice(vec2 p) {
    float lean = u_noise == SIMPLEX_NOISE ? 0.5 : 0.0;
    vec3 lines = p.xxy + vec3(lean, -lean, 0.0) * p.y;
    vec3 gap = abs(lines - round(lines));
    float least = min(gap.x, min(gap.y, gap.z));
    return max(1.0 - least / fwidth(p.y), 0.0);
}

void main() {
    vec2 p = 10.0 * gl_FragCoord.xy / u_resolution.y;
    field = noise(p);
    vec3 c = palette(LAGOON, field);
    if (u_lattice) c = mix(c, vec3(0.9), lattice(p));
    color = onScreen(c);
}
