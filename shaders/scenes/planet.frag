// A planet: 3D fBm read on a sphere, so that it has no seam, and no pinch at the poles.
#include <fbmlab/volume.glsl>
#include <fbmlab/sphere.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/loop.glsl>

uniform vec2 u_resolution;
uniform float u_time;

// Unrolls the globe into a map, to wrap around a sphere. Export it twice as wide as it is high.
uniform bool u_equirectangular; //! checkbox[false] Flat map
// The height below which there is sea.
uniform float u_sea_level;      //! slider[0, 0.56, 1] Sea level
// How far the ice reaches from the poles.
uniform float u_ice;            //! slider[0, 0.14, 1] Ice
// How much of the land is desert.
uniform float u_desert;         //! slider[0, 0.4, 1] Desert
// How much of the globe is under cloud.
uniform float u_cover;          //! slider[0, 0.45, 1] Cover
// How fast the globe turns, in radians a second.
uniform float u_spin;           //! slider[0, 0.08, 1] Spin
// How strongly slopes are shaded. The 3D view uses its own sun instead.
uniform float u_shading;        //! slider[0, 1, 2] Hill shading
// How many layers of noise are added up.
uniform int u_octaves;          //! slider[1, 7, 12] Octaves
// How much finer each octave is than the one before.
uniform float u_lacunarity;     //! slider[1, 2.1, 4] Lacunarity
// How strong each octave is beside the one before.
uniform float u_gain;           //! slider[0, 0.52, 1] Gain
// Cells of the first octave in one radius.
uniform float u_scale;          //! slider[0.3, 0.8, 6] Scale
// Each seed is a different pattern.
uniform int u_seed;             //! slider[0, 4, 100] Seed
// Fades out the octaves that are too fine for the pixels.
uniform bool u_filter;          //! checkbox[true] Filter

out float field;
out vec4 color;
// Masks for an engine.
out float water, clouds;

const float RADIUS = 0.43; // in picture heights
const vec3 SUN = vec3(-0.66, 0.4, 0.636);
const vec3 AIR = vec3(0.1, 0.3, 0.85);

// From the viewer's axes to the planet's: tilted toward the viewer, and turning.
vec3 toPlanet(vec3 v) {
    v.xy = rotated(v.xy, 0.25);
    v.yz = rotated(v.yz, -0.4);
    v.xz = rotated(v.xz, loopAngle(u_spin, u_time));
    return v;
}

// `height` is above the sea, and `damp` is a second noise.
vec3 surface(float height, float latitude, float damp) {
    vec3 deep = rgb(0x082352), blue = rgb(0x0b3a72);
    vec3 shoal = rgb(0x1c7896), rock = rgb(0x8a7560);
    vec3 forest = rgb(0x24522a), grass = rgb(0x7f8a45);
    vec3 sand = rgb(0xd2a56a), ice = rgb(0xeef4fa);

    float shallow = stretch(-0.12, 0.0, height);
    vec3 sea = ramp(shallow, deep, blue, shoal);

    // Deserts lie near the equator, where it is not damp.
    float dry = 1.2 * u_desert - 0.25 * latitude;
    dry = stretch(0.1, 0.8, dry + 1.6 * (0.5 - damp));
    vec3 land = ramp(dry, forest, grass, sand);
    land = mix(land, rock, stretch(0.08, 0.2, height));

    // It is cold near the poles, and high up.
    float cold = latitude + 1.1 * max(height, -0.03);
    cold += 0.3 * damp + 1.25 * u_ice - 1.32;

    float ashore = smoothstep(-0.001, 0.001, height);
    float frozen = smoothstep(0.0, 0.03, cold);
    water = (1.0 - ashore) * (1.0 - frozen);
    return mix(mix(sea, land, ashore), ice, frozen);
}

float cloudCover(Noise noise, vec3 point) {
    // Moving along the contours of a coarse layer winds the clouds into storms.
    vec4 wind = layerSlope(reseeded(noise, 2), point, 1.1, 0);
    vec3 swirl = cross(point, wind.yzw);
    vec3 q = (point + 0.06 * swirl) * vec3(1.0, 1.8, 1.0);
    Octaves octaves = Octaves(5, 1.5, 2.4, 0.58);
    float vapour = fbm(reseeded(noise, 3), octaves, q);
    vapour -= mix(0.83, 0.33, sqrt(u_cover));
    return u_cover > 0.0 ? smoothstep(0.0, 0.17, vapour) : 0.0;
}

// One star in each cell, and most of them faint.
float stars(vec2 p, float pixel) {
    vec2 centre = 0.25 + 0.5 * random2(p, 2);
    float size = clamp(0.7 * pixel, 0.025, 0.12);
    float away = distance(fract(p), centre) / size;
    float bright = pow(random(p, 1), 14.0) * 0.03 / size;
    return bright * exp(-away * away);
}

void main() {
    Noise noise = makeNoise(SIMPLEX_NOISE, u_seed, true,
                            u_filter, false, u_resolution);
    noise.pixel *= u_equirectangular ? 3.1416 : 1.0 / RADIUS; // now in radii

    // Which point of the sphere this pixel shows.
    vec2 p = gl_FragCoord.xy - 0.5 * u_resolution;
    p /= RADIUS * min(u_resolution.x, u_resolution.y);
    float depth = sqrt(max(1.0 - dot(p, p), 0.0));
    vec3 facing = normalize(vec3(p, depth));
    mat3 frame = sphereFrame(gl_FragCoord.xy / u_resolution);
    vec3 point = u_equirectangular ? frame[2] : toPlanet(facing);

    Octaves octaves = Octaves(u_octaves, u_scale,
                              u_lacunarity, u_gain);
    vec4 ground = fbmSlope(noise, octaves, point);
    float height = ground.x - u_sea_level;
    Octaves rain = Octaves(3, 1.2, 3.0, 0.45);
    float damp = fbm(reseeded(noise, 1), rain, point);
    vec3 paint = surface(height, abs(point.y), damp);
    clouds = cloudCover(noise, point);
    field = ground.x;

    // The sea is smooth, and high ground is the roughest.
    float relief = height < 0.0 ? 0.0 : 0.03 + 0.7 * height;
    vec3 slope = u_shading * relief * ground.yzw;
    vec3 normal = sphereNormal(point, slope);
    if (u_equirectangular) {
        vec3 local = normal * frame; // east, north and up
        paint *= daylight(-local.xy / local.z);
        color = vec4(toSrgb(paint), 1.0);
        return;
    }

    float day = dot(facing, SUN);
    float light = max(dot(normal, toPlanet(SUN)), 0.0);
    paint *= light * smoothstep(-0.05, 0.1, day) + 0.012;
    // The sea mirrors the sun.
    vec3 halfway = normalize(SUN + vec3(0.0, 0.0, 1.0));
    float mirrored = max(dot(facing, halfway), 0.0);
    paint += 0.2 * water * pow(mirrored, 70.0);
    vec3 white = vec3(0.85 * max(day, 0.0) + 0.004);
    paint = 1.2 * mix(paint, white, clouds);

    float above = length(p) - 1.0;
    float inside = stretch(noise.pixel, -noise.pixel, above);
    float star = stars(10.0 * p, 10.0 * noise.pixel);
    vec3 space = vec3(0.001, 0.0015, 0.004) + 0.7 * star;
    paint = mix(space, paint, inside);

    // The air is thickest where the view grazes it, and thins out above the ground.
    float air = 0.03 + 0.9 * pow(1.0 - facing.z, 3.0);
    air *= exp(-55.0 * max(above, 0.0));
    paint += AIR * air * smoothstep(-0.3, 0.7, day);

    color = vec4(toSrgb(min(paint, 1.0)), 1.0);
    field *= inside;
    water *= inside;
    clouds *= inside;
}
