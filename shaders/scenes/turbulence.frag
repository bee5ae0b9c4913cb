// Turbulence: every octave is folded at its middle, which leaves billows with creases between them.
#include <fbmlab/fractal.glsl>
#include <fbmlab/layers.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 7, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.55, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 3, 32] Scale
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[1, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[2, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[false] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

float sumOctaves(Noise noise, vec2 p) {
    // The filter fades an octave to its mean.
    float mean = foldMean(u_noise);
    float sum = 0.0, total = 0.0;
    float amplitude = 1.0, frequency = u_scale;
    for (int i = 0; i < u_octaves; i++) {
        float n = layer(noise, p, frequency, i);
        n = abs(2.0 * n - 1.0);
        n = faded(noise, frequency, n, mean);
        sum += amplitude * n;
        total += amplitude;
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return sum / total;
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    p += loopDrift(0.02 * vec2(1.0, 0.3), u_time);

    field = sumOctaves(noise, p);
    float tone = stretch(0.1, 2.0, field / foldMean(u_noise));
    color = vec4(toSrgb(palette(u_palette, tone)), 1.0);
}
