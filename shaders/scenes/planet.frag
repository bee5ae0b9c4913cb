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
    vec3 sea = ramp(stretch(-0.12, 0.0, height), rgb(0x082352), rgb(0x0b3a72), rgb(0x1c7896));
    float dry = 1.2 * u_desert - 0.25 * latitude + 1.6 * (0.5 - damp);
    vec3 land = ramp(stretch(0.1, 0.8, dry), rgb(0x24522a), rgb(0x7f8a45), rgb(0xd2a56a));
    land = mix(land, rgb(0x8a7560), stretch(0.08, 0.2, height));
    float cold = latitude + 1.1 * max(height, -0.03) + 0.3 * (damp - 0.5) - 1.25 * (1.0 - u_ice) + 0.08;
    return mix(mix(sea, land, smoothstep(-0.001, 0.001, height)), rgb(0xeef4fa), smoothstep(0.0, 0.03, cold));
}

float cloudCover(Noise noise, vec3 point) {
    // Moving along the contours of a coarse layer winds the clouds into storms.
    vec3 swirl = cross(point, layerSlope(reseeded(noise, 2), point, 1.1, 0).yzw);
    float vapour = fbm(reseeded(noise, 3), Octaves(5, 1.5, 2.4, 0.58), (point + 0.06 * swirl) * vec3(1.0, 1.8, 1.0));
    return smoothstep(0.0, 0.17, vapour - mix(0.75, 0.25, sqrt(u_cover)) - 0.08) * step(0.001, u_cover);
}

void main() {
    Noise noise = makeNoise(SIMPLEX_NOISE, u_seed, true, u_filter, false, u_resolution);
    noise.pixel *= u_equirectangular ? 3.1416 : 1.0 / RADIUS; // now in radii

    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) / (RADIUS * min(u_resolution.x, u_resolution.y));
    vec3 facing = normalize(vec3(p, sqrt(max(1.0 - dot(p, p), 0.0))));
    mat3 frame = sphereFrame(gl_FragCoord.xy / u_resolution);
    vec3 point = u_equirectangular ? frame[2] : toPlanet(facing);

    vec4 ground = fbmSlope(noise, Octaves(u_octaves, u_scale, u_lacunarity, u_gain), point);
    float height = ground.x - u_sea_level;
    float damp = fbm(reseeded(noise, 1), Octaves(3, 1.2, 3.0, 0.45), point);
    vec3 paint = surface(height, abs(point.y), damp);
    vec3 normal = sphereNormal(point, (0.03 + 0.7 * max(height, 0.0)) * step(0.0, height) * ground.yzw);

    field = ground.x;
    if (u_equirectangular) {
        vec3 local = normal * frame; // east, north and up
        color = vec4(toSrgb(paint * daylight(-local.xy / local.z)), 1.0);
        return;
    }

    float day = dot(facing, SUN);
    float glint = pow(max(dot(facing, normalize(SUN + vec3(0.0, 0.0, 1.0))), 0.0), 70.0) * step(height, 0.0);
    paint = paint * max(dot(normal, toPlanet(SUN)), 0.0) * smoothstep(-0.05, 0.1, day) + 0.2 * glint + 0.012 * paint;
    paint = 1.2 * mix(paint, vec3(0.85 * max(day, 0.0) + 0.004), cloudCover(noise, point));

    // The air is thickest where the view grazes it, and thins out above the ground.
    float above = length(p) - 1.0;
    vec3 air = AIR * smoothstep(-0.3, 0.7, day) * (0.03 + 0.9 * pow(1.0 - facing.z, 3.0));
    vec2 sky = 70.0 * p;
    float star = pow(random(sky, 1), 90.0) * stretch(0.3, 0.05, distance(fract(sky), vec2(0.5)));
    vec3 space = vec3(0.001, 0.0015, 0.004) + 0.8 * star * stretch(0.0, 0.1, above);
    float inside = stretch(noise.pixel, -noise.pixel, above);
    field *= inside;
    color = vec4(toSrgb(min(mix(space, paint, inside) + air * exp(-55.0 * max(above, 0.0)), 1.0)), 1.0);
}
