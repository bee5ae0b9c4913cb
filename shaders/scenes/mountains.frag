// Mountains: noise lifts the land, rivers cut it, and the code paints what they leave.
#include <fbmlab/fractal.glsl>
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/land.glsl>

//! erode age[1] creep[0.15] talus[0.75] sediment[0.3]

uniform vec2 u_resolution;

// The height at which snow begins. It lies only where the ground is gentle enough.
uniform float u_snow_line;  //! slider[0, 0.5, 1.2] Snow line
// The height at which the forest ends.
uniform float u_tree_line;  //! slider[0, 0.36, 1] Tree line
// From green country to bare, banded desert.
uniform float u_dryness;    //! slider[0, 0, 1] Dryness
// Higher values show smaller streams.
uniform float u_rivers;     //! slider[0, 0.6, 1] Rivers
// From rounded uplands to ridges, before the rivers begin.
uniform float u_ridges;     //! slider[0, 0.8, 1] Ridges
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 8, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2.1, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.46, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[0.5, 1, 8] Scale
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 7, 100] Seed
// How strongly slopes are shaded. The 3D view uses its own sun instead.
uniform float u_shading;    //! slider[0, 1, 2] Hill shading
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;
// Masks for an engine. The first four add up to 1, as a splat map's do.
out float grass, forest, rock, snow, scree, river;

// The land as it would stand with no rain.
float uplift(Noise noise, vec2 p) {
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    vec2 q = lightWarp(noise, p, u_scale, 0.25);
    float ridged = smoothstep(0.1, 1.0, ridge(noise, octaves, q, 1.0, 2.0));
    octaves.scale *= 1.7;
    float rounded = smoothstep(0.2, 0.75, fbm(reseeded(noise, 1), octaves, q));
    return mix(rounded, ridged * (0.45 + 0.55 * rounded), u_ridges);
}

// 0 below a level and 1 above it, blended over `blur` to either side.
float past(float level, float x, float blur) {
    return smoothstep(level - blur, level + blur, x);
}

// `patchy` and `speckle` are noise around 0, which keeps each border from following a contour.
void cover(Land land, float patchy, float speckle) {
    float steep = 0.2 * land.steepness + 1.2 * speckle, height = land.height + 0.25 * patchy;
    float damp = smoothstep(0.15, 0.45, land.flow), alpine = stretch(u_tree_line - 0.03, u_tree_line + 0.17, height);
    river = past(0.84 - 0.32 * u_rivers, land.flow, 0.025);
    // Gullies and north faces keep their snow, and cliffs shed it.
    float cold = height + 0.1 * damp * (1.0 - land.sediment) * min(steep, 1.0) - 0.012 * land.slope.y - u_snow_line;
    snow = past(0.0, cold + 0.15 * speckle, 0.015) * past(steep + 1.5 * speckle, 1.13 + 1.7 * min(cold, 0.16), 0.05);
    rock = (1.0 - snow) * past(mix(1.85, 0.35, max(alpine, u_dryness)), steep + speckle, 0.07);
    scree = rock * past(steep - 0.7 * damp, 1.0, 0.12);
    float trees = past(height + 0.25 * speckle, u_tree_line, 0.03) * past(0.2, steep + 0.9 * patchy, 0.05);
    forest = (1.0 - snow - rock) * trees * (1.0 - river);
    grass = 1.0 - snow - rock - forest;
}

vec3 paint(Land land, float patchy, float speckle) {
    float layers = sin(70.0 * land.height + 3.0 * patchy) + 0.6 * sin(163.0 * land.height + 2.0 * patchy);
    vec3 stone = mix(mix(rgb(0x43474b), rgb(0x747573), 0.5 + 0.12 * layers + 1.5 * speckle),
                     ramp(0.5 + 0.3 * layers, rgb(0x9a5236), rgb(0xbd8659), rgb(0xdcc4a0)), u_dryness);
    vec3 rubble = mix(rgb(0x9d998f), rgb(0xc9a47c), u_dryness);
    vec3 meadow = mix(rgb(0x5d7540), rgb(0x74784f), stretch(-0.15, 0.15, land.height - u_tree_line + patchy));
    meadow = mix(mix(meadow, rgb(0x728650), 0.7 * land.sediment), rgb(0xc2a877), u_dryness) * (1.0 + speckle + patchy);
    vec3 trees = mix(rgb(0x335234), rgb(0x6a7042), u_dryness) * (1.0 + 2.2 * speckle);
    vec3 ground = grass * meadow + forest * trees + rock * stone + 0.85 * scree * (rubble - stone) + snow * rgb(0xf2f5fa);
    return mix(ground, mix(rgb(0x5b93a6), rgb(0xe0d0b0), u_dryness), river);
}

void main() {
    Noise noise = makeNoise(SIMPLEX_NOISE, u_seed, true, true, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    Land land = erodedLand(uplift(noise, p), u_resolution);
    field = land.height;

    float patchy = fbm(reseeded(noise, 2), Octaves(4, 9.0, 2.1, 0.6), p) - 0.5;
    float speckle = fbm(reseeded(noise, 3), Octaves(4, 60.0, 2.2, 0.9), p) - 0.5;
    cover(land, patchy, speckle);
    color = vec4(toSrgb(paint(land, patchy, speckle) * daylight(0.14 * u_shading * land.slope)), 1.0);
}

//! fbmlab 2
