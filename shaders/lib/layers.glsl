// Octaves that filter themselves, so that a loop over them reads like its formula.
#include <fbmlab/octaves.glsl>

// The usual noise for a picture of `resolution` pixels: shifted and filtered, and not tiled.
Noise plainNoise(int kind, int seed, vec2 resolution) {
    return makeNoise(kind, seed, true, true, false, resolution);
}

// n, or with the filter on, its mean where the octave is too fine for the pixels. Range: between n and mean.
float faded(Noise noise, float frequency, float n, float mean) {
    return mix(mean, n, visibility(noise, frequency));
}

// One octave, which the filter fades to 0.5 where it is too fine for the pixels. Range: 0..1.
float fadedLayer(Noise noise, vec2 p, float frequency, int octave) {
    if (visibility(noise, frequency) == 0.0) return 0.5; // on a GPU, this saves the work
    return faded(noise, frequency, layer(noise, p, frequency, octave), 0.5);
}

// Two unrelated octaves at once, faded as fadedLayer is. Range: 0..1 each.
vec2 fadedPair(Noise noise, vec2 p, float frequency, int octave) {
    return mix(vec2(0.5), layerPair(noise, p, frequency, octave), visibility(noise, frequency));
}
