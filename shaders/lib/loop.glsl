// Motion that comes back to its start when the host sets a loop. With no loop, each of these is plain motion.

// The host's loop, in seconds. Elsewhere it stays 0, which is none.
uniform float fbmlab_loop;

// After how many seconds the picture must repeat. Range: 0 for no loop, or more.
float loopLength() {
    return fbmlab_loop;
}

// How far through the loop the time is. Range: 0..1, and 0 with no loop.
float loopFraction(float time) {
    return fbmlab_loop > 0.0 ? fract(time / fbmlab_loop) : 0.0;
}

// rate * time. In a loop, the nearest rate that passes a whole number of `period`s, and at least one. Range: any.
float loopRepeats(float rate, float time, float period) {
    if (fbmlab_loop <= 0.0) return rate * time;
    float repeats = max(floor(abs(rate) * fbmlab_loop / period + 0.5), 1.0);
    return sign(rate) * period * fract(repeats * loopFraction(time));
}

// An angle that grows by `rate` radians a second. In a loop it makes whole turns. Range: any.
float loopAngle(float rate, float time) {
    return loopRepeats(rate, time, 6.2831853);
}

// velocity * time. In a loop the path bends into a circle, at the same speed. Range: any.
vec2 loopDrift(vec2 velocity, float time) {
    if (fbmlab_loop <= 0.0) return velocity * time;
    float angle = 6.2831853 * loopFraction(time);
    return fbmlab_loop / 6.2831853 * (sin(angle) * velocity + (1.0 - cos(angle)) * vec2(-velocity.y, velocity.x));
}

// For noise that keeps sliding one way: the weights of a copy at this time and of one a loop earlier. `apart` is the
// cells between them. Weighing how far each is from its mean keeps the contrast. Range: 0..1 each.
vec2 loopWeights(float time, float apart, int kind) {
    vec2 weights = vec2(1.0 - loopFraction(time), loopFraction(time));
    // How alike two points so far apart are, as fitted to each kind. Unlike ones cancel, and need more weight.
    float alike = exp(-apart * apart * (kind == 0 ? 1.8 : kind == 1 ? 6.0 : 6.5));
    return weights * inversesqrt(dot(weights, weights) + 2.0 * alike * weights.x * weights.y);
}
