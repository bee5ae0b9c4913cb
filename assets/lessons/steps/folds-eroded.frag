// The slope so far damps the next octave.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_erosion; //! slider[0, 0, 3] Erosion
out float field;
out vec4 color;

const vec2 nudge = vec2(0.004, 0.0);

float height(vec2 p) {
    float sum = 0.5, amplitude = 0.8, weight = 1.0;
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 6; i++) {
        float n = gradientNoise(p, i);
        sum += weight * amplitude * (n - 0.5);
        vec2 near = vec2(gradientNoise(p + nudge.xy, i),
                         gradientNoise(p + nudge.yx, i));
        slope += weight * (near - n) / nudge.x;
        float steep = 3.0 * dot(slope, slope);
        weight = 1.0 / (1.0 + u_erosion * steep);
        amplitude *= 0.5;
        p = 2.0 * rotated(p, 0.6);
    }
    return sum;
}

void main() {
    vec2 p = 2.5 * gl_FragCoord.xy / u_resolution.y;
    field = height(p);

    vec2 near = vec2(height(p + nudge.xy),
                     height(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    vec3 ground = palette(CANYON, 1.3 * field - 0.05);
    color = onScreen(ground * daylight(1.1 * slope));
}
