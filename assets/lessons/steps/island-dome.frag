// A dome places the island, and noise draws its coast.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_falloff; //! slider[0, 1.2, 3] Falloff
uniform int u_seed; //! slider[0, 1, 100] Seed
out float field;
out vec4 color;

float fbm(vec2 p) {
    return fbm(3.0 * p, 7, u_seed);
}

void main() {
    vec2 p = gl_FragCoord.xy - 0.5 * u_resolution;
    p /= u_resolution.y;
    float d = length(p), lift = 0.15;
    float height = fbm(p) + lift - u_falloff * d * d;
    field = clamp(height, 0.0, 1.0);

    float above = height - 0.5;
    float shallow = exp(6.0 * above);
    vec3 sea = palette(LAGOON, 0.12 + 0.5 * shallow);
    vec3 land = palette(MOSS, 0.8 - 2.5 * above);
    color = onScreen(above > 0.0 ? land : sea);
}
