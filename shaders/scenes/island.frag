// An island: a dome roughened by fBm makes the coast, and ridge noise raises mountains inland.
// Heights travel with their slopes, as (height, d/dx, d/dy), so shading needs no second look at the noise.
#include <fbmlab/warp.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// Ground below this height is under water.
uniform float u_sea_level;  //! slider[0, 0.2, 0.6] Sea level
// How quickly the land sinks away from the middle.
uniform float u_falloff;    //! slider[0.3, 1, 3] Falloff
// How high the ridges rise.
uniform float u_mountains;  //! slider[0, 0.9, 1] Mountains
// How strongly slopes are shaded. The 3D view uses its own sun instead.
uniform float u_shading;    //! slider[0, 1, 2] Hill shading
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 6, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 3.5, 16] Scale
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 0.5, 3] Warp
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 5, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[1, "Value", "Gradient", "Simplex"] Noise
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter

out float field;
out vec4 color;

// A constant height, which has no slope.
vec3 level(float height) {
    return vec3(height, 0.0, 0.0);
}

// The product of two heights, with its slope.
vec3 times(vec3 a, vec3 b) {
    return vec3(a.x * b.x, a.x * b.yz + b.x * a.yz);
}

// smoothstep of a height, with its slope.
vec3 rise(float low, float high, vec3 a) {
    float t = stretch(low, high, a.x);
    return vec3(t * t * (3.0 - 2.0 * t), 6.0 * t * (1.0 - t) * a.yz / (high - low));
}

// Ridge noise. Each octave is weighted by the one before, which leaves the valleys smooth.
vec3 ridges(Noise noise, Octaves octaves, vec2 p) {
    vec3 sum = vec3(0.0), weight = level(1.0);
    float amplitude = 1.0, frequency = 1.3 * u_scale;
    for (int i = 0; i < u_octaves; i++) {
        vec3 n = 2.0 * layerSlope(noise, p, frequency, i) - level(1.0);
        vec3 folded = level(1.0) - sign(n.x) * n;
        vec3 peak = mix(level(0.55), times(folded, folded), visibility(noise, frequency));
        peak = times(weight, peak);
        sum += amplitude * peak;
        weight = 0.75 * peak + level(0.35);
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return sum / amplitudeSum(octaves);
}

vec3 landColor(float height, float steepness, vec2 patches) {
    vec3 grass = mix(rgb(0x93b350), rgb(0x6c9a44), patches.y);
    vec3 forest = mix(rgb(0x1d4a2b), rgb(0x4a8238), patches.y);
    vec3 land = mix(grass, forest, smoothstep(0.0, 0.12, patches.x - 0.62 + 0.25 * smoothstep(0.0, 0.1, height)));
    vec3 rock = mix(rgb(0x6e655c), rgb(0xa89c88), patches.y);
    land = mix(land, rock, smoothstep(0.55, 0.75, height + 0.04 * steepness + 0.5 * (patches.x - 0.5)));
    vec3 sand = mix(rgb(0xd9c594), rgb(0xf6ebc6), stretch(0.0, 0.004, height));
    return mix(sand, land, smoothstep(0.0, 0.005, height - 0.022 * patches.x));
}

vec3 seaColor(float depth, vec2 patches) {
    // Water absorbs red first, so the sand turns turquoise and then blue with depth.
    vec3 bed = mix(rgb(0xf0e4bc), rgb(0x5c7a66), smoothstep(0.52, 0.62, patches.x) * stretch(0.01, 0.04, depth));
    vec3 sea = mix(rgb(0x0a3d73), bed, exp(-depth * vec3(75.0, 17.0, 13.0) - 70.0 * depth * depth));
    float surf = sin(800.0 * depth + loopAngle(1.3, u_time) + 14.0 * patches.x) * patches.y;
    return mix(sea, vec3(0.95), 0.7 * smoothstep(0.1, 0.8, surf) * exp(-120.0 * depth));
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, false, u_resolution);
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    // Value noise is the cheapest, and its lattice does not show in a warp, a coast or a wood.
    Noise cheap = makeNoise(VALUE_NOISE, u_seed, u_shift, u_filter, false, u_resolution);
    vec2 q = lightWarp(cheap, p, u_scale, u_warp);

    // The coast is near shape = 0. The dome steepens at its rim, so that no seed pushes land off the map.
    vec3 outward = u_falloff * vec3(dot(p, p), 2.0 * p);
    vec3 dome = level(0.5) - 3.9 * outward - 0.25 * rise(0.15, 0.25, outward);
    vec3 roughness = fbmSlope(cheap, Octaves(min(u_octaves, 5), 1.5 * u_scale, u_lacunarity, u_gain), q);
    vec3 shape = dome + 1.35 * (roughness - level(0.5));

    // The sea bed, the shelf, the lowlands, and then the mountains.
    vec3 ground = level(0.02) + 0.16 * rise(-1.0, 0.0, shape) + 0.08 * rise(-0.3, 0.5, shape);
    ground += 0.73 * u_mountains * times(rise(0.0, 0.8, shape), ridges(reseeded(noise, 2), octaves, q));
    field = clamp(ground.x, 0.0, 1.0);

    // Fine noise for woods, rocks and reefs.
    vec2 patches = vec2(fbm(cheap, Octaves(3, 26.0, 2.7, 0.6), q), layer(cheap, q, 230.0, 0));

    float height = field - u_sea_level;
    vec3 land = landColor(max(height, 0.0), length(ground.yz), patches) * daylight(0.2 * u_shading * ground.yz);
    float shore = smoothstep(-0.0005, 0.0005, height);
    color = vec4(toSrgb(mix(seaColor(max(-height, 0.0), patches), land, shore)), 1.0);
}
