// A cloud carved from Perlin-Worley noise. The field is a slice of that noise, and one loop passes through it all.
#include <fbmlab/volume.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// Shows the field: one slice of the noise, which tiles on all three axes.
uniform bool u_slice;       //! checkbox[false] Slice
// How much of the noise is Worley's round billows, and how little Perlin's wisps.
uniform float u_billows;    //! slider[0, 0.7, 1] Billows
// How large the cloud grows.
uniform float u_cover;      //! slider[0, 0.5, 1] Cover
// How gradually a cloud thins out at its edge.
uniform float u_softness;   //! slider[0.02, 0.22, 1] Softness
// The colour of the clear sky.
uniform vec3 u_sky;         //! color[0.16, 0.38, 0.72] Sky
// The colour of the sunlight.
uniform vec3 u_sun;         //! color[1, 0.95, 0.86] Sunlight
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 4, 6] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2.1, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[2, 4, 12] Scale
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed

out float field;
out vec4 color;

const vec3 SUN = vec3(-0.68, 0.66, 0.32);
const vec3 SIZE = vec3(0.5, 0.36, 0.3); // of the egg that the cloud is carved from

// How far the noise has risen, in tiles.
float rise() {
    return loopRepeats(0.015, u_time, 1.0);
}

float perlinWorley(Noise noise, vec3 p, int octaves) {
    float sum = 0.0, amplitude = 1.0, frequency = u_scale;
    for (int i = 0; i < min(octaves, 6); i++) {
        // Worley noise is upside down here, so that each point is the heart of a puff.
        float puffs = 1.0 - cellularLayer(noise, p, frequency, i);
        sum += amplitude * (mix(layer(noise, p, frequency, i), puffs, u_billows) - 0.5);
        frequency *= u_lacunarity;
        amplitude *= u_gain;
    }
    return 0.5 + sum / amplitudeSum(Octaves(u_octaves, u_scale, u_lacunarity, u_gain));
}

// How far inside the egg a point is: above 0 inside, and cut off flat below.
float egg(vec3 p) {
    return 0.5 * (u_cover - 0.5) + min(1.0 - length((p - vec3(0.0, -0.08, 0.0)) / SIZE), 4.0 * (p.y + 0.26));
}

// The same once the noise has carved it.
float cloud(Noise noise, vec3 p, int octaves) {
    return egg(p) + 1.4 * (perlinWorley(noise, vec3(p.xz, p.y - rise()), octaves) - 0.5);
}

// Steps into the picture, gathering the light that each bit of cloud sends back: (light, how much it hides).
vec4 march(Noise noise, vec2 p) {
    vec3 sun = toLinear(u_sun), shadow = 0.3 * sqrt(toLinear(u_sky));
    vec4 seen = vec4(0.0);
    vec3 at = vec3(p, 0.45);
    // Empty air is crossed without asking the noise.
    for (int i = 0; i < 8; i++)
        at.z += 0.3 * min(egg(at) + 0.4, 0.0);
    for (int i = 0; i < 28; i++) {
        if (seen.a > 0.995 || at.z < -0.3 || egg(at) < -0.5) break;
        float inside = cloud(noise, at, u_octaves);
        float stride = max(-0.2 * inside, 0.008 + 0.03 * u_softness);
        at.z -= stride;
        if (inside <= 0.0) continue;

        // Cloud that lies toward the sun shades this bit.
        float ahead = cloud(noise, at + 0.035 * SUN, min(u_octaves, 2)) - inside;
        float behind = max(egg(at + 0.15 * SUN) + 0.25, 0.0);
        float light = exp(-3.2 * behind) * stretch(0.16, -0.14, ahead);
        float hides = 1.0 - exp(-stride * 100.0 * inside / u_softness);
        seen += (1.0 - seen.a) * hides * vec4(shadow * (1.0 + 1.5 * at.y) + 1.05 * sun * light, 1.0);
    }
    return seen;
}

void main() {
    Noise noise = makeNoise(GRADIENT_NOISE, u_seed, true, false, true, u_resolution);
    field = stretch(0.15, 0.85, perlinWorley(noise, vec3(picturePoint(noise, gl_FragCoord.xy), rise()), u_octaves));
    if (u_slice) {
        color = vec4(vec3(field), 1.0);
        return;
    }
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) / min(u_resolution.y, 0.8 * u_resolution.x);
    vec3 sky = toLinear(u_sky);
    sky = mix(sky, toLinear(u_sun) * (0.2 + sqrt(sky)), 0.6 * exp(-4.0 * max(p.y + 0.5, 0.0)));
    vec4 seen = march(noise, p);
    color = vec4(toSrgb(min(seen.rgb + (1.0 - seen.a) * sky, 1.0)), 1.0);
}
