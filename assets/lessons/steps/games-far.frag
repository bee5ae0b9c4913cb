// Far from 0, a float has few digits left for detail.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
out vec4 color;

float fbm(float x) {
    float sum = 0.0, amplitude = 0.5, frequency = 4.0;
    for (int i = 0; i < 6; i++) {
        sum += amplitude * valueNoise(frequency * x, i);
        amplitude *= 0.5;
        frequency *= 2.0;
    }
    return sum;
}

float curve(float x) {
    float y = fbm(x + 100.0); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, 0.0, 1.0);
}
