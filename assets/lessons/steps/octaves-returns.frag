// Plain fBm, for the octave lab to take apart.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 8, 12] Octaves
uniform float u_gain; //! slider[0.2, 0.5, 0.9] Gain
out float field;
out vec4 color;

void main() {
    vec2 p = 5.0 * gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        sum += amplitude * gradientNoise(p, i);
        total += amplitude;
        amplitude *= u_gain;
        p = 2.0 * p + 0.37;
    }
    field = sum / total;
    float t = stretch(0.2, 0.8, field);
    color = onScreen(palette(DUSK, t));
}
