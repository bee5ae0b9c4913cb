// Straight stripes, looked up at a pushed point.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_warp; //! slider[0, 0, 2] Warp
out float field;
out vec4 color;

float stripes(vec2 p) {
    float x = p.y + 0.3 * p.x;
    return 0.5 + 0.3 * sin(4.0 * x)
               + 0.18 * sin(26.0 * x);
}

void main() {
    vec2 p = 3.0 * gl_FragCoord.xy / u_resolution.y;
    vec2 push = vec2(gradientNoise(p, 1),
                     gradientNoise(p, 2)) - 0.5;
    field = stripes(p + u_warp * push);
    color = onScreen(palette(CANYON, field));
}
