// Domain warping: fBm read at a point that fBm has moved, twice over.
#include <fbmlab/warp.glsl>
#include <fbmlab/layers.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 4, 8] Warp
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 6, 12] Octaves
// How many octaves the fields that push the coordinates have.
uniform int u_warp_octaves; //! slider[1, 6, 12] Warp octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 2.5, 32] Scale
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[0, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[1, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[false] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

// Two unrelated fBms at once, each centred on 0 so that the picture does not drift as the warp grows.
vec2 sumOctaves(Noise noise, vec2 p, int octaves) {
    vec2 sum = vec2(0.0);
    float total = 0.0;
    float amplitude = 1.0, frequency = u_scale;
    for (int i = 0; i < min(octaves, MAX_OCTAVES); i++) {
        vec2 n = fadedPair(noise, p, frequency, i);
        sum += amplitude * (n - 0.5);
        total += amplitude;
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return sum / total;
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    vec2 drift = loopDrift(0.01 * vec2(1.0, 0.3), u_time);
    float reach = u_warp * cellSize(u_scale);

    vec2 q = sumOctaves(reseeded(noise, 1), p + drift, u_warp_octaves);
    vec2 r = sumOctaves(reseeded(noise, 2), p + reach * q - drift, u_warp_octaves);
    field = 0.5 + sumOctaves(noise, p + reach * r, u_octaves).x;

    // The offsets make good paint too: they follow the same folds as the field.
    vec3 paint = palette(u_palette, stretch(0.15, 0.85, field + 0.6 * r.y));
    paint *= mix(vec3(1.0), vec3(1.5, 0.8, 0.45), stretch(0.0, 0.25, q.x));
    color = vec4(toSrgb(paint), 1.0);
}
