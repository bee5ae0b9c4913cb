// Value noise: four corners, blended linearly.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_shading; //! slider[0, 0, 1] Shading
out float field;
out vec4 color;

float height(vec2 p) {
    vec2 cell = floor(p), t = fract(p);
    float a = random(cell, 4);
    float b = random(cell + vec2(1.0, 0.0), 4);
    float c = random(cell + vec2(0.0, 1.0), 4);
    float d = random(cell + vec2(1.0, 1.0), 4);
    return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
}

void main() {
    vec2 p = 6.0 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);

    const vec2 nudge = vec2(0.001, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    vec3 light = daylight(u_shading * slope);
    color = onScreen(palette(DUSK, field) * light);
}
