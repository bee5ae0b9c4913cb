// A small wave rides on the back of a big one.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
out vec4 color;

float curve(float x) {
    float y = 0.5 * sin(20.0 * x) + 0.25 * sin(40.0 * x); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -1.0, 1.0);
}
