// Noise in space. A period is a whole number of cells on each of the three axes, or 0 for no repeat.
#include <fbmlab/octaves.glsl>

// The seed of the 2D lattice that is slice z of a 3D one. Range: any int.
int sliceSeed(int seed, float z, float period) {
    return subSeed(seed, int(wrapCell(vec2(z), vec2(period)).x));
}

// Reads random bits as three numbers. Range: -0.5..0.5 each, and never all 0.
vec3 toOffset(uint bits) {
    return vec3(ivec3(bits | 1u, bits * bits, bits * bits * bits)) / 4294967296.0;
}

// Fades from one slice to the next, each a value and its slope. Range of the value: between theirs.
vec4 fadeSlices(vec4 below, vec4 above, float z) {
    return mix(below, above, quintic(vec2(z)).x) + vec4(0.0, 0.0, 0.0, (above.x - below.x) * quinticSlope(vec2(z)).x);
}

// 3D value noise: (value, d/dx, d/dy, d/dz). Range of the value: 0..1.
vec4 valueNoiseSlope(vec3 p, int seed, vec3 period) {
    vec3 below = valueNoiseSlope(p.xy, sliceSeed(seed, floor(p.z), period.z), period.xy);
    vec3 above = valueNoiseSlope(p.xy, sliceSeed(seed, floor(p.z) + 1.0, period.z), period.xy);
    return fadeSlices(vec4(below, 0.0), vec4(above, 0.0), fract(p.z));
}

// The ramps of one slice's four lattice points, blended, at a height z above it: (value, d/dx, d/dy, d/dz).
// Range of the value: -1.3..1.3.
vec4 gradientSliceSlope(vec2 p, float z, int seed, vec2 period) {
    vec2 t = fract(p), weight = quintic(t);
    uvec4 bits = hashCorners(floor(p), seed, period);
    vec4 dx = vec4(ivec4(bits | 1u)), dy = vec4(ivec4(bits * bits)), dz = vec4(ivec4(bits * bits * bits));
    vec4 unit = inversesqrt(dx * dx + dy * dy + dz * dz);
    vec4 ramps = unit * (dx * (t.x - vec4(0.0, 1.0, 0.0, 1.0)) + dy * (t.y - vec4(0.0, 0.0, 1.0, 1.0)) + dz * z);
    vec3 tilt = vec3(blendCorners(unit * dx, weight), blendCorners(unit * dy, weight), blendCorners(unit * dz, weight));
    return vec4(fadeCorners(ramps, t), 0.0) + vec4(0.0, tilt);
}

// 3D gradient noise: (value, d/dx, d/dy, d/dz). Range of the value: 0..1.
vec4 gradientNoiseSlope(vec3 p, int seed, vec3 period) {
    float z = fract(p.z);
    vec4 below = gradientSliceSlope(p.xy, z, sliceSeed(seed, floor(p.z), period.z), period.xy);
    vec4 above = gradientSliceSlope(p.xy, z - 1.0, sliceSeed(seed, floor(p.z) + 1.0, period.z), period.xy);
    return 0.5773 * fadeSlices(below, above, z) + vec4(0.5, 0.0, 0.0, 0.0);
}

// What one corner of a tetrahedron adds to simplex noise: (value, d/dx, d/dy, d/dz). Range of the value: -0.03..0.03.
vec4 simplexCorner(vec3 p, vec3 skewed, int seed, vec3 period) {
    // Corners lie on the cubes' corners and centres, so twice their place is whole.
    vec3 twice = skewed.yzx + skewed.zxy - skewed;
    vec3 slope = normalize(toOffset(hashCell(twice.xy, sliceSeed(seed, twice.z, 2.0 * period.z), 2.0 * period.xy)));
    vec3 away = p - 0.5 * twice;
    // 0.5 is the squared distance from a corner to the opposite face.
    float reach = max(0.5 - dot(away, away), 0.0);
    float ramp = dot(slope, away);
    return reach * reach * vec4(reach * ramp, reach * slope - 6.0 * ramp * away);
}

// 3D simplex noise, slopes on a lattice of tetrahedra: (value, d/dx, d/dy, d/dz). Range of the value: 0..1.
vec4 simplexNoiseSlope(vec3 p, int seed, vec3 period) {
    vec3 skewed = p.yzx + p.zxy;
    vec3 cell = floor(skewed), t = skewed - cell;
    // How many of the other two each axis is ahead of. A tie goes to the earlier axis.
    vec3 ahead = step(t.yzz, t.xxy);
    vec3 rank = vec3(ahead.x + ahead.y, 1.0 - ahead.x + ahead.z, 2.0 - ahead.y - ahead.z);
    vec4 sum = simplexCorner(p, cell, seed, period) + simplexCorner(p, cell + step(1.5, rank), seed, period) +
               simplexCorner(p, cell + step(0.5, rank), seed, period) + simplexCorner(p, cell + 1.0, seed, period);
    // The sum's extreme is 1 / 37.8.
    return 18.9 * sum + vec4(0.5, 0.0, 0.0, 0.0);
}

// 3D noise of any kind (0 value, 1 gradient, 2 simplex): (value, d/dx, d/dy, d/dz). Range of the value: 0..1.
vec4 noiseSlope(int kind, vec3 p, int seed, vec3 period) {
    if (kind == VALUE_NOISE) return valueNoiseSlope(p, seed, period);
    if (kind == GRADIENT_NOISE) return gradientNoiseSlope(p, seed, period);
    return simplexNoiseSlope(p, seed, period);
}

// 3D value noise that repeats after `period` cells on all three axes. Range: 0..1.
float valueNoise(vec3 p, int seed, vec3 period) {
    return valueNoiseSlope(p, seed, period).x;
}

// 3D gradient noise that repeats after `period` cells on all three axes. Range: 0..1.
float gradientNoise(vec3 p, int seed, vec3 period) {
    return gradientNoiseSlope(p, seed, period).x;
}

// 3D simplex noise that repeats after `period` cells on all three axes. Range: 0..1.
float simplexNoise(vec3 p, int seed, vec3 period) {
    return simplexNoiseSlope(p, seed, period).x;
}

// 3D simplex noise. Range: 0..1.
float simplexNoise(vec3 p, int seed) {
    return simplexNoise(p, seed, vec3(0.0));
}

// The distances in space to the nearest point and the second nearest, repeating after `period` cells.
// Range: 0..1 each, and x <= y.
vec2 cellularNoise(vec3 p, int seed, vec3 period) {
    vec3 cell = floor(p), t = p - cell;
    // Every point outside the 27 cells is at least 1 away, so stopping at 1 leaves no cracks.
    vec2 nearest = vec2(1.0);
    for (int z = -1; z <= 1; z++) {
        int slice = sliceSeed(seed, cell.z + float(z), period.z);
        for (int i = 0; i < 9; i++) {
            vec3 neighbour = vec3(i % 3 - 1, i / 3 - 1, z);
            vec3 away = neighbour + 0.5 + toOffset(hashCell(cell.xy + neighbour.xy, slice, period.xy)) - t;
            float squared = dot(away, away);
            nearest = vec2(min(nearest.x, squared), clamp(squared, nearest.x, nearest.y));
        }
    }
    return sqrt(nearest);
}

// One octave's view of a point in space.
struct SpaceLattice {
    vec3 point;   // in cells
    vec3 density; // cells per picture height
    vec3 period;  // in cells; 0 unless tiled
};

// Where p falls on an octave's 3D lattice. Tiled, it repeats with the picture, and in z after one picture height.
SpaceLattice latticeAt(Noise noise, vec3 p, float frequency, int octave) {
    vec3 tile = vec3(tileSize(noise), 1.0);
    vec3 period = noise.tiled ? max(floor(frequency * tile + 0.5), 1.0) : vec3(0.0);
    vec3 density = noise.tiled ? period / tile : vec3(frequency);
    vec3 offset = noise.shifted ? float(octave) * vec3(19.618, 7.414, 11.382) : vec3(0.0);
    return SpaceLattice(p * density + offset, density, period);
}

// One 3D octave and its slope per picture height: (value, d/dx, d/dy, d/dz). Range of the value: 0..1.
vec4 layerSlope(Noise noise, vec3 p, float frequency, int octave) {
    SpaceLattice lattice = latticeAt(noise, p, frequency, octave);
    return noiseSlope(noise.kind, lattice.point, noise.seed, lattice.period) * vec4(1.0, lattice.density);
}

// One 3D octave. Range: 0..1.
float layer(Noise noise, vec3 p, float frequency, int octave) {
    return layerSlope(noise, p, frequency, octave).x;
}

// One 3D octave of cellular noise: the distance to the nearest point, in cells. Range: 0..1, around 0.52.
float cellularLayer(Noise noise, vec3 p, float frequency, int octave) {
    SpaceLattice lattice = latticeAt(noise, p, frequency, octave);
    return cellularNoise(lattice.point, noise.seed, lattice.period).x;
}

// 3D fBm and its slope per picture height: (value, d/dx, d/dy, d/dz). Range of the value: 0..1.
vec4 fbmSlope(Noise noise, Octaves octaves, vec3 p) {
    const vec4 middle = vec4(0.5, 0.0, 0.0, 0.0);
    vec4 sum = vec4(0.0);
    float amplitude = 1.0, frequency = octaves.scale;
    int count = min(visibleOctaves(noise, octaves), MAX_OCTAVES);
    for (int i = 0; i < count; i++) {
        sum += amplitude * visibility(noise, frequency) * (layerSlope(noise, p, frequency, i) - middle);
        frequency *= octaves.lacunarity;
        amplitude *= octaves.gain;
    }
    return middle + sum / amplitudeSum(octaves);
}

// 3D fBm. Range: 0..1, around 0.5.
float fbm(Noise noise, Octaves octaves, vec3 p) {
    return fbmSlope(noise, octaves, p).x;
}
