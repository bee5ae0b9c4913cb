// A coast with bays within bays. Zoom in on it.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 12, 14] Octaves
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, amplitude = 0.5, frequency = 2.0;
    for (int i = 0; i < u_octaves; i++) {
        float n = gradientNoise(frequency * p + 0.3, i);
        sum += amplitude * (n - 0.5);
        amplitude *= 0.55;
        frequency *= 2.0;
    }
    field = 0.5 + sum;

    float away = sqrt(abs(sum));
    vec3 sea = palette(LAGOON, 0.62 - 1.3 * away);
    vec3 land = palette(MOSS, 0.88 - 1.6 * away);
    color = onScreen(sum > 0.0 ? land : sea);
}
