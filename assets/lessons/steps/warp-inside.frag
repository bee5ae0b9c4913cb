// Noise added to the input squeezes and stretches it.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
out vec4 color;

float pattern(float x) {
    return 0.3 * sin(70.0 * x);
}

float noise(float x) {
    return valueNoise(4.0 * x, 3);
}

float curve(float x) {
    float y = pattern(x + 0.15 * (noise(x) - 0.5)); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -0.6, 0.6);
}
