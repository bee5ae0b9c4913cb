// One wave. The factor in front sets its height.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
uniform float u_amplitude; //! slider[0, 1, 2] Amplitude
out vec4 color;

float curve(float x) {
    float y = u_amplitude * sin(TAU * x); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -2.0, 2.0);
}
