// The cells of cellular noise: which one a point is in, how far it is from the edge, and sums of them.
#include <fbmlab/cellular.glsl>
#include <fbmlab/octaves.glsl>

// The Voronoi cell around a point. Lengths are in cells of the lattice.
struct Cell {
    float id;     // a random number, 0..1, that the whole cell shares
    vec2 toSite;  // from the point to the one that the cell surrounds
    float edge;   // the true distance to the nearest border
    vec2 outward; // the way to that border, of length 1
};

// Where a lattice cell's point lies in it. Range: 0..1 each.
vec2 cellSite(uint bits, float disorder) {
    return 0.5 + disorder * (vec2(toUnit(bits), toUnit(bits * bits)) - 0.5);
}

// The cell that p is in. `disorder` runs from 0, a grid of squares, to 1, the points of cellularNoise.
// Range of the edge: 0..1.
Cell cellAt(vec2 p, int seed, vec2 period, float disorder) {
    vec2 home = floor(p), t = p - home;
    vec2 sites[25];
    vec2 toSite = vec2(9.0);
    uint nearestBits = 0u;
    for (int i = 0; i < 25; i++) {
        vec2 neighbour = vec2(i % 5 - 2, i / 5 - 2);
        uint bits = hashCell(home + neighbour, seed, period);
        sites[i] = neighbour + cellSite(bits, disorder) - t;
        if (dot(sites[i], sites[i]) < dot(toSite, toSite)) {
            toSite = sites[i];
            nearestBits = bits;
        }
    }
    // A border is halfway between two points, and square to the line that joins them.
    Cell cell = Cell(toUnit(scramble(nearestBits)), toSite, 1.0, vec2(1.0, 0.0));
    for (int i = 0; i < 25; i++) {
        vec2 between = sites[i] - toSite;
        vec2 outward = between * inversesqrt(max(dot(between, between), 1e-12));
        float edge = dot(0.5 * (sites[i] + toSite), outward);
        if (dot(between, between) > 1e-10 && edge < cell.edge) {
            cell.edge = max(edge, 0.0);
            cell.outward = outward;
        }
    }
    return cell;
}

// The same for p in picture heights, with `frequency` cells across the height. It obeys tiling and shifting.
Cell cellAt(Noise noise, vec2 p, float frequency, int octave, float disorder) {
    Lattice lattice = latticeAt(noise, p, frequency, octave);
    return cellAt(lattice.point, noise.seed, lattice.period, disorder);
}

// One octave of cellular noise: the distance to the nearest point, in cells. Range: 0..1, around 0.43.
float cellularLayer(Noise noise, vec2 p, float frequency, int octave) {
    Lattice lattice = latticeAt(noise, p, frequency, octave);
    return cellularNoise(lattice.point, noise.seed, lattice.period).x;
}

// fBm of cellular noise: bubbles on bubbles. Range: 0..1, around 0.43.
float cellularFbm(Noise noise, Octaves octaves, vec2 p) {
    const float mean = 0.428;
    float sum = 0.0, amplitude = 1.0, frequency = octaves.scale;
    int count = min(visibleOctaves(noise, octaves), MAX_OCTAVES);
    for (int i = 0; i < count; i++) {
        sum += amplitude * visibility(noise, frequency) * (cellularLayer(noise, p, frequency, i) - mean);
        frequency *= octaves.lacunarity;
        amplitude *= octaves.gain;
    }
    return mean + sum / amplitudeSum(octaves);
}
