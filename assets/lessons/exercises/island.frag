// Your island. There are three things to do, numbered below.
#include <fbmlab/fractal.glsl>
#include <fbmlab/layers.glsl>
#include <fbmlab/color.glsl>

uniform vec2 u_resolution;
uniform int u_seed; //! slider[0, 1, 100] Seed

out float field;
out vec4 color;

const float SEA = 0.5; // the check expects the shore at this height

// p is (0, 0) in the middle, and 0.5 away at the top and bottom.
float heightAt(vec2 p) {
    // Ready-made: fBm for the coast, and ridge noise for mountains.
    Noise noise = plainNoise(GRADIENT_NOISE, u_seed, u_resolution);
    float height = fbm(noise, Octaves(6, 3.5, 2.0, 0.5), p);
    float peaks = ridge(reseeded(noise, 1), Octaves(4, 6.0, 2.0, 0.45), p, 0.7, 2.0); // 0..1

    // 1. Lift the middle and sink the edges.

    // 2. Add the peaks, inland only.

    return height;
}

vec3 paint(float height) {
    vec3 ground = mix(rgb(0x303030), rgb(0xa0a0a0), step(SEA, height));
    // 3. Make the sea blue, then add sand, grass and rock.

    return ground;
}

void main() {
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    field = heightAt(p);

    // The land is lit by its slope; the sea is level.
    const vec2 nudge = vec2(0.001, 0.0);
    vec2 slope = (vec2(heightAt(p + nudge.xy), heightAt(p + nudge.yx)) - field) / nudge.x;
    vec3 light = daylight(0.2 * step(SEA, field) * slope);
    color = vec4(toSrgb(paint(field) * light), 1.0);
}
