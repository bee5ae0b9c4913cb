// The fold, upside down: creases become crests.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_sharpness; //! slider[1, 1, 5] Sharpness
uniform float u_offset; //! slider[0.2, 1, 1] Offset
out float field;
out vec4 color;

void main() {
    vec2 p = 1.8 * gl_FragCoord.xy / u_resolution.y;
    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < 6; i++) {
        float n = gradientNoise(p, i + 3);
        float crest = u_offset - abs(2.0 * n - 1.0);
        crest = max(crest, 0.0) / u_offset;
        sum += amplitude * pow(crest, u_sharpness);
        total += amplitude;
        amplitude *= 0.42;
        p = 2.0 * p + 0.37;
    }
    field = sum / total;
    float t = 0.2 + 0.8 * field * field;
    color = onScreen(palette(CANYON, t));
}
