// Ink on water, carried by curl noise. Each frame starts from the last one.
#include <fbmlab/simple.glsl>
uniform vec2 u_resolution;
uniform int u_octaves; //! slider[1, 3, 6] Octaves

//! pass "Water"
// Each pixel holds the way back to where its ink began.
uniform sampler2D u_before; //! buffer["Water"]
out vec4 wayBack;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    vec2 slope = vec2(0.0);
    float amplitude = 1.0, frequency = 2.5;
    for (int i = 0; i < u_octaves; i++) {
        slope += amplitude * gradientNoiseSlope(p * frequency + 0.37, i, vec2(0.0), 0.0).yz;
        frequency *= 2.0;
        amplitude *= 0.5;
    }
    vec2 moved = 0.003 * vec2(slope.y, -slope.x);
    vec2 way = texture(u_before, (p - moved) * u_resolution.y / u_resolution).xy - moved;
    wayBack = vec4(0.99 * way, 0.0, 1.0);
}

//! pass "Image"
uniform sampler2D u_water; //! buffer["Water"]
out float field;
out vec4 color;

void main() {
    vec2 p = (gl_FragCoord.xy - 0.5 * u_resolution) / u_resolution.y;
    vec2 began = p + texture(u_water, gl_FragCoord.xy / u_resolution).xy;
    float rings = sin(40.0 * length(began));
    field = 0.5 + 0.4 * clamp(rings / (fwidth(rings) + 1e-6), -1.0, 1.0);
    color = onScreen(palette(LAGOON, field));
}
