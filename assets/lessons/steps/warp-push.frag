// A smooth push makes ribbons; a rough one frays them.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_warp_octaves; //! slider[1, 1, 6] Warp octaves
out float field;
out vec4 color;

// Two unrelated fBms, centred on 0.
vec2 fbm2(vec2 p, int seed) {
    return vec2(fbm(p, u_warp_octaves, seed),
                fbm(p, u_warp_octaves, seed + 1)) - 0.5;
}

void main() {
    vec2 p = 1.4 * gl_FragCoord.xy / u_resolution.y;
    vec2 q = fbm2(p, 1);
    vec2 r = fbm2(p + 3.0 * q, 3);
    field = fbm(p + 3.0 * r, 4, 5);

    float t = stretch(0.3, 0.7, field);
    color = onScreen(palette(LAGOON, t));
}
