// Five skylines at dusk. The gain is their roughness.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_gain; //! slider[0.1, 0.5, 0.9] Gain
out vec4 color;

float skyline(float x, int seed) {
    float sum = 0.0, amplitude = 1.0, frequency = 2.5;
    for (int i = 0; i < 8; i++) {
        vec2 point = vec2(frequency * x, i);
        float n = valueNoise(point, seed);
        sum += amplitude * (n - 0.5);
        amplitude *= u_gain;
        frequency *= 2.0;
    }
    return sum;
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    vec3 c = palette(DUSK, 1.45 - 0.8 * p.y);
    for (int i = 0; i < 5; i++) {
        float far = 1.0 - 0.22 * float(i);
        float top = 0.62 * far + 0.1;
        float below = top + 0.2 * skyline(p.x, i) - p.y;
        float mist = 0.62 * far + 0.5 * below - 0.08;
        float land = smoothstep(0.0, 0.003, below);
        c = mix(c, palette(DUSK, mist), land);
    }
    color = onScreen(c);
}
