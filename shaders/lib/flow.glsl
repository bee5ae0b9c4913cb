// Flow noise, after Perlin and Neyret: the lattice's slopes turn, so the pattern churns without sliding.
#include <fbmlab/warp.glsl>

// Value noise whose heights swing as `spin` turns: (value, d/dx, d/dy). Range of the value: 0..1.
vec3 swingingNoiseSlope(vec2 p, int seed, vec2 period, float spin) {
    uvec4 bits = hashCorners(floor(p), seed, period);
    vec2 swing = rotated(vec2(0.5, 0.0), spin);
    vec4 heights = vec4(dot(swing, toDirection(bits.x)), dot(swing, toDirection(bits.y)),
                        dot(swing, toDirection(bits.z)), dot(swing, toDirection(bits.w)));
    return fadeCorners(0.5 + heights, fract(p));
}

// One octave with its slopes turned by `spin` radians: (value, d/dx, d/dy), per picture height.
// Value noise has no slopes to turn, so its heights swing instead. Range of the value: 0..1.
vec3 flowLayer(Noise noise, vec2 p, float frequency, int octave, float spin) {
    Lattice lattice = latticeAt(noise, p, frequency, octave);
    vec3 perHeight = vec3(1.0, lattice.density);
    if (noise.kind == VALUE_NOISE)
        return swingingNoiseSlope(lattice.point, noise.seed, lattice.period, spin) * perHeight;
    if (noise.kind == GRADIENT_NOISE)
        return gradientNoiseSlope(lattice.point, noise.seed, lattice.period, spin) * perHeight;
    return simplexNoiseSlope(lattice.point, noise.seed, lattice.period, spin) * perHeight;
}

// fBm whose octave k turns by k * spin radians and carries the finer ones along its slope, by `carry` cells.
// It comes back to its start when spin has grown by 2 pi. Range: 0..1.
float flow(Noise noise, Octaves octaves, vec2 p, float spin, float carry) {
    float sum = 0.0, amplitude = 1.0, frequency = octaves.scale;
    int count = min(visibleOctaves(noise, octaves), MAX_OCTAVES);
    for (int i = 0; i < count; i++) {
        vec3 n = flowLayer(noise, p, frequency, i, spin * float(i + 1));
        sum += amplitude * visibility(noise, frequency) * (n.x - 0.5);
        p += carry * amplitude * cellSize(octaves.scale) * cellSize(frequency) * n.yz;
        frequency *= octaves.lacunarity;
        amplitude *= octaves.gain;
    }
    return 0.5 + sum / amplitudeSum(octaves);
}
