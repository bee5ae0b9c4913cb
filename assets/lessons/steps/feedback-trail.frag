// A pen, and a picture that is kept from frame to frame.
uniform vec2 u_resolution;
uniform float u_time;
// The share of the ink that is left after one frame.
uniform float u_keep; //! slider[0, 0.99, 1] Keep

//! pass "Ink"
uniform sampler2D u_before; //! buffer["Ink"]
out vec4 ink;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
    vec2 pen = 0.5 + 0.35 * sin(vec2(1.4, 2.1) * u_time);
    float gap = length((uv - pen) * u_resolution) / u_resolution.y;
    float fresh = 1.0 - smoothstep(0.03, 0.09, gap);
    ink = max(u_keep * texture(u_before, uv), fresh);
}

//! pass "Image"
#include <fbmlab/color.glsl>
uniform sampler2D u_ink; //! buffer["Ink"]
out float field;
out vec4 color;

void main() {
    field = texture(u_ink, gl_FragCoord.xy / u_resolution).r;
    color = vec4(toSrgb(palette(0, field)), 1.0);
}
