// Wrap the lattice, and the picture meets itself.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform bool u_tile; //! checkbox[false] Tile
uniform float u_scale; //! slider[2, 3, 16] Scale
out float field;
out vec4 color;

float corner(vec2 point, vec2 cells) {
    if (u_tile) point = mod(point + 0.5, cells);
    return random(point, 7);
}

float noise(vec2 p, vec2 cells) {
    vec2 cell = floor(p), t = quintic(fract(p));
    float a = corner(cell, cells);
    float b = corner(cell + vec2(1.0, 0.0), cells);
    float c = corner(cell + vec2(0.0, 1.0), cells);
    float d = corner(cell + vec2(1.0, 1.0), cells);
    return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
}

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    vec2 shape = u_resolution / u_resolution.y;
    vec2 frequency = u_scale * shape;
    float amplitude = 0.6;
    field = 0.5;
    for (int i = 0; i < 5; i++) {
        vec2 cells = max(round(frequency), 1.0);
        vec2 p = cells * uv + 0.37 * float(i);
        field += amplitude * (noise(p, cells) - 0.5);
        amplitude *= 0.45;
        frequency *= 2.0;
    }
    vec3 clay = palette(CANYON, 1.25 * field - 0.08);
    color = onScreen(clay * contours(field, 14));
}
