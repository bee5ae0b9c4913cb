// Water: the slope bends the view and mirrors the sun.
#include <fbmlab/cellular.glsl>
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_time;
uniform float u_highlights; //! slider[0, 0.6, 1] Highlights
out float field;
out vec4 color;

float height(vec2 p) {
    float swell = fbm(p + 0.15 * u_time, 3, 1);
    float phase = 9.0 * p.x + 16.0 * p.y + 14.0 * swell;
    return swell + 0.02 * sin(phase - 2.0 * u_time);
}

void main() {
    vec2 p = 2.5 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);
    const vec2 nudge = vec2(0.004, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;

    vec2 bed = cellularNoise(1.8 * p + 0.22 * slope, 2);
    float net = exp(-8.0 * (bed.y - bed.x));
    float t = 0.22 + 0.4 * field + 0.25 * net;

    float miss = distance(slope, vec2(0.35, 0.6));
    float glint = 1.0 - smoothstep(0.05, 0.22, miss);
    vec3 sun = vec3(1.2 * u_highlights * glint);
    color = onScreen(palette(LAGOON, t) + sun);
}
