// Land: thresholds give colour, and slope gives light.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_shading; //! slider[0, 0, 1] Hill shading
out float field;
out vec4 color;

const float SEA = 0.35;

float height(vec2 p) {
    return 2.0 * fbm(p, 6, 9) - 0.55;
}

vec3 landColor(float h) {
    vec3 c = palette(LAGOON, 0.1 + 1.3 * h);
    if (h > SEA) c = rgb(0xe6d5a3);  // sand
    if (h > 0.38) c = rgb(0x5f9147); // plants
    if (h > 0.54) c = rgb(0x8d8173); // rock
    if (h > 0.66) c = rgb(0xf0f3f7); // snow
    return c;
}

void main() {
    vec2 p = 2.0 * gl_FragCoord.xy / u_resolution.y;
    float h = height(p);
    field = max(h, SEA);

    const vec2 nudge = vec2(0.004, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = step(SEA, h) * (near - h) / nudge.x;
    vec3 light = daylight(0.5 * u_shading * slope);
    color = onScreen(landColor(h) * light);
}
