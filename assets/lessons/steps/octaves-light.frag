// Half as tall and half as wide is just as steep.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 7, 10] Octaves
out float field;
out vec4 color;

float height(vec2 p) {
    float sum = 0.5, amplitude = 0.5;
    for (int i = 0; i < u_octaves; i++) {
        sum += amplitude * (gradientNoise(p, i) - 0.5);
        amplitude *= 0.5;
        p = 2.0 * p + 0.37;
    }
    return sum;
}

void main() {
    vec2 p = 2.5 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);

    const vec2 nudge = vec2(0.002, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    vec3 rock = palette(CANYON, 1.6 * field - 0.2);
    color = onScreen(rock * daylight(0.9 * slope));
}
