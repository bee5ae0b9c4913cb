// Water: sliding fBm and sine ripples make a surface, whose slope bends the view of the bed and catches the sun.
#include <fbmlab/warp.glsl>
#include <fbmlab/cellular.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// Picture heights that the water flows in a second.
uniform vec2 u_velocity;    //! slider[(-0.3, -0.3), (0.05, -0.03), (0.3, 0.3)] Velocity
// Ripples across the picture's height.
uniform float u_ripples;    //! slider[1, 7, 30] Ripple frequency
// How much of the surface catches the sun.
uniform float u_highlights; //! slider[0, 0.5, 1] Highlights
// Deeper water hides more of the bed.
uniform float u_depth;      //! slider[0.1, 1, 6] Depth
// How many layers of noise are added up.
uniform int u_octaves;      //! slider[1, 4, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;       //! slider[0, 0.45, 1] Gain
// Cells of the first octave across the picture's height.
uniform float u_scale;      //! slider[1, 4, 16] Scale
// How far the coordinates are pushed, in cells.
uniform float u_warp;       //! slider[0, 0.7, 3] Warp
// Each seed is a different pattern.
uniform int u_seed;         //! slider[0, 0, 100] Seed
// The kind of noise in each layer.
uniform int u_noise;        //! combobox[1, "Value", "Gradient", "Simplex"] Noise
// Offsets each octave, so that their lattices do not line up.
uniform bool u_shift;       //! checkbox[true] Shift octaves
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;      //! checkbox[false] Filter
// Makes the picture repeat at its own width and height.
uniform bool u_tile;        //! checkbox[false] Tile

out float field;
out vec4 color;

const float TAU = 6.2831853;

// A train of ripples and its slope: (height, d/dx, d/dy). The swell pushes its phase, so its crests wander.
vec3 ripple(Noise noise, vec2 p, vec2 heading, vec3 swell) {
    vec2 waves = tileWaves(noise, u_ripples * heading);
    // On deep water, a wave beats faster with the square root of its frequency.
    float phase = TAU * (dot(p, waves) + 2.5 * swell.x) - loopAngle(0.9 * sqrt(length(waves)), u_time);
    return vec3(sin(phase), cos(phase) * TAU * (waves + 2.5 * swell.yz)) / (1.0 + length(waves));
}

// Curved water gathers the sunlight into a net of bright lines on the bed.
float caustics(Noise noise, vec2 p, float frequency) {
    Lattice lattice = latticeAt(noise, p, frequency, 0);
    vec2 nearest = cellularNoise(lattice.point, noise.seed, lattice.period);
    float gap = nearest.y - nearest.x; // 0 midway between two points
    return nearest.x * nearest.x / (0.3 + 6.0 * gap);
}

void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    vec2 p = picturePoint(noise, gl_FragCoord.xy);

    // The warp slides against the flow, so the swell heaves instead of passing by like a picture.
    vec2 flow = loopDrift(u_velocity, u_time);
    vec2 q = lightWarp(noise, p + 0.5 * flow, u_scale, u_warp) - 1.5 * flow;
    vec3 swell = fbmSlope(noise, octaves, q);
    vec3 ripples = ripple(noise, p, vec2(0.3, -0.95), swell) + ripple(noise, p, vec2(1.2, -1.0), -swell) +
                   0.6 * ripple(noise, p, vec2(-0.9, -2.3), swell);
    vec3 surface = swell + 0.085 * ripples;
    field = clamp(surface.x, 0.0, 1.0);
    vec2 slope = surface.yz / u_scale;

    // Water absorbs red first, so the sand turns turquoise and then blue with depth.
    vec2 below = mix(p, q, 0.45) + 0.13 * slope / u_scale;
    float depth = u_depth * (0.4 + 1.3 * layer(reseeded(noise, 2), p, 0.5 * u_scale, 0));
    float light = 0.62 + 0.3 * slope.y + 1.3 * caustics(noise, below, 2.3 * u_scale) / (0.6 + 0.4 * depth * depth);
    vec3 water = mix(rgb(0x05427a), rgb(0xf5f2e8) * light, exp(-depth * vec3(3.0, 0.55, 0.25) - 0.12 * depth * depth));

    // Faces that lean away mirror the sky, and those at just the right angle mirror the sun.
    water += rgb(0x4cb4f0) * 0.25 * smoothstep(-0.3, 1.2, -slope.y);
    float highlight = 1.0 - smoothstep(0.0, 0.4 * u_highlights + 1e-4, distance(slope, vec2(0.3, -0.85)));
    color = vec4(toSrgb(water + 1.5 * highlight * highlight), 1.0);
}
