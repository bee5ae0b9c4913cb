// Hills under a low sun.
#include <fbmlab/color.glsl>
#include <fbmlab/fractal.glsl>
#include <fbmlab/layers.glsl>

uniform vec2 u_resolution;
// Where the sun is, in degrees: 0 is to the right and 90 at the top.
uniform float u_sun; //! slider[0, 135, 360] Sun direction

out float field;
out vec4 color;

const float RELIEF = 0.3; // the height of a field of 1, in the units of p

float hills(vec2 p) {
    Noise noise = plainNoise(GRADIENT_NOISE, 4, u_resolution);
    return fbm(noise, Octaves(5, 4.0, 2.0, 0.45), p);
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    field = hills(p);

    vec3 normal = vec3(0.0, 0.0, 1.0);
    vec3 sun = normalize(vec3(cos(radians(u_sun)), sin(radians(u_sun)), 0.7));
    float light = 0.1 + 1.4 * max(dot(normal, sun), 0.0);
    color = vec4(toSrgb(light * mix(rgb(0x5f8a45), rgb(0xb9a877), field)), 1.0);
}
