// One layer of noise: random numbers on a lattice, and a blend between them.
#include <fbmlab/octaves.glsl>
#include <fbmlab/cellular.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// What the lattice holds: heights, slopes, slopes on triangles, or scattered points.
uniform int u_noise;     //! combobox[0, "Value", "Gradient", "Simplex", "Cellular"] Noise
// The curve that blends one lattice point into the next, in value and gradient noise.
uniform int u_fade;      //! combobox[2, "Linear", "Cubic", "Quintic", "None"] Fade curve
// Cells of the first octave across the picture's height.
uniform float u_scale;   //! slider[1, 5, 32] Scale
// Each seed is a different pattern.
uniform int u_seed;      //! slider[0, 0, 100] Seed
// Draws the cells and their corners.
uniform bool u_lattice;  //! checkbox[true] Lattice
// The colours, from low values to high.
uniform int u_palette;   //! combobox[1, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette
// How strongly the slopes are lit, as if the field were ground.
uniform float u_shading; //! slider[0, 0, 2] Shading
// Makes the picture repeat at its own width and height.
uniform bool u_tile;     //! checkbox[false] Tile

out float field;
out vec4 color;

vec2 fade(vec2 t) {
    if (u_fade == 0) return t;
    if (u_fade == 1) return t * t * (3.0 - 2.0 * t);
    if (u_fade == 2) return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    return step(0.5, t);
}

// What one corner of the cell says the value at p should be.
float fromCorner(vec2 p, vec2 corner, vec2 period) {
    uint bits = hashCell(corner, u_seed, period);
    if (u_noise == VALUE_NOISE) return toUnit(bits);
    return 0.5 + 0.7071 * dot(toDirection(bits), p - corner);
}

// p is in cells.
float oneLayer(vec2 p, vec2 period) {
    if (u_noise == SIMPLEX_NOISE) return simplexNoise(p, u_seed, period);
    if (u_noise > SIMPLEX_NOISE) return cellularNoise(p, u_seed, period).x;

    vec2 cell = floor(p);
    float a = fromCorner(p, cell, period);
    float b = fromCorner(p, cell + vec2(1.0, 0.0), period);
    float c = fromCorner(p, cell + vec2(0.0, 1.0), period);
    float d = fromCorner(p, cell + vec2(1.0, 1.0), period);
    vec2 weight = fade(p - cell);
    return mix(mix(a, b, weight.x), mix(c, d, weight.x), weight.y);
}

// Lines between the lattice points, and a dot on each. `pixel` is in cells.
float latticeInk(vec2 p, float pixel) {
    bool triangles = u_noise == SIMPLEX_NOISE;
    vec3 across = triangles ? vec3(p.x + 0.5 * p.y, p.x - 0.5 * p.y, p.y) : p.xxy;
    vec3 away = abs(across - round(across));
    float toLine = min(away.x, min(away.y, away.z));

    float row = round(p.y);
    float x = triangles ? p.x + 0.5 * row : p.x;
    float toPoint = length(vec2(x - round(x), p.y - row));
    return max(0.3 * stretch(pixel, 0.0, toLine), stretch(0.025 + pixel, 0.025, toPoint));
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, false, false, u_tile, u_resolution);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);
    p += loopDrift(0.02 * vec2(1.0, 0.3), u_time);
    Lattice lattice = latticeAt(noise, p, u_scale, 0);

    field = oneLayer(lattice.point, lattice.period);
    // Light shows what colour hides: the creases that a poor fade curve leaves.
    vec2 beside = vec2(oneLayer(lattice.point + vec2(0.002, 0.0), lattice.period),
                       oneLayer(lattice.point + vec2(0.0, 0.002), lattice.period));
    vec3 paint = palette(u_palette, field) * daylight(u_shading * (beside - field) / 0.002);

    if (u_lattice) paint = mix(paint, vec3(1.0), latticeInk(lattice.point, noise.pixel * u_scale));
    color = vec4(toSrgb(paint), 1.0);
}
