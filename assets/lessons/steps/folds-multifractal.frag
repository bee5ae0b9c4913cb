// The height so far weights the next octave.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_strength; //! slider[0, 1, 1] Strength
out float field;
out vec4 color;

float height(vec2 p) {
    float sum = 0.5, amplitude = 0.8, weight = 1.0;
    for (int i = 0; i < 7; i++) {
        float n = gradientNoise(p, i + 1) - 0.5;
        sum += weight * amplitude * n;
        float high = smoothstep(0.42, 0.62, sum);
        weight = mix(1.0, high, u_strength);
        amplitude *= 0.5;
        p = 2.0 * p + 0.37;
    }
    return sum;
}

void main() {
    vec2 p = 2.5 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);

    const vec2 nudge = vec2(0.004, 0.0);
    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    vec3 ground = palette(MOSS, 1.5 * field - 0.2);
    color = onScreen(ground * daylight(0.8 * slope));
}
