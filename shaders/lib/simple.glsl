// Short calls for short sketches. Coordinates are in cells, and nothing here tiles or filters.
#include <fbmlab/noise.glsl>
#include <fbmlab/color.glsl>

// The names of palette's ramps.
const int DUSK = 0;
const int LAGOON = 1;
const int EMBER = 2;
const int MOSS = 3;
const int GLACIER = 4;
const int CANYON = 5;
const int GREY = 6;

// fBm of gradient noise, with a gain of 0.5 and a lacunarity of 2. Range: 0..1, mostly 0.3..0.7.
float fbm(vec2 p, int octaves, int seed) {
    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < min(octaves, 32); i++) {
        sum += amplitude * gradientNoise(p, seed);
        total += amplitude;
        p = 2.0 * p + vec2(19.618, 7.414); // shifted, so that the lattices do not line up
        amplitude *= 0.5;
    }
    return sum / total;
}

// A colour in linear light, made ready for the screen. Range: 0..1.
vec4 onScreen(vec3 light) {
    return vec4(toSrgb(light), 1.0);
}
