// Clouds on a windy day.
#include <fbmlab/fractal.glsl>
#include <fbmlab/layers.glsl>

uniform vec2 u_resolution;
uniform float u_time;

out float field;
out vec4 color;

const vec2 WIND = vec2(0.06, 0.01); // picture heights a second

void main() {
    Noise noise = plainNoise(GRADIENT_NOISE, 2, u_resolution);
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    p -= WIND;

    field = fbm(noise, Octaves(6, 3.0, 2.0, 0.5), p);
    float cloud = smoothstep(0.46, 0.64, field);
    color = vec4(mix(vec3(0.25, 0.5, 0.85), vec3(1.0), cloud), 1.0);
}
