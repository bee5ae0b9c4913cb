// A fade curve eases the blend at each cell's edge.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_fade; //! combobox[0, "Linear", "Cubic", "Quintic"] Fade curve
out float field;
out vec4 color;

vec2 fade(vec2 t) {
    vec2 t2 = t * t, t3 = t * t * t;
    if (u_fade == 0) return t;
    if (u_fade == 1) return 3.0 * t2 - 2.0 * t3;
    return t3 * (6.0 * t2 - 15.0 * t + 10.0);
}

float height(vec2 p) {
    vec2 cell = floor(p), t = fade(fract(p));
    float a = random(cell, 4);
    float b = random(cell + vec2(1.0, 0.0), 4);
    float c = random(cell + vec2(0.0, 1.0), 4);
    float d = random(cell + vec2(1.0, 1.0), 4);
    return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
}

void main() {
    vec2 p = 6.0 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);

    const vec2 nudge = vec2(0.004, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    vec3 ground = palette(DUSK, 0.3 + 0.6 * field);
    color = onScreen(ground * daylight(0.8 * slope));
}
