// A height map can store only so many levels.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_bits; //! slider[3, 16, 16] Bits
out float field;
out vec4 color;

void main() {
    vec2 p = 1.8 * gl_FragCoord.xy / u_resolution.y;
    float height = smoothstep(0.25, 0.8, fbm(p, 7, 9));
    float steps = exp2(float(u_bits)) - 1.0;
    field = round(height * steps) / steps;
    color = onScreen(palette(MOSS, 0.2 + 0.8 * field));
}
