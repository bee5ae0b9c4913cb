uniform vec2 u_resolution;
out vec4 color;

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    p = p * 4.0;
    vec2 cell = floor(p);
    vec2 t = fract(p);
    color = vec4(t.x, t.y, 0.0, 1.0);
}
