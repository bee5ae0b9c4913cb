// Noise added to the result moves it up and down.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
uniform int u_seed; //! slider[0, 3, 100] Seed
out vec4 color;

float pattern(float x) {
    return 0.3 * sin(70.0 * x);
}

float noise(float x) {
    return valueNoise(4.0 * x, u_seed);
}

float curve(float x) {
    float y = pattern(x) + noise(x); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -0.4, 1.4);
}
