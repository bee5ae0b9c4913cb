// Marble: straight sine bands, their phase pushed by fBm until they wander like veins.
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>

uniform vec2 u_resolution;

// Bands across the picture's height.
uniform float u_bands;      //! slider[0.5, 1.5, 8] Band frequency
// How strongly the veins stand out.
uniform float u_contrast;   //! slider[0, 0.85, 1] Contrast
// How far the field pushes the bands.
uniform float u_push;       //! slider[0, 1.6, 5] Push
// The colour of the stone.
uniform vec3 u_stone;       //! color[0.96, 0.955, 0.94] Stone
// The colour of the veins.
uniform vec3 u_vein;        //! color[0.42, 0.43, 0.46] Veins
// The colour that has seeped in beside the veins.
uniform vec3 u_stain;       //! color[0.8, 0.67, 0.47] Stain
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 6, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2.4, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.48, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 2, 16] Scale
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 0.6, 3] Warp
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[1, "Value", "Gradient", "Simplex"] Noise
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;
// Maps for a material. The veins take less of a polish.
out float veins, roughness;

// A sine band with its phase pushed by `push` turns. Range: -1..1; a vein lies where it crosses 0.
float band(Noise noise, vec2 p, vec2 waves, float push) {
    return sin(6.2831853 * (dot(p, tileWaves(noise, waves)) + push));
}

// 1 on the vein, fading to either side.
float vein(float wave, float width) {
    return exp(-abs(wave) / width);
}

vec3 pigment(vec3 picked) {
    return log(max(toLinear(picked), 0.004));
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    vec2 q = lightWarp(noise, p, u_scale, u_warp);
    field = fbm(noise, octaves, q);

    // Real veins swell, pinch and give out, so two more fields vary them from place to place.
    Noise cheap = makeNoise(VALUE_NOISE, u_seed + 1, true, u_filter, u_tile, u_resolution);
    vec2 vary = fbmPair(cheap, Octaves(5, 1.5 * u_scale, 2.7, 0.56), q);
    float swell = smoothstep(0.35, 0.75, vary.x);

    float push = u_push * (field - 0.5);
    float wide = band(noise, q, u_bands * vec2(0.8, -0.6), push);
    float fine = band(noise, q, u_bands * vec2(1.9, -0.5), 0.8 * vary.y - 1.6 * push);

    // Dark minerals absorb light, so the colours are mixed as logarithms: that way they multiply.
    vec3 dark = pigment(u_vein);
    float cloudy = 0.16 * smoothstep(0.3, 0.8, vary.y) + (0.08 + 0.5 * swell) * vein(wide, wide > 0.0 ? 0.5 : 0.14);
    vec3 marble = mix(pigment(u_stone), dark, u_contrast * cloudy);
    marble = mix(marble, pigment(u_stain), u_contrast * stretch(0.6, 0.3, vary.y) * vein(wide + 0.06, 0.16));
    float hairline = 0.65 * stretch(0.65, 0.3, vary.x) * vein(fine, 0.09);
    float seam = (0.55 + 0.45 * swell) * vein(wide, 0.04 + 0.13 * swell);
    marble = mix(mix(marble, dark, u_contrast * hairline), dark, u_contrast * seam);
    veins = 1.0 - (1.0 - hairline) * (1.0 - seam);
    roughness = 0.12 + 0.2 * cloudy + 0.45 * veins;
    color = vec4(toSrgb(exp(marble)), 1.0);
}
