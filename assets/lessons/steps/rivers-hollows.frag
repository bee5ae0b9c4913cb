// Hills from fBm. Where would the rain go?
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 6, 9] Octaves
uniform int u_seed; //! slider[0, 1, 100] Seed
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    field = fbm(4.0 * p, u_octaves, u_seed);
    float tint = stretch(0.25, 0.75, field);
    color = onScreen(palette(MOSS, tint));
}
