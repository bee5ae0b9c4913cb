//! iChannel0 buffer["NAME"]
// A buffer is a picture that is kept. This one reads what it held a frame ago, and fades it.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec4 before = texture(iChannel0, fragCoord / iResolution.xy);
    vec2 pen = iResolution.xy * (0.5 + 0.3 * vec2(cos(iTime), sin(2.0 * iTime)));
    float ink = 1.0 - smoothstep(10.0, 12.0, distance(fragCoord, pen));
    fragColor = max(0.98 * before, ink);
}
