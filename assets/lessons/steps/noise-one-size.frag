// One layer as height: every bump is about a cell wide.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_scale; //! slider[1, 4, 24] Scale
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    field = gradientNoise(u_scale * p, 1);
    color = onScreen(palette(MOSS, field));
}
