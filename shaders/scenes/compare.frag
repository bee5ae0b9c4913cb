// The same noise, side by side. From the left: one layer, fBm, turbulence, ridges and warp.
// Or two folds: in every octave on the left, and once at the end on the right.
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// Which fields are shown.
uniform int u_mode;         //! combobox[0, "All five", "Single layer", "fBm", "Turbulence", "Ridge", "Warp", "Fold each octave or once"] Mode
// Shows only whether the raw value is above the threshold.
uniform bool u_thresholded; //! checkbox[false] Two tones
// The value that divides dark from light.
uniform float u_threshold;  //! slider[0, 0.5, 1] Threshold
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 6, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 5, 32] Scale
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 3, 8] Warp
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

const int ALL_FIVE = 0;
const int TWO_FOLDS = 6;

float fieldOf(int which, Noise noise, vec2 p) {
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    if (which == 1) return layer(noise, p, u_scale, 0);
    if (which == 3) return turbulence(noise, octaves, p);
    if (which == 4) return ridge(noise, octaves, p, 1.0, 2.0);
    if (which == 5) p = twoStageWarp(noise, octaves, p, u_warp);
    float sum = fbm(noise, octaves, p);
    return which == TWO_FOLDS ? fold(sum) : sum;
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);

    // Every panel shows the same piece of the plane.
    float panels = u_mode == ALL_FIVE ? 5.0 : u_mode == TWO_FOLDS ? 2.0 : 1.0;
    float width = tileSize(noise).x / panels;
    int panel = int(panels * fract(p.x / tileSize(noise).x));
    if (panels > 1.0) p.x = mod(p.x, width);
    float toEdge = min(p.x, width - p.x);
    p += loopDrift(0.02 * vec2(1.0, 0.3), u_time);

    int which = u_mode;
    if (u_mode == ALL_FIVE) which = panel + 1;
    if (u_mode == TWO_FOLDS && panel == 0) which = 3;
    field = fieldOf(which, noise, p);

    float tone = u_thresholded ? mix(0.15, 0.95, step(u_threshold, field)) : field;
    vec3 paint = palette(u_palette, tone);
    if (panels > 1.0) paint *= stretch(0.003, 0.003 + noise.pixel, toEdge);
    color = vec4(toSrgb(paint), 1.0);
}
