// fBm from the library. Ctrl+click a function to read it.
#include <fbmlab/fractal.glsl>
#include <fbmlab/layers.glsl>

uniform vec2 u_resolution;
uniform int u_octaves;      //! slider[1, 5, 12] Octaves
uniform float u_lacunarity; //! slider[1, 2, 4] Lacunarity
uniform float u_gain;       //! slider[0, 0.5, 1] Gain
uniform float u_scale;      //! slider[1, 4, 32] Scale
uniform int u_seed;         //! slider[0, 0, 100] Seed

out float field;
out vec4 color;

void main() {
    // Which noise each layer is made of.
    Noise noise =
        plainNoise(GRADIENT_NOISE, u_seed, u_resolution);
    // How the layers are stacked.
    Octaves octaves =
        Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    // p.y runs from 0 at the bottom to 1 at the top.
    vec2 p = gl_FragCoord.xy / u_resolution.y;

    field = fbm(noise, octaves, p);
    color = vec4(vec3(field), 1.0);
}
