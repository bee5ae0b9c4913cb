// Fade each octave as its cells shrink, then skip it.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform bool u_filter; //! checkbox[false] Filter
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float pixel = fwidth(p.y); // one pixel's height
    float amplitude = 0.16, frequency = 6.0;
    field = 0.5;
    for (int i = 0; i < 10; i++) {
        float cell = 1.0 / (frequency * pixel);
        float fade = smoothstep(2.0, 4.0, cell);
        if (!u_filter) fade = 1.0;
        if (fade == 0.0) break;
        float n = gradientNoise(frequency * p + 0.37, i);
        field += fade * amplitude * (n - 0.5);
        amplitude *= 0.9;
        frequency *= 2.0;
    }
    float t = stretch(0.3, 0.7, field);
    color = onScreen(palette(CANYON, t));
}
