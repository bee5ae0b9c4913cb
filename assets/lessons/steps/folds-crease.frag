// abs flips the negative half upwards.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
out vec4 color;

float curve(float x) {
    float n = gradientNoise(7.0 * x + 0.5, 4);
    float y = abs(2.0 * n - 1.0); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -1.0, 1.0);
}
