// Outside the brackets, height. Inside, spacing.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
uniform float u_time;
uniform float u_amplitude; //! slider[0, 1, 2] Amplitude
uniform float u_frequency; //! slider[1, 3, 12] Frequency
out vec4 color;

float curve(float x) {
    float y = u_amplitude * sin(TAU * u_frequency * x); //! expression
    return y;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    color = graph(pixel, u_resolution, -2.0, 2.0);
}
