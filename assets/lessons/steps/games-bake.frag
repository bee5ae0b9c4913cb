// Five fBms of six octaves, every pixel, every frame.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_time;
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    p *= vec2(0.9, 2.2);
    float t = 0.03 * u_time;
    vec2 q = vec2(fbm(p + t, 6, 1), fbm(p - t, 6, 2));
    vec2 pushed = p + 2.5 * (q - 0.5);
    vec2 r = vec2(fbm(pushed, 6, 3), fbm(pushed, 6, 4));
    field = fbm(p + 2.5 * (r - 0.5), 6, 5);

    float shade = stretch(0.3, 0.7, field);
    vec3 cool = palette(LAGOON, shade);
    vec3 warm = palette(CANYON, shade);
    float heat = smoothstep(0.44, 0.56, q.x);
    color = onScreen(mix(cool, warm, heat));
}
