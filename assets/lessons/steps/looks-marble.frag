// Marble: the field pushes the phase of a sine.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_push; //! slider[0, 5, 30] Push
out float field;
out vec4 color;

void main() {
    vec2 p = 2.0 * gl_FragCoord.xy / u_resolution.y;
    field = fbm(p, 7, 3);
    float x = p.x + 0.6 * p.y, frequency = 6.0;
    float beds = sin(frequency * x + u_push * field);

    float vein = exp(-9.0 * abs(beds));
    float stain = 0.6 - 0.3 * abs(beds) + 0.12 * beds;
    vec3 stone = palette(LAGOON, 0.8 * stain - 0.05);
    color = onScreen(mix(stone, rgb(0xf3dca4), vein));
}
