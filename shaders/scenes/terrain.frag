// A map: fBm read as height, coloured in bands and shaded by its slope.
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>

uniform vec2 u_resolution;

// Ground below this height is under water.
uniform float u_sea_level;   //! slider[0, 0.46, 1] Sea level
// How far above the sea the sand gives way to plants.
uniform float u_plant_level; //! slider[0, 0.014, 0.5] Plant level
// How far above the sea the plants give way to rock.
uniform float u_rock_level;  //! slider[0, 0.21, 0.5] Rock level
// How far above the sea the snow begins.
uniform float u_snow_level;  //! slider[0, 0.31, 0.6] Snow level
// How strongly slopes are shaded. The 3D view uses its own sun instead.
uniform float u_shading;     //! slider[0, 1, 2] Hill shading
// Draws a line at every 0.05 of height.
uniform bool u_contours;     //! checkbox[true] Contour lines
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 7, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 2.5, 16] Scale
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 0.4, 3] Warp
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
// Masks for an engine. They add up to 1, as a splat map's do.
out float sand, grass, rock, snow;

// 0 below a level and 1 above it, blended over `blur` to either side.
float above(float level, float height, float blur) {
    return smoothstep(level - blur, level + blur, height);
}

vec3 landColor(float height, float blur) {
    vec3 plants = ramp(height / max(u_rock_level, 0.001), rgb(0x6f9f5c), rgb(0xa3b873), rgb(0xd6c78e));
    vec3 stone = mix(rgb(0xc2a277), rgb(0x96806f), stretch(0.0, 0.09, height - u_rock_level));
    snow = above(u_snow_level, height, blur + 0.012);
    rock = (1.0 - snow) * above(u_rock_level, height, blur + 0.025);
    grass = (1.0 - snow - rock) * above(u_plant_level, height, blur + 0.002);
    sand = 1.0 - snow - rock - grass;
    return sand * rgb(0xeee0b0) + grass * plants + rock * stone + snow * rgb(0xf4f5f7);
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    vec3 ground = fbmSlope(noise, octaves, lightWarp(noise, p, u_scale, u_warp));
    // A sum of octaves crowds around 0.5. An S-curve spreads it out, and clips nothing.
    field = quintic(ground.xx).x;
    vec2 slope = quinticSlope(ground.xx) * ground.yz;

    float height = field - u_sea_level;
    // The height gained across one pixel. Measured in this, a line is equally thin on any slope.
    float pixel = length(slope) * noise.pixel + 1e-6;

    // Map makers play down the lowlands' relief, so that the mountains stand out.
    float relief = mix(0.06, 0.75, smoothstep(0.0, 0.3, height)) / u_scale;
    vec3 land = landColor(height, pixel) * daylight(u_shading * relief * slope);
    vec3 sea = ramp(-height / 0.32, rgb(0xa9dbe0), rgb(0x5da2c9), rgb(0x2f6aa3));
    vec3 map = mix(sea, land, above(0.0, height, 0.5 * pixel));

    float fromContour = abs(height - 0.05 * round(height / 0.05));
    if (u_contours) map *= 1.0 - 0.3 * (1.0 - smoothstep(0.0, 1.1, fromContour / pixel));
    map = mix(map, rgb(0x28506b), 0.7 * (1.0 - smoothstep(0.0, 1.2, abs(height) / pixel)));
    color = vec4(toSrgb(map), 1.0);
}
