// A multifractal is rougher in some places than in others: here, smooth lowlands and rugged peaks.
#include <fbmlab/layers.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 8, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.55, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 3, 32] Scale
// How the octaves so far control the next one.
uniform int u_mode;         //! combobox[0, "Weighted", "Multiplied"] Mode
// How much smoother the low ground is than the high.
uniform float u_strength;   //! slider[0, 0.95, 1] Strength
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[1, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[3, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// How strongly the slopes are lit, as if the field were ground.
uniform float u_shading;    //! slider[0, 1, 2] Shading
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[true] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

float sumOctaves(Noise noise, vec2 p) {
    float sum = 0.0, total = 0.0;
    float amplitude = 1.0, frequency = u_scale;
    float weight = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        float n = fadedLayer(noise, p, frequency, i) - 0.5;
        sum += weight * amplitude * n;

        // Weighted: the height so far scales the next octave. Multiplied: each octave scales all the later ones.
        if (u_mode == 0) weight = mix(1.0, smoothstep(-0.2, 0.2, sum), u_strength);
        else weight = clamp(weight * (1.0 + 3.0 * u_strength * n), 0.0, 1.0);

        total += amplitude;
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return 0.5 + sum / total;
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    p += loopDrift(0.02 * vec2(1.0, 0.3), u_time);

    field = sumOctaves(noise, p);
    // The slope is how much higher the ground is one pixel to the right, and one pixel up.
    vec2 beside = vec2(sumOctaves(noise, p + vec2(noise.pixel, 0.0)), sumOctaves(noise, p + vec2(0.0, noise.pixel)));
    vec2 slope = (beside - field) / (noise.pixel * u_scale);

    vec3 ground = palette(u_palette, stretch(0.3, 0.7, field));
    color = vec4(toSrgb(ground * daylight(1.5 * u_shading * slope)), 1.0);
}
