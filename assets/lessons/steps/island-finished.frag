// The whole island: warp, dome, ridges, paint and woods.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_warp; //! slider[0, 0.12, 0.6] Warp
uniform int u_seed; //! slider[0, 3, 100] Seed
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

vec3 paint(float h, float woods) {
    vec3 c = mix(rgb(0x0d3a6b), rgb(0x46b3c9),
                 exp(14.0 * min(h - 0.5, 0.0)));
    vec3 green = mix(rgb(0x74a548), rgb(0x24562f),
                     woods);
    c = mix(c, rgb(0xead9a6), step(0.5, h));
    c = mix(c, green, smoothstep(0.515, 0.53, h));
    c = mix(c, rgb(0x8d8579), smoothstep(0.68, 0.8, h));
    return mix(c, vec3(0.9), smoothstep(0.88, 0.92, h));
}

void main() {
    vec2 p = gl_FragCoord.xy - 0.5 * u_resolution;
    p /= u_resolution.y;
    vec2 push = vec2(gradientNoise(3.0 * p, u_seed + 1),
                     gradientNoise(3.0 * p, u_seed + 2));
    p += u_warp * (push - 0.5);

    float dome = 0.15 - 1.2 * dot(p, p);
    float height = fbm(3.0 * p, 7, u_seed) + dome;
    float ridge = 0.28 * ridges(4.0 * p);
    height += ridge * smoothstep(0.5, 0.7, height);
    field = clamp(height, 0.5, 1.0);

    float trees = fbm(14.0 * p, 4, u_seed + 3);
    float woods = smoothstep(0.48, 0.52, trees);
    color = onScreen(paint(height, woods));
}
