uniform vec2 u_resolution;
uniform float u_gain; //! slider[0, 0.5, 1] Gain
uniform int u_octaves; //! slider[1, 5, 10] Octaves
out vec4 color;

float hash(vec2 cell) {
    float n = 37.0 * cell.x + 291.0 * cell.y;
    return fract(5279.0 * sin(n));
}

float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = fract(p);
    t = smoothstep(0.0, 1.0, t);
    float a = hash(cell);
    float b = hash(cell + vec2(1.0, 0.0));
    float c = hash(cell + vec2(0.0, 1.0));
    float d = hash(cell + vec2(1.0, 1.0));
    float low = mix(a, b, t.x);
    float top = mix(c, d, t.x);
    float v = mix(low, top, t.y);
    return v;
}

float fbm(vec2 p) {
    float sum = 0.0;
    float total = 0.0;
    float amplitude = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        float n = noise(p);
        sum += amplitude * n;
        total += amplitude;
        p *= 2.0;
        amplitude *= u_gain;
    }
    return sum / total;
}

void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y;
    p = p * 4.0;
    float v = fbm(p);
    color = vec4(v, v, v, 1.0);
}
