// Clouds: the field, cut by a soft threshold.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_cover; //! slider[0, 0.5, 1] Cover
uniform float u_softness; //! slider[0.002, 0.1, 0.3] Softness
out float field;
out vec4 color;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution.y;
    vec2 p = vec2(2.0, 3.0) * uv;
    field = fbm(p, 7, 6);
    float low = mix(0.68, 0.3, u_cover);
    float high = low + u_softness;
    float mask = smoothstep(low, high, field);

    float sunward = fbm(p + vec2(-0.08, 0.14), 4, 6);
    float shade = smoothstep(low, low + 0.25, sunward);
    vec3 cloud = mix(rgb(0xfffaf0), rgb(0x8fa0bd),
                     shade);
    vec3 sky = mix(rgb(0x8cc0ec), rgb(0x2560b8),
                   clamp(uv.y, 0.0, 1.0));
    color = onScreen(mix(sky, cloud, mask));
}
