// fBm: layers of noise, each finer and fainter.
#include <fbmlab/layers.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 6, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 4, 32] Scale
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[0, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[0, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// How many contour steps the colours are cut into; 0 leaves them smooth.
uniform int u_contours;     //! slider[0, 14, 40] Contours
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[false] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

float sumOctaves(Noise noise, vec2 p) {
    float sum = 0.0, total = 0.0;
    float amplitude = 1.0, frequency = u_scale;
    for (int i = 0; i < u_octaves; i++) {
        float n = fadedLayer(noise, p, frequency, i);
        sum += amplitude * n;
        total += amplitude;
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return sum / total; // an average, so it stays in 0..1
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift,
        u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    p += loopDrift(0.02 * vec2(1.0, 0.3), u_time);

    field = sumOctaves(noise, p);
    float tone = stretch(0.15, 0.85, field);
    vec3 paint = palette(u_palette, tone);
    paint *= contours(tone, u_contours);
    color = vec4(toSrgb(paint), 1.0);
}
