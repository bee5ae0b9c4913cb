// The same hills, with rain on them.
#include <fbmlab/simple.glsl>
#include <fbmlab/land.glsl>

//! erode age[0]
uniform vec2 u_resolution;
out float field;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float hills = fbm(4.0 * p, 6, 1);
    Land land = erodedLand(hills, u_resolution);
    field = land.height;

    float tint = stretch(0.2, 0.7, field);
    vec3 ground = palette(MOSS, tint);
    ground *= daylight(0.4 * land.slope);
    color = onScreen(ground);
}

//! fbmlab 2
