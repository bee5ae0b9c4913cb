// fBm from nothing: a hash, a noise and a loop.
uniform vec2 u_resolution;
uniform int u_octaves;      //! slider[1, 6, 10] Octaves
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
uniform float u_scale;      //! slider[1, 4, 32] Scale
out float field;
out vec4 color;

// A hash: scrambles a cell into a number in 0..1.
float hash(vec2 cell) {
    uvec2 c = uvec2(ivec2(cell));
    uint n = c.x * 0x9e3779b1u + c.y * 0x85ebca77u;
    n = (n ^ (n >> 15)) * 0x2c1b3c6du;
    return float(n >> 8) / 16777216.0;
}
// Value noise: a smooth blend of a cell's four corners.
float noise(vec2 p) {
    vec2 c = floor(p), t = smoothstep(0.0, 1.0, fract(p));
    float low = mix(hash(c), hash(c + vec2(1, 0)), t.x);
    float top = mix(hash(c + vec2(0, 1)), hash(c + 1.0), t.x);
    return mix(low, top, t.y);
}
// fBm: an average of layers, each finer and fainter.
float fbm(vec2 p) {
    float sum = 0.0, total = 0.0, amplitude = 1.0;
    for (int i = 0; i < u_octaves; i++) {
        sum += amplitude * noise(p);
        total += amplitude;
        p *= u_lacunarity;
        amplitude *= u_gain;
    }
    return sum / total;
}
// This runs once for each pixel: clouds on a blue sky.
void main() {
    field = fbm(u_scale * gl_FragCoord.xy / u_resolution.y);
    float cloud = smoothstep(0.35, 0.8, field);
    color = vec4(mix(vec3(0.16, 0.42, 0.78), vec3(1), cloud), 1);
}
