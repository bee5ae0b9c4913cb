// Curl noise, after Bridson: a flow that swirls, and never piles up or drains away.
#include <fbmlab/fractal.glsl>
#include <fbmlab/volume.glsl>

// The slope of one layer of that kind, turned a quarter. p is in cells. Range: a length of up to 3.
vec2 curlNoise(int kind, vec2 p, int seed, vec2 period) {
    vec2 slope = noiseSlope(kind, p, seed, period).yz;
    return vec2(slope.y, -slope.x);
}

// The curl of three unrelated layers in space. p is in cells. Range: a length of up to 6.
vec3 curlNoise(int kind, vec3 p, int seed, vec3 period) {
    vec3 a = noiseSlope(kind, p, seed, period).yzw;
    vec3 b = noiseSlope(kind, p, seed + 0x2545f491, period).yzw;
    vec3 c = noiseSlope(kind, p, seed + 0x4a8be922, period).yzw;
    return vec3(c.y - b.z, a.z - c.x, b.x - a.y);
}

// The slope of fBm per picture height, turned a quarter. It obeys tiling and the filter. Range: any.
vec2 curlFbm(Noise noise, Octaves octaves, vec2 p) {
    vec2 slope = fbmSlope(noise, octaves, p).yz;
    return vec2(slope.y, -slope.x);
}
