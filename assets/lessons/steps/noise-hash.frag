// Each lattice point is hashed to a number in 0..1.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_seed; //! slider[0, 0, 100] Seed
out float field;
out vec4 color;

float hash(ivec2 point, int seed) {
    uint h = uint(point.x + 1619 * point.y);
    h += 0x9e3779b1u * uint(seed + 1);
    h = (h ^ (h >> 16u)) * 0x2c1b3c6du;
    h = (h ^ (h >> 15u)) * 0x297a2d39u;
    return float(h) / 4294967296.0;
}

void main() {
    vec2 p = 8.0 * gl_FragCoord.xy / u_resolution.y;
    vec2 point = round(p);
    field = hash(ivec2(point), u_seed);

    float gap = distance(p, point);
    float spot = 1.0 - smoothstep(0.05, 0.07, gap);
    vec3 square = palette(DUSK, 0.9 * field);
    color = onScreen(mix(square, vec3(1.0), spot));
}
