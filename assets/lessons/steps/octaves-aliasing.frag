// Octaves finer than the pixels add only false grain.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 9, 12] Octaves
uniform float u_scale; //! slider[2, 6, 32] Scale
uniform float u_lacunarity; //! slider[1.5, 2, 3] Lacunarity
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, total = 0.0;
    float amplitude = 1.0, frequency = u_scale;
    for (int i = 0; i < u_octaves; i++) {
        float n = gradientNoise(frequency * p + 0.37, i);
        sum += amplitude * n;
        total += amplitude;
        amplitude *= 0.9;
        frequency *= u_lacunarity;
    }
    field = sum / total;
    float t = stretch(0.3, 0.7, field);
    color = onScreen(palette(CANYON, t));
}
