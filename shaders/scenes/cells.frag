// Cells: each pixel belongs to the nearest of many scattered points, and cracks open along the borders.
#include <fbmlab/cells.glsl>
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>

uniform vec2 u_resolution;

// What the cells are painted as.
uniform int u_material;     //! combobox[0, "Mud", "Lava", "Scales"] Material
// Cells across the picture's height.
uniform float u_scale;      //! slider[2, 5, 32] Scale
// How far each point strays from the middle of its square.
uniform float u_disorder;   //! slider[0, 1, 1] Disorder
// How wide the cracks are, in cells.
uniform float u_crack;      //! slider[0.01, 0.06, 0.3] Cracks
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 0.4, 1.5] Warp
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 5, 8] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2.3, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 2, 100] Seed
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

// A plate is 1 on top and 0 in the crack: (height, d/dx, d/dy), per cell.
vec3 plate(Cell cell, float crack, float bevel) {
    float t = stretch(0.5 * crack, 0.5 * crack + bevel, cell.edge);
    return vec3(t * (2.0 - t), -2.0 * (1.0 - t) / bevel * smoothstep(0.0, 0.15, t) * cell.outward);
}

vec3 mud(Cell cell, vec3 top, vec3 grain, float hairline) {
    // Drying lifts each plate's rim.
    vec2 slope = 0.05 * top.yz - 0.5 * cell.toSite + 0.22 * grain.yz;
    vec3 clay = mix(rgb(0xa9794e), rgb(0xe0bd8c), 0.35 * cell.id + 0.65 * stretch(0.25, 0.75, grain.x));
    return mix(rgb(0x24150d), clay * hairline * daylight(0.7 * slope), smoothstep(0.0, 0.6, top.x));
}

vec3 lava(Cell cell, vec3 top, vec3 grain, float hairline, float blotch) {
    vec3 crust = rgb(0x37302f) * (0.5 + cell.id) * daylight(0.04 * top.yz + 0.6 * grain.yz);
    float heat = 0.72 * (1.0 - top.x) + 0.45 * exp(-8.0 * cell.edge) + 0.5 * (1.0 - hairline) + 0.5 * (0.5 - grain.x);
    heat = max(heat, 0.0) * (0.32 + 1.1 * blotch);
    // A hot body glows red first, then yellow, then white.
    return crust * top.x + vec3(1.6, 0.6, 0.05) * pow(vec3(heat + 1e-4), vec3(2.0, 4.0, 7.0));
}

vec3 scales(Cell cell, vec3 top, vec3 grain, float blotch) {
    vec2 slope = 0.07 * top.yz + 1.1 * cell.toSite + 0.05 * grain.yz;
    vec3 skin = ramp(stretch(0.25, 0.85, blotch + 0.2 * cell.id), rgb(0x0b3550), rgb(0x1c8a66), rgb(0xd9c545));
    float gleam = pow(max(dot(normalize(vec3(-slope, 1.0)), vec3(-0.358, 0.268, 0.894)), 0.0), 50.0);
    return mix(rgb(0x060d0c), skin * daylight(0.8 * slope) + 0.3 * gleam, smoothstep(0.0, 0.5, top.x));
}

void main() {
    Noise noise = makeNoise(GRADIENT_NOISE, u_seed, true, u_filter, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    Octaves octaves = Octaves(u_octaves, 1.5 * u_scale, u_lacunarity, u_gain);
    vec3 grain = fbmSlope(noise, octaves, p) / vec3(1.0, vec2(octaves.scale));
    float blotch = layer(reseeded(noise, 3), p, 0.3 * u_scale, 1);

    // Borders are straight until the warp bends them and the grain frays them.
    vec2 q = lightWarp(noise, p, u_scale, u_warp) + u_warp * (grain.x - 0.5) * vec2(0.5, -0.4) / u_scale;
    Cell cell = cellAt(noise, q, u_scale, 0, u_disorder);
    vec3 top = plate(cell, u_crack * (0.2 + 1.6 * blotch), u_material == 2 ? 0.16 : 0.07);
    field = top.x * (0.55 + 0.2 * cell.id) + 0.25 * grain.x;

    // Finer cracks, where the two nearest points of a finer lattice are as near as each other.
    Lattice fine = latticeAt(noise, q, 2.7 * u_scale, 1);
    vec2 nearest = cellularNoise(fine.point, u_seed, fine.period);
    float hairline = 1.0 - 0.75 * stretch(0.06, 0.01, nearest.y - nearest.x) * stretch(0.53, 0.43, grain.x);

    vec3 paint = u_material == 0 ? mud(cell, top, grain, hairline)
               : u_material == 1 ? lava(cell, top, grain, hairline, blotch)
                                 : scales(cell, top, grain, blotch);
    color = vec4(toSrgb(min(paint, 1.0)), 1.0);
}
