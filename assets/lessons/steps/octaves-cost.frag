// Every turn of the loop does the same work.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 12, 12] Octaves
out float field;
out vec4 color;

void main() {
    vec2 p = 2.0 * gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        sum += amplitude * gradientNoise(p, i + 9);
        total += amplitude;
        amplitude *= 0.5;
        p = 2.0 * p + 0.37;
    }
    field = sum / total;
    float t = stretch(0.25, 0.75, field);
    color = onScreen(palette(GLACIER, t));
}
