// fBm that slides one way for ever, even in a loop.
#include <fbmlab/loop.glsl>
#include <fbmlab/octaves.glsl>

// fbm at p - velocity * time. In a loop each octave gives way to the one upstream of it, so that fine detail streams
// past shapes that stay. Range: 0..1.
float streamingFbm(Noise noise, Octaves octaves, vec2 p, vec2 velocity, float time) {
    float sum = 0.0, amplitude = 1.0, frequency = octaves.scale;
    bool loops = loopLength() > 0.0;
    float age = loops ? loopLength() * loopFraction(time) : time;
    int count = min(visibleOctaves(noise, octaves), MAX_OCTAVES);
    for (int i = 0; i < count; i++) {
        vec2 weights = loopWeights(time, frequency * length(velocity) * loopLength(), noise.kind);
        for (int copy = 0; copy < min(loops ? 2 : 1, 2); copy++) {
            float n = layer(noise, p - velocity * (age - float(copy) * loopLength()), frequency, i);
            sum += amplitude * visibility(noise, frequency) * (copy == 0 ? weights.x : weights.y) * (n - 0.5);
        }
        frequency *= octaves.lacunarity;
        amplitude *= octaves.gain;
    }
    return clamp(0.5 + sum / amplitudeSum(octaves), 0.0, 1.0);
}
