// Curves that reshape a height. Each takes 0 to 0 and 1 to 1, and never turns back.

// Cuts a height into `count` steps. `flatness` is the share of each that is level, from 0, which changes nothing,
// to 1. Range: 0..1.
float terraces(float height, float count, float flatness) {
    float steps = height * max(count, 1.0), climbed = fract(steps);
    float riser = clamp((climbed - 0.5) / max(1.0 - flatness, 1e-4) + 0.5, 0.0, 1.0);
    float rounded = mix(riser, riser * riser * (3.0 - 2.0 * riser), min(4.0 * flatness, 1.0));
    return min((floor(steps) + rounded) / max(count, 1.0), 1.0);
}

// An exponent above 1 makes wide plains and sharp peaks; one below 1, plateaus and narrow valleys. Range: 0..1.
float redistribute(float height, float exponent) {
    return height > 0.0 ? pow(min(height, 1.0), exponent) : 0.0;
}

// Pushes heights away from the middle for an exponent above 1, and draws them toward it below 1. Range: 0..1.
float contrast(float height, float exponent) {
    float fromEnd = 0.5 * redistribute(2.0 * min(height, 1.0 - height), exponent);
    return height < 0.5 ? fromEnd : 1.0 - fromEnd;
}
