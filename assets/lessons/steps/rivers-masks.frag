// A mask says where a material lies.
#include <fbmlab/simple.glsl>
#include <fbmlab/land.glsl>

//! erode age[1] sediment[1]
uniform vec2 u_resolution;
out float field;
out vec4 color;
out float rock, fields;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    float hills = fbm(4.0 * p, 6, 1);
    Land land = erodedLand(hills, u_resolution);
    field = land.height;

    rock = smoothstep(4.6, 5.4, land.steepness);
    fields = land.sediment;
    vec3 ground = rgb(0x3f6b3c);
    ground = mix(ground, rgb(0xc2b45c), fields);
    ground = mix(ground, rgb(0x9a9186), rock);
    color = onScreen(ground);
}

//! fbmlab 2
