// Flow noise, after Perlin and Neyret: the lattice's slopes turn, and each octave carries the finer ones.
#include <fbmlab/flow.glsl>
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
uniform float u_gain;       //! slider[0, 0.55, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 2, 32] Scale
// How far each octave pushes the finer ones along its slope.
uniform float u_warp;       //! slider[0, 0.25, 1] Warp
// How fast the slopes turn, in radians a second.
uniform float u_spin;       //! slider[0, 0.15, 2] Spin
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer. Value noise has no slopes to turn, so its heights swing instead.
uniform int u_noise;        //! combobox[2, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[0, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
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
        // Small eddies turn faster than large ones.
        float spin = loopAngle(u_spin * float(i + 1), u_time);
        vec3 n = flowLayer(noise, p, frequency, i, spin); // the value, then its slope along x and y
        n.x = faded(noise, frequency, n.x, 0.5);
        sum += amplitude * (n.x - 0.5);

        vec2 push = n.yz / frequency;
        p += u_warp * amplitude * push / u_scale;
        total += amplitude;
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return 0.5 + sum / total;
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);

    field = sumOctaves(noise, p);
    color = vec4(toSrgb(palette(u_palette, stretch(0.2, 0.8, field))), 1.0);
}
