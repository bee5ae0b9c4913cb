// A slow wave sets the amplitude of a fast one.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
out vec4 color;

float curve(float x) {
    float y = sin(3.14 * x) * sin(75.0 * x); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -1.25, 1.25);
}
