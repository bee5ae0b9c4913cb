// Three octaves. The lacunarity spaces their sizes.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_lacunarity; //! slider[1, 2, 5] Lacunarity
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, amplitude = 1.0, frequency = 2.5;
    for (int i = 0; i < 3; i++) {
        float n = simplexNoise(frequency * p, i);
        sum += amplitude * n;
        amplitude *= 0.5;
        frequency *= u_lacunarity;
    }
    field = sum / 1.75;
    float t = stretch(0.1, 0.9, field);
    color = onScreen(palette(LAGOON, t));
}
