// This runs on Shadertoy as it is.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // p.y runs from 0 at the bottom to 1 at the top.
    vec2 p = fragCoord / iResolution.y;
    float wave = 0.5 + 0.15 * sin(6.0 * p.x + iTime);
    vec3 sea = mix(vec3(0.0, 0.1, 0.3), vec3(0.1, 0.6, 0.7), p.y);
    vec3 sky = mix(vec3(1.0, 0.8, 0.6), vec3(0.4, 0.6, 0.9), p.y);
    float above = smoothstep(0.0, 0.004, p.y - wave);
    fragColor = vec4(mix(sea, sky, above), 1.0);
}
