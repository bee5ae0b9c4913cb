// Ridges: turbulence upside down, so that its creases become crests.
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
uniform float u_gain;       //! slider[0, 0.45, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 2, 32] Scale
// How wide the crests are. Below 1, flat ground opens between them.
uniform float u_offset;     //! slider[0.1, 1, 2] Offset
// Higher values make the crests narrower.
uniform float u_sharpness;  //! slider[0.5, 2, 6] Sharpness
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[1, "Value", "Gradient", "Simplex"] Noise
// The colours, from low values to high.
uniform int u_palette;      //! combobox[4, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// How strongly the slopes are lit, as if the field were ground.
uniform float u_shading;    //! slider[0, 0.6, 2] Shading
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[true] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

float sumOctaves(Noise noise, vec2 p) {
    // The filter fades an octave to its mean.
    float mean = u_filter ? crestMean(u_noise, u_offset, u_sharpness) : 0.0;
    float sum = 0.0, total = 0.0;
    float amplitude = 1.0, frequency = u_scale;
    for (int i = 0; i < u_octaves; i++) {
        float n = layer(noise, p, frequency, i);
        n = u_offset - abs(2.0 * n - 1.0);
        n = n > 0.0 ? pow(n / u_offset, u_sharpness) : 0.0;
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
    // The slope is how much higher the ground is one pixel to the right, and one pixel up.
    vec2 beside = vec2(sumOctaves(noise, p + vec2(noise.pixel, 0.0)), sumOctaves(noise, p + vec2(0.0, noise.pixel)));
    vec2 slope = (beside - field) / (noise.pixel * u_scale);

    vec3 ground = palette(u_palette, stretch(0.05, 0.95, field));
    color = vec4(toSrgb(ground * daylight(0.5 * u_shading * slope)), 1.0);
}
