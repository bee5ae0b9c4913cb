// Ink, carried by a steady wind.
uniform vec2 u_resolution;
uniform float u_wind; //! slider[-1, 0.6, 1] Wind

//! pass "Ink"
#include <fbmlab/noise.glsl>
uniform sampler2D u_before; //! buffer["Ink"]
out vec4 ink;

vec2 flow(vec2 p) {
    return vec2(u_wind, 0.3 * sin(9.0 * p.x));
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
    color = vec4(toSrgb(palette(4, field)), 1.0);
}
