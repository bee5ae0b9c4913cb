// Left: fold each octave. Right: fold the sum.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 5, 8] Octaves
out float field;
out vec4 color;

float fold(float n) {
    return abs(2.0 * n - 1.0);
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    float middle = floor(0.5 * u_resolution.x);
    bool left = pixel.x < middle;
    if (!left) pixel.x -= middle;
    vec2 p = 2.5 * pixel / u_resolution.y;

    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        float n = simplexNoise(p, i);
        sum += amplitude * (left ? fold(n) : n);
        total += amplitude;
        amplitude *= 0.5;
        p = 2.0 * p + 0.37;
    }
    field = left ? sum / total : fold(sum / total);
    color = onScreen(palette(GLACIER, 1.3 * field));
}
