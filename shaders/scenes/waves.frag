// A graph of y against x. Type any GLSL expression in x and t.
#include <fbmlab/plot.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How far the wave swings each way.
uniform float u_amplitude; //! slider[0, 1, 2] Amplitude
// How many times the wave repeats between x = 0 and x = 1.
uniform float u_frequency; //! slider[0, 3, 20] Frequency
// The graph shows y from minus this to plus this.
uniform float u_range;     //! slider[0.5, 2, 10] Vertical range

out float field;
out vec4 color;

const float TAU = 6.2831853; // one full turn

float curve(float x) {
    float t = loopAngle(1.0, u_time); // the time, which in a loop makes whole turns
    float y = u_amplitude * sin(TAU * u_frequency * x + t); //! expression
    return y;
}

void main() {
    Plot plot = plotPaper(gl_FragCoord.xy, u_resolution, -u_range, u_range);
    vec3 ink = rgb(0x59ceff);

    float heights[PLOT_SAMPLES];
    for (int i = 0; i < PLOT_SAMPLES; i++)
        heights[i] = curve(plotSampleX(plot, i));
    float height = curve(plot.at.x);
    plotFill(plot, height, ink);
    plotCurve(plot, heights, ink, 2.6);
    plotRulers(plot);

    field = isnan(height) ? 0.5 : clamp(0.5 + 0.5 * height / u_range, 0.0, 1.0);
    color = vec4(toSrgb(plot.color), 1.0);
}
