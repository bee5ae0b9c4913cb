// Ink, carried down the slope of noise or along its contours.
uniform vec2 u_resolution;
// In degrees: 0 is downhill, and 90 is along the contours.
uniform float u_turn; //! slider[0, 90, 90] Angle

//! pass "Ink"
#include <fbmlab/noise.glsl>
uniform sampler2D u_before; //! buffer["Ink"]
out vec4 ink;

vec2 flow(vec2 p) {
    vec2 slope = gradientNoiseSlope(3.0 * p + 0.37, 0, vec2(0.0), 0.0).yz;
    return 1.5 * rotated(-slope, radians(u_turn));
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    vec2 upstream = p - 0.004 * flow(p);
    vec4 before = texture(u_before, upstream * u_resolution.y / u_resolution);
    // A grid of taps keeps adding ink.
    float tap = 1.0 - smoothstep(0.08, 0.12, length(fract(7.0 * p) - 0.5));
    ink = max(0.99 * before, tap);
}

//! pass "Image"
#include <fbmlab/color.glsl>
uniform sampler2D u_ink; //! buffer["Ink"]
out float field;
out vec4 color;

void main() {
    field = texture(u_ink, gl_FragCoord.xy / u_resolution).r;
    color = vec4(toSrgb(palette(2, field)), 1.0);
}
