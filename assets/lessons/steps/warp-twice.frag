// fBm, pushed by fBm that is itself pushed by fBm.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_warp; //! slider[0, 0, 6] Warp
out float field;
out vec4 color;

// Two unrelated fBms, centred on 0.
vec2 fbm2(vec2 p, int seed) {
    return vec2(fbm(p, 4, seed),
                fbm(p, 4, seed + 1)) - 0.5;
}

void main() {
    vec2 p = 1.6 * gl_FragCoord.xy / u_resolution.y;
    float k = u_warp;
    vec2 q = fbm2(p, 1);
    vec2 r = fbm2(p + k * q, 3);
    field = fbm(p + k * r, 5, 5);

    float t = stretch(0.3, 0.7, field);
    color = onScreen(palette(DUSK, t));
}
