// A weighted average of octaves stays within 0..1.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 1, 8] Octaves
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, total = 0.0;
    float a = 1.0, f = 12.0;
    for (int i = 0; i < u_octaves; i++) {
        sum += a * valueNoise(f * p, i);
        total += a;
        a *= 0.5;
        f *= 2.0;
    }
    field = sum / total;
    color = onScreen(palette(DUSK, field));
}
