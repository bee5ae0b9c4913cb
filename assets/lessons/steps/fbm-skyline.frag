// Each octave is twice as fine and half as tall.
#include <fbmlab/graph.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 1, 10] Octaves
out vec4 color;

float octave(float x, int i) {
    float frequency = 5.0 * pow(2.0, float(i));
    float amplitude = pow(0.5, float(i));
    float noise = valueNoise(frequency * x, i + 3);
    return amplitude * (noise - 0.5);
}

float curve(float x) {
    float sum = 0.0;
    for (int i = 0; i < u_octaves; i++)
        sum += octave(x, i);
    return sum;
}

void main() {
    vec2 pixel = gl_FragCoord.xy, size = u_resolution;
    color = graph(pixel, size, -0.8, 0.8);

    // Each octave alone, in faint orange.
    Plot plot = plotPaper(pixel, size, -0.8, 0.8);
    for (int i = 0; i < u_octaves; i++) {
        float gap = octave(plot.at.x, i) - plot.at.y;
        float line = exp(-abs(gap) / plot.point.y);
        line *= step(0.0, plot.at.x);
        vec3 orange = line * vec3(0.7, 0.45, 0.2);
        color.rgb = max(color.rgb, orange);
    }
}
