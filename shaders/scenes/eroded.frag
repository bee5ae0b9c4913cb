// Eroded ground, after Inigo Quilez: where it is already steep, finer octaves are held back.
#include <fbmlab/layers.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 9, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 3, 32] Scale
// How strongly steep ground is smoothed. 0 is plain fBm.
uniform float u_erosion;    //! slider[0, 1.5, 8] Erosion
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[0, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[5, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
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
    vec2 gathered = vec2(0.0);
    for (int i = 0; i < u_octaves; i++) {
        vec3 n = layerSlope(noise, p, frequency, i); // the value, then its slope along x and y
        n.x = faded(noise, frequency, n.x, 0.5);
        float damping = 1.0 / (1.0 + u_erosion * dot(gathered, gathered));
        sum += damping * amplitude * (n.x - 0.5);
        gathered += n.yz / frequency;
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

    vec3 ground = palette(u_palette, stretch(0.15, 0.8, field));
    color = vec4(toSrgb(ground * daylight(1.5 * u_shading * slope)), 1.0);
}
