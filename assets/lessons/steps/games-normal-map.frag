// A normal is the way that the surface faces.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_shading; //! slider[0, 0, 1] Shading
out float field;
out vec4 color;

float height(vec2 p) {
    return 1.0 - abs(2.0 * fbm(p, 5, 4) - 1.0);
}

void main() {
    vec2 p = 2.0 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);

    const vec2 nudge = vec2(0.004, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    slope *= 0.35;
    vec3 normal = normalize(vec3(-slope, 1.0));

    vec3 sun = normalize(vec3(-1.0, 1.0, 1.0));
    float lit = 0.1 + 1.4 * max(dot(normal, sun), 0.0);
    vec3 rock = palette(CANYON, 1.2 * field - 0.45);
    color = onScreen(rock * mix(1.0, lit, u_shading));
}
