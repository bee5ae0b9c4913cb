uniform vec2 u_resolution;
uniform float u_time;
out vec4 color;

void main() {
    // p.y runs from 0 at the bottom to 1 at the top.
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    color = vec4(vec3(p.y), 1.0);
}
