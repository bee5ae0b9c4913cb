// Land is wherever the field is above the threshold.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_threshold; //! slider[0.3, 0.5, 0.7] Sea level
out float field;
out vec4 color;

void main() {
    vec2 p = 6.0 * gl_FragCoord.xy / u_resolution.y;
    field = fbm(p, 6, 2);
    float mask = step(u_threshold, field);

    float above = field - u_threshold;
    vec3 sea = palette(LAGOON, 0.6 + 3.0 * above);
    vec3 land = palette(MOSS, 0.8 - 3.5 * above);
    color = onScreen(mix(sea, land, mask));
}
