// Ridges, masked so that they rise only inland.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_mountains; //! slider[0, 0, 0.4] Mountains
out float field;
out vec4 color;

float ridges(vec2 p) {
    float sum = 0.0, amplitude = 0.5;
    for (int i = 0; i < 4; i++) {
        float n = gradientNoise(p, i);
        float crest = 1.0 - abs(2.0 * n - 1.0);
        sum += amplitude * crest * crest * crest;
        amplitude *= 0.5;
        p = 2.0 * p + 0.37;
    }
    return sum;
}

void main() {
    vec2 p = gl_FragCoord.xy - 0.5 * u_resolution;
    p /= u_resolution.y;
    float dome = 0.15 - 1.2 * dot(p, p);
    float height = fbm(3.0 * p, 7, 1) + dome;

    float shore = 0.5, inland = 0.65;
    float ridge = u_mountains * ridges(4.0 * p);
    height += ridge * smoothstep(shore, inland, height);
    field = clamp(height, shore, 1.0);

    float shallow = exp(6.0 * (height - shore));
    vec3 sea = palette(LAGOON, 0.12 + 0.5 * shallow);
    vec3 land = ramp(stretch(shore, 1.0, height),
        rgb(0xead9a6), rgb(0x5b9440), rgb(0x4d6b3c),
        rgb(0x8d8579), rgb(0xffffff));
    color = onScreen(height > shore ? land : sea);
}
