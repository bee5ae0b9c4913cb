// The same sum, with noise in place of the sine.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 1, 6] Octaves
out vec4 color;

float noise(float x) {
    return 2.0 * valueNoise(x, 3) - 1.0;
}

float curve(float x) {
    float y = 0.0;
    float amplitude = 0.5, frequency = 10.0;
    for (int i = 0; i < u_octaves; i++) {
        y += amplitude * noise(frequency * x);
        amplitude *= 0.5;
        frequency *= 2.0;
    }
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -1.0, 1.0);
}
