// Ink on water, carried by curl noise. Each frame starts from the last one.
#include <fbmlab/noise.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// How many layers of eddies are added up.
uniform int u_octaves;  //! slider[1, 3, 6] Octaves
// How strong each octave is beside the one before.
uniform float u_gain;   //! slider[0, 0.4, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;  //! slider[1, 2.5, 12] Scale
// How fast the water moves.
uniform float u_speed;  //! slider[0, 0.12, 0.4] Speed
// For about how many seconds the water remembers being stirred.
uniform float u_memory; //! slider[0.2, 4, 20] Memory
// Rings of ink across the picture's height.
uniform float u_rings;  //! slider[2, 11, 40] Rings
// Each seed is a different pattern.
uniform int u_seed;     //! slider[0, 0, 100] Seed
// The colours, from low values to high.
uniform int u_palette;  //! combobox[1, "Dusk", "Lagoon", "Ember", "Moss", "Glacier", "Canyon", "Grey"] Palette

//! pass "Water"
// Each pixel holds the way back to where its ink began.
uniform sampler2D u_before; //! buffer["Water"]
uniform float u_delta;
out vec4 wayBack;

// The slope of fBm, turned a quarter: a flow that never piles up or drains away.
vec2 curl(vec2 p) {
    vec2 slope = vec2(0.0);
    float amplitude = 1.0, frequency = u_scale, spin = loopAngle(0.15, u_time);
    for (int i = 0; i < u_octaves; i++) {
        slope += amplitude * gradientNoiseSlope(p * frequency + 0.37, u_seed + i, vec2(0.0), spin).yz;
        frequency *= 2.0;
        amplitude *= u_gain;
    }
    return vec2(slope.y, -slope.x);
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    vec2 moved = u_speed * u_delta * curl(p);
    // What is here now was a little upstream a frame ago.
    vec2 upstream = (p - moved) * u_resolution.y / u_resolution;
    vec2 way = texture(u_before, upstream).xy - moved;
    wayBack = vec4(way * exp(-u_delta / u_memory), 0.0, 1.0);
}

//! pass "Image"
uniform sampler2D u_water; //! buffer["Water"]
out float field;
out vec4 color;

// Dark and light inks take turns.
float inkOf(float ring) {
    return 0.55 * mod(ring, 2.0) + 0.45 * valueNoise(vec2(ring, 0.0), u_seed);
}

void main() {
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    vec2 began = p + texture(u_water, gl_FragCoord.xy / u_resolution).xy;

    // The ink began as rings. Their edges are blended over a pixel, however far they are stretched.
    float ring = u_rings * length(began);
    float edge = clamp(fract(ring) / (1.5 * fwidth(ring) + 1e-6), 0.0, 1.0);
    field = mix(inkOf(floor(ring) - 1.0), inkOf(floor(ring)), edge);
    float sheen = 0.12 * (0.5 - fract(ring)) * edge;
    color = vec4(toSrgb(palette(u_palette, field + sheen)), 1.0);
}

//! fbmlab 2
