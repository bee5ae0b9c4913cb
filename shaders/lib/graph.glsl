// A whole graph in one call. Write `float curve(float x)`, and give graph's result to the screen.
#include <fbmlab/noise1d.glsl>
#include <fbmlab/plot.glsl>
#include <fbmlab/color.glsl>

// One full turn, in radians.
const float TAU = 6.2831853;

float curve(float x);

// This pixel of the graph of curve, for x from 0 to 1 and y from `low` to `high`. Range: 0..1.
vec4 graph(vec2 pixel, vec2 resolution, float low, float high) {
    Plot plot = plotPaper(pixel, resolution, low, high);
    float heights[PLOT_SAMPLES];
    for (int i = 0; i < PLOT_SAMPLES; i++)
        heights[i] = curve(plotSampleX(plot, i));
    plotFill(plot, curve(plot.at.x), rgb(0x59ceff));
    plotCurve(plot, heights, rgb(0x59ceff), 2.6);
    plotRulers(plot);
    return vec4(toSrgb(plot.color), 1.0);
}
