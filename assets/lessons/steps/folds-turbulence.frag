// Turbulence: fold each octave, then add it.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 1, 8] Octaves
out float field;
out vec4 color;

void main() {
    vec2 p = 3.0 * gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        float n = gradientNoise(p, i);
        sum += amplitude * abs(2.0 * n - 1.0);
        total += amplitude;
        amplitude *= 0.5;
        p = 2.0 * p + 0.37;
    }
    field = sum / total;
    color = onScreen(palette(EMBER, 1.8 * field));
}
