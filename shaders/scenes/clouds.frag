// Clouds: fBm cut off softly around its middle, and shaded by how much cloud lies toward the sun.
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/stream.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How much of the sky is cloud.
uniform float u_cover;      //! slider[0, 0.52, 1] Cover
// How gradually a cloud thins out at its edge.
uniform float u_softness;   //! slider[0.02, 0.3, 1] Softness
// Picture heights that the clouds drift in a second.
uniform vec2 u_wind;        //! slider[(-0.2, -0.2), (0.02, 0.004), (0.2, 0.2)] Wind
// Tilts the view toward the horizon. A tile always looks straight up.
uniform float u_tilt;       //! slider[0, 0.8, 1] Perspective
// The colour of the clear sky.
uniform vec3 u_sky;         //! color[0.15, 0.44, 0.8] Sky
// The colour of the sunlight.
uniform vec3 u_sun;         //! color[1, 0.99, 0.96] Sunlight
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 6, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2.2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.52, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 3, 16] Scale
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 0.3, 3] Warp
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 3, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[0, "Value", "Gradient", "Simplex"] Noise
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

// fBm that the wind carries along.
float vapour(Noise noise, int octaves, vec2 p) {
    return streamingFbm(noise, Octaves(octaves, u_scale, u_lacunarity, u_gain), p, u_wind, u_time);
}

// How far the field rises above the level where cloud begins.
float thickness(float value) {
    return max(value - mix(0.72, 0.24, u_cover), 0.0);
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);

    // Lower in the picture the cloud layer is further off, so more of it fits in.
    float tilt = u_tile ? 0.0 : u_tilt;
    vec2 fromMiddle = p - 0.5 * tileSize(noise);
    float away = 1.0 / max(1.0 + 1.5 * tilt * fromMiddle.y, 0.05);
    p += fromMiddle * (away * vec2(1.0, 1.0 + 0.6 * tilt) - 1.0);

    // The warp drifts more slowly than the clouds, so they change shape as they pass through it.
    vec2 drift = loopDrift(0.5 * u_wind, u_time);
    vec2 q = lightWarp(noise, p - drift, u_scale, u_warp) + drift;
    field = vapour(noise, u_octaves, q);

    // Two looks toward the sun: a near one models the puffs, a far and blurred one the whole cloud.
    vec2 toSun = vec2(-0.4, 0.9) / u_scale;
    float near = vapour(noise, min(u_octaves, 4), q + 0.06 * toSun);
    float far = vapour(noise, min(u_octaves, 2), q + 0.24 * toSun);
    float shade = 3.2 * thickness(far) + 6.0 * thickness(near) - 5.0 * thickness(field);
    float sunlight = 1.0 / (1.0 + 1.6 * max(shade, 0.0) * (1.0 + max(shade, 0.0)));

    vec3 sun = toLinear(u_sun), sky = toLinear(u_sky);
    vec3 cloud = mix(0.3 * sqrt(sky) + 0.08 * luminance(sun), 1.02 * sun, sunlight);
    float mask = smoothstep(0.0, 0.4 * u_softness, thickness(field));
    // Distance veils the sky, and the clouds less so.
    vec3 haze = sun * (0.15 + sqrt(sky) * vec3(1.1, 1.3, 0.95));
    float veil = 1.0 - exp(-0.5 * max(away - 0.6, 0.0));
    color = vec4(toSrgb(mix(mix(sky, haze, veil), mix(cloud, haze, veil * veil), mask)), 1.0);
}
