// fBm along a line. Each octave is drawn faintly behind the sum, at the size it has in it.
#include <fbmlab/noise1d.glsl>
#include <fbmlab/plot.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 5, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave between x = 0 and x = 1.
uniform float u_scale;      //! slider[1, 5, 32] Scale
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[0, "Value", "Gradient"] Noise
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[false] Shift octaves
// Draws each octave behind the sum.
uniform bool u_layers;      //! checkbox[true] Show octaves

out float field;
out vec4 color;

const float TAU = 6.2831853; // one full turn

// One layer of noise, in 0..1.
float noise(float x) {
    return u_noise == 0 ? valueNoise(x, u_seed) : gradientNoise(x, u_seed);
}

// Octave i before it is weighted, in -0.5..0.5.
float octave(float x, float frequency, int i) {
    float speed = 0.02 * frequency;
    x = frequency * x + (u_shift ? 19.618 * float(i) : 0.0);
    if (loopLength() == 0.0) return noise(x + speed * u_time) - 0.5;

    // In a loop the octave gives way to itself as it was one loop earlier.
    float apart = speed * loopLength();
    x += apart * loopFraction(u_time);
    return dot(loopWeights(u_time, apart, u_noise), vec2(noise(x), noise(x - apart)) - 0.5);
}

float fbm(float x) {
    float sum = 0.0;
    float total = 0.0;
    float amplitude = 1.0;
    float frequency = u_scale;
    for (int i = 0; i < u_octaves; i++) {
        sum += amplitude * octave(x, frequency, i);
        total += amplitude;
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    // Dividing by all the amplitudes keeps the result in 0..1.
    return 0.5 + sum / total;
}

float curve(float x) {
    float y = fbm(x); //! expression
    return y;
}

void drawOctaves(inout Plot plot) {
    float amplitude = 1.0 / amplitudeSum(Octaves(u_octaves, u_scale, u_lacunarity, u_gain));
    float frequency = u_scale;
    for (int i = 0; i < u_octaves; i++) {
        float left = amplitude * octave(plot.at.x - 0.5 * plot.point.x, frequency, i);
        float right = amplitude * octave(plot.at.x + 0.5 * plot.point.x, frequency, i);
        vec3 ink = ramp(float(i) / 4.0, rgb(0xffb454), rgb(0xf2638f), rgb(0x9a86ff));
        plotTrace(plot, 0.5 + 0.5 * (left + right), (right - left) / plot.point.x, ink, 0.4);
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
}

void main() {
    Plot plot = plotPaper(gl_FragCoord.xy, u_resolution, 0.0, 1.0);
    vec3 ink = rgb(0x59ceff);

    float heights[PLOT_SAMPLES];
    for (int i = 0; i < PLOT_SAMPLES; i++)
        heights[i] = curve(plotSampleX(plot, i));
    float height = curve(plot.at.x);
    plotFill(plot, height, ink);
    if (u_layers) drawOctaves(plot);
    plotCurve(plot, heights, ink, 2.6);
    plotRulers(plot);

    field = isnan(height) ? 0.5 : clamp(height, 0.0, 1.0);
    color = vec4(toSrgb(plot.color), 1.0);
}
